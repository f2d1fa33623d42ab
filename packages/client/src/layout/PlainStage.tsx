import './plain-stage.css';
import type { Draw, LogEntry, SeatId } from '@tiny-tables/rules/engine/index';
import { t } from '@tiny-tables/rules/engine/messages';
import { GM } from '@tiny-tables/rules/engine/seats';
import { sentences } from '@tiny-tables/rules/engine/words';
import type { JSX } from 'preact';
import type { Frame, PlainTable } from '../stage/contract.js';
import { PlainDie } from './PlainDie.js';
import { Summary } from './Summary.js';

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
  const open = entry.told.filter(({ by, heading, only }) => !by && !heading && !only);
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

function Seat({ seat, frame }: { readonly seat: SeatId; readonly frame: Frame }): JSX.Element {
  const { outcome, awaited, names, view } = frame;
  const state = outcome
    ? outcome.winners.includes(seat) && t('won')
    : awaited.includes(seat) && t('to move');
  const notes = [seat === view.seat && t('you'), state].filter(Boolean);
  return (
    <li class="plain-seat" data-lit={Boolean(state) || undefined}>
      <span class="plain-pawn" aria-hidden="true">
        {seat === GM ? t('GM') : seat.slice(1)}
      </span>
      <bdi title={names(seat)}>{names(seat)}</bdi>
      <small>{notes.join(' · ')}</small>
    </li>
  );
}

/** The stage of a game that has no scene: its seats, its latest dice and its summary. */
export function PlainStage({
  table,
  frame,
}: {
  readonly table: PlainTable;
  readonly frame: Frame;
}): JSX.Element {
  const thrown = latestThrow(table.log, frame.version);
  return (
    <>
      <div class="cover plain-backdrop" />
      <section class="plain-stage" aria-label={t('The table')} tabIndex={0}>
        <ul class="plain plain-seats" aria-label={t('Seats')}>
          {table.seats.map((seat) => (
            <Seat key={seat} seat={seat} frame={frame} />
          ))}
        </ul>
        {/* A new key throws them afresh. */}
        {thrown && <Dice key={thrown.n} {...thrown} />}
        <Summary sections={table.sections} />
      </section>
    </>
  );
}
