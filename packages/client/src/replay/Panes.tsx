import { unfoldedChapters } from '@tiny-tables/rules/engine/chapters';
import type { LogEntry, Names, Section, Told } from '@tiny-tables/rules/engine/index';
import { t } from '@tiny-tables/rules/engine/messages';
import { namesAt } from '@tiny-tables/rules/record/cast';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Caption } from '../story/Caption.js';
import { Story } from '../story/Story.js';
import { Summary } from '../layout/Summary.js';
import type { Player } from './player.js';

interface PlayerProps {
  readonly player: Player;
}

/** How many moves of the story are on the page at first, so that scrubbing a long game stays quick. */
const PAGE = 80;

/** Words never run ahead of the dice, nor of a replay that has just been wound back. */
export function toldUpTo({ n, shown }: Player): number {
  return Math.min(n, shown.value);
}

/** A secret is worded for its seat ("You pick…"), so among everyone's it has to say whose it is. */
function addressed({ n, told }: LogEntry, names: Names): LogEntry {
  const address = (each: Told): Told =>
    each.only && each.text
      ? { ...each, text: t('To {name}: {text}', { name: names(each.only), text: each.text }) }
      : each;
  return { n, told: told.map(address) };
}

export function StorySoFar({ player }: PlayerProps): JSX.Element {
  const [length, setLength] = useState(PAGE);
  const { cast } = player.replay.file;
  const upTo = toldUpTo(player);
  const from = Math.max(0, upTo + 1 - length);
  const whole = player.log.value;
  const open = player.perspective.value === 'all';
  const log = useMemo(() => {
    const page = player.story(from, upTo);
    return open ? page.map((entry) => addressed(entry, namesAt(cast, entry.n))) : page;
  }, [whole, from, upTo]);
  return (
    <Story
      log={log}
      upTo={upTo}
      loadOlder={from > 0 ? () => Promise.resolve(setLength(length + PAGE)) : undefined}
    />
  );
}

export function CaptionNow({ player }: PlayerProps): JSX.Element {
  const upTo = toldUpTo(player);
  return <Caption log={player.story(Math.max(0, upTo + 1 - PAGE), upTo)} upTo={upTo} />;
}

export function sectionsOf(player: Player): Section[] {
  return player.replay.summary(toldUpTo(player), player.perspective.value);
}

export function SummaryNow({ player }: PlayerProps): JSX.Element {
  return <Summary sections={sectionsOf(player)} />;
}

/** Reads out each move as it is reached. As at a live table, secrets are left to be asked for. */
export function Narrator({ player }: PlayerProps): JSX.Element {
  const n = toldUpTo(player);
  const said = unfoldedChapters(player.story(n, n)).flatMap(({ heading, passages }) => [
    heading ?? '',
    ...passages
      .filter(({ text, only }) => text && !only)
      .map((each) =>
        each.kind === 'line'
          ? t('{name}: {text}', { name: each.as ?? each.speaker, text: each.text })
          : each.text,
      ),
  ]);
  return (
    <div class="narrator visually-hidden" aria-live="polite">
      <p key={n}>{said.join(' ').trim()}</p>
    </div>
  );
}
