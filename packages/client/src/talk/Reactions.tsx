import './talk.css';
import doom from 'icon:death-skull';
import heart from 'icon:hearts';
import laugh from 'icon:imp-laugh';
import applause from 'icon:party-popper';
import gasp from 'icon:surprised';
import think from 'icon:think';
import { type Reaction, REACTIONS, type Table, type TalkLine } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { audienceShown } from '../app/preferences.js';
import { Glyph } from '../ui/Icon.js';

export const REACTION_FACES: Record<Reaction, { path: string; label: string; does: string }> = {
  laugh: { path: laugh, label: 'Laugh', does: 'laughs' },
  gasp: { path: gasp, label: 'Gasp', does: 'gasps' },
  applause: { path: applause, label: 'Cheer', does: 'cheers' },
  heart: { path: heart, label: 'Love it', does: 'loves it' },
  think: { path: think, label: 'Ponder', does: 'ponders' },
  doom: { path: doom, label: 'Foresee doom', does: 'foresees doom' },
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
          <Glyph path={faceOf(line)?.path ?? ''} /> <bdi>{line.from?.name}</bdi>
        </p>
      ))}
    </div>
  );
}
