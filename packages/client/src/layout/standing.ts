import type { SeatId } from '@tiny-tables/rules/engine/index';
import { t } from '@tiny-tables/rules/engine/messages';
import type { Frame } from '../stage/contract.js';

/** Why a seat is lit, if it is. */
export function standingOf(seat: SeatId, { outcome, awaited }: Frame): string | undefined {
  if (outcome) return outcome.winners.includes(seat) ? t('won') : undefined;
  return awaited.includes(seat) ? t('to move') : undefined;
}
