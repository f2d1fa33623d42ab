import type { Draw, LogEntry } from '@tiny-tables/rules/engine/index';
import { t } from '@tiny-tables/rules/engine/messages';
import { sentences } from '@tiny-tables/rules/engine/words';
import type { JSX } from 'preact';
import { PlainDie } from './PlainDie.js';

const MOST_DICE = 24;

interface Throw {
  readonly n: number;
  readonly draws: readonly Draw[];
  /** What the move's open events said. */
  readonly text: string;
}

function latestThrow(log: readonly LogEntry[], upTo: number): Throw | undefined {
  const entry = log.findLast(({ n, told }) => n <= upTo && told[0]?.draws);
  if (!entry) return undefined;
  // The stage's caption has the present move's narration already.
  const open = entry.told.filter(
    ({ by, heading, only, gist }) =>
      !by && !heading && !only && !(gist?.narration && entry.n === upTo),
  );
  const said = sentences(open.map((each) => each.text));
  const text = said && entry.n < upTo ? t('Last roll: {result}', { result: said }) : said;
  return { n: entry.n, draws: entry.told[0]?.draws ?? [], text };
}

function Dice({ draws, text }: Throw): JSX.Element {
  return (
    <figure class="plain-throw" data-many={draws.length > 6 || undefined}>
      <ul class="plain" aria-label={t('The latest roll')}>
        {draws.slice(0, MOST_DICE).map(([, sides, face]) => (
          <PlainDie sides={sides} face={face} />
        ))}
        {draws.length > MOST_DICE && (
          <li>{t('and {count} more', { count: draws.length - MOST_DICE })}</li>
        )}
      </ul>
      {text && <figcaption dir="auto">{text}</figcaption>}
    </figure>
  );
}

/** The last dice that the rules rolled in sight, up to a move. */
export function LatestThrow({
  log,
  upTo,
}: {
  readonly log: readonly LogEntry[];
  readonly upTo: number;
}): JSX.Element | undefined {
  const thrown = latestThrow(log, upTo);
  // A new key throws them afresh.
  return thrown && <Dice key={thrown.n} {...thrown} />;
}
