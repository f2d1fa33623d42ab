import { Refusal, type Viewer } from '@tiny-tables/rules';
import type { Command } from '@tiny-tables/sdk/protocol/commands';
import { type Quota, SOCKET_LIMITS } from '../limits/limits.js';
import type { LiveTable } from '../table/live-table.js';
import { isOptional } from '../table/moves.js';

const TOO_FAST = new Refusal('rate-limited', 'You are sending too much too fast. Wait a moment.');

const PLAY: readonly unknown[] = ['move', 'suggest', 'coach'];

/** A suggestion and the odds. */
const CHEAP_HINTS = 2;

/** Counts a request, not yet parsed, as waiting for its turn; or says why it may not. */
export function spendRequest(quota: Quota, command: unknown): Refusal | undefined {
  const play = command instanceof Object && 'type' in command && PLAY.includes(command.type);
  const cost = play ? SOCKET_LIMITS.playCost : 1;
  if (quota.waiting >= SOCKET_LIMITS.waiting || !quota.requests.take(cost)) return TOO_FAST;
  quota.waiting++;
  return undefined;
}

/** Play is cheap only while it brings the end nearer. What can be repeated for ever costs in full. */
export function chargeForStalling(
  quota: Quota,
  table: LiveTable,
  seat: Viewer,
  command: Command,
): void {
  if (!seat || !table.position) return;
  if (command.type === 'move') {
    if (isOptional(table, seat, command.prompt)) quota.requests.charge(1);
  } else if (PLAY.includes(command.type) && table.position.awaited.includes(seat)) {
    const { version } = table.position.state;
    quota.hints = quota.hintedAt === version ? quota.hints + 1 : 1;
    quota.hintedAt = version;
    if (quota.hints > CHEAP_HINTS) quota.requests.charge(1);
  }
}
