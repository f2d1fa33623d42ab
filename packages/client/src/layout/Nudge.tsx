import { isTableEvent } from '@tiny-tables/rules/engine/journal';
import { t } from '@tiny-tables/rules/engine/messages';
import type { Table } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { SessionProps } from '../connection/session.js';
import { isHalted, isMyMove } from '../connection/turn.js';
import { Action } from '../ui/Action.js';

/** Anyone may think for this long before the page offers to hurry them. */
const PATIENCE_MS = 60_000;
/** The longest wait that `setTimeout` takes is under 25 days, so a longer one is made in parts. */
const DAY_MS = 86_400_000;

/** From when a nudge is of use. Lines and rolls do not end a wait. */
function offeredAt(table: Table): number {
  if (isHalted(table) || isMyMove(table) || table.me.muted) return Infinity;
  const awaited = table.info.seats.filter(
    ({ id, person }) => person && id !== table.seat && table.waitingFor.includes(id),
  );
  const lastMove =
    table.log.findLast(({ told }) => !told.every(({ event }) => isTableEvent(event))) ??
    table.log[0];
  const since = (lastMove && table.timeOf(lastMove.n)) ?? Infinity;
  return Math.max(since + PATIENCE_MS, Math.min(...awaited.map(({ nudgeAt = 0 }) => nudgeAt)));
}

export function Nudge({ session }: SessionProps): JSX.Element | null {
  const { table } = session;
  const [checks, setChecks] = useState(0);
  const at = offeredAt(table);
  const due = at <= Date.now();
  useEffect(() => {
    if (due) return undefined;
    const timer = setTimeout(() => setChecks(checks + 1), Math.min(at - Date.now(), DAY_MS));
    return () => clearTimeout(timer);
  }, [at, due, checks]);
  if (!due) return null;
  return (
    <Action look="quiet nudge" run={() => table.nudge()}>
      {t('Nudge')}
    </Action>
  );
}
