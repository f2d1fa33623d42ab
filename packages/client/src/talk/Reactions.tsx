import './talk.css';
import { msg } from '@tiny-tables/rules/engine/messages';
import type { Table, TalkLine } from '@tiny-tables/sdk';
import { type Reaction, REACTIONS } from '@tiny-tables/sdk/protocol/constants';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { audienceShown } from '../browser/preferences.js';
import { Drawing } from '../ui/Icon.js';

const HEAD = 'M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19Z';

export const REACTION_FACES: Record<Reaction, { lines: string; label: string; does: string }> = {
  laugh: {
    label: msg('Laugh'),
    does: msg('laughs'),
    lines: `${HEAD}M7.5 9.5q1.2-2 2.5 0m4 0q1.2-2 2.5 0M7.5 13h9c-.5 6-8.5 6-9 0Z`,
  },
  gasp: {
    label: msg('Gasp'),
    does: msg('gasps'),
    lines: `${HEAD}M9 8v1.5m6-1.5v1.5M12 12.8a2 2.5 0 1 0 .01 0`,
  },
  applause: {
    label: msg('Cheer'),
    does: msg('cheers'),
    lines: 'M3.5 20.5 8 9l7 7ZM12 8q2-2 1-5m3 9q2-2 5-1m-5.5-2.5L19 5M8 4.5h.1M20 16h.1',
  },
  heart: {
    label: msg('Love it'),
    does: msg('loves it'),
    lines: 'M12 20C-2 11 5 .5 12 7.5 19 .5 26 11 12 20Z',
  },
  think: {
    label: msg('Ponder'),
    does: msg('ponders'),
    lines: `${HEAD}M9 10v.8m6-.8v.8M13.5 7l3 .3M9.5 16.3l5-1.3`,
  },
  doom: {
    label: msg('Foresee doom'),
    does: msg('foresees doom'),
    lines:
      'M7.5 21v-3.5a8.3 8.3 0 1 1 9 0V21Zm3 0v-2m3 2v-2M8.8 10a1.2 1.2 0 1 0 .01 0m6.4 0a1.2 1.2 0 1 0 .01 0',
  },
};

export function faceOf(line: TalkLine): (typeof REACTION_FACES)[Reaction] | undefined {
  const reaction = line.reaction && REACTIONS.find((each) => each === line.text);
  return reaction && REACTION_FACES[reaction];
}

const SHOWN_MS = 3000;
const MOST_SHOWN = 5;

/** Reactions show over the table for a moment, for those who are not looking at the chat. */
export function Reactions({ table }: { readonly table: Table }): JSX.Element {
  const [lines, setLines] = useState<readonly TalkLine[]>([]);
  useEffect(
    () =>
      table.on('talk', (line) => {
        if (!line.reaction || (line.channel === 'audience' && !audienceShown.peek())) return;
        setLines((before) => [...before, line].slice(-MOST_SHOWN));
        setTimeout(() => setLines((before) => before.filter((each) => each !== line)), SHOWN_MS);
      }),
    [table],
  );
  return (
    <div class="reactions" aria-hidden="true">
      {lines.map((line) => (
        <p key={line.at}>
          <Drawing lines={faceOf(line)?.lines ?? ''} /> <bdi>{line.from?.name}</bdi>
        </p>
      ))}
    </div>
  );
}
