import * as rules from '@tiny-tables/rules';
import type { CommandOf } from '@tiny-tables/sdk/protocol/commands';
import type { Change } from './change.js';
import { requireRoomForMoves, requireRoomForText } from './limits.js';
import { type LiveTable, storyBytes } from './live-table.js';
import { requireSeat, requireVoice } from './permissions.js';
import type { Person, TableRecord } from './record.js';

export function isHalted({ xCard, settings }: TableRecord): boolean {
  return xCard || settings.paused;
}

function requireRunning({ record }: LiveTable): void {
  if (!isHalted(record)) return;
  const why = record.xCard ? 'The X-card is raised' : 'The host has paused the game';
  throw new rules.Refusal('paused', `${why}, so nobody can move.`);
}

export function isOptional({ position }: LiveTable, seat: rules.SeatId, prompt: string): boolean {
  return (
    position?.prompts.get(seat)?.some(({ id, optional }) => optional && id === prompt) ?? false
  );
}

export function move(table: LiveTable, person: Person, command: CommandOf<'move'>): Change {
  const seat = requireSeat(table, person).id;
  const { state, prompts } = table.playing();
  requireRunning(table);
  if (isOptional(table, seat, command.prompt)) requireRoomForMoves(state.version);
  const attempt = { seat, prompt: command.prompt, answer: command.answer };
  const step = rules.play(table.game, state, attempt, table.dice, table.names, prompts.get(seat));
  // A move that is refused here has drawn nothing for good: the same draws come up next time.
  if (storyBytes(step.entry) > 0) {
    requireVoice(person);
    requireRoomForText(table);
  }
  return { step };
}

export function concede(table: LiveTable, person: Person): Change {
  const seat = requireSeat(table, person).id;
  return { step: rules.concede(table.game, table.playing().state, seat, table.dice) };
}

export function abandon(table: LiveTable): Change {
  return { step: rules.abandon(table.game, table.playing().state, table.dice) };
}
