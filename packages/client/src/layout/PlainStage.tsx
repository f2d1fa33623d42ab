import './plain-stage.css';
import type { SeatId } from '@tiny-tables/rules/engine/index';
import { t } from '@tiny-tables/rules/engine/messages';
import { GM } from '@tiny-tables/rules/engine/seats';
import type { JSX } from 'preact';
import type { Frame, PlainTable } from '../stage/contract.js';
import { LatestThrow } from './LatestThrow.js';
import { standingOf } from './standing.js';
import { Summary } from './Summary.js';

function Seat({ seat, frame }: { readonly seat: SeatId; readonly frame: Frame }): JSX.Element {
  const { names, view } = frame;
  const state = standingOf(seat, frame);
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
  return (
    <>
      <div class="cover plain-backdrop" />
      <section class="plain-stage" aria-label={t('The table')} tabIndex={0}>
        <ul class="plain plain-seats" aria-label={t('Seats')}>
          {table.seats.map((seat) => (
            <Seat key={seat} seat={seat} frame={frame} />
          ))}
        </ul>
        <LatestThrow log={table.log} upTo={frame.version} />
        <Summary sections={table.sections} />
      </section>
    </>
  );
}
