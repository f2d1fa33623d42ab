import type { Command, CommandOf } from '@tiny-tables/sdk/protocol/commands';
import type { Change } from './change.js';
import * as hosting from './hosting.js';
import type { LiveTable } from './live-table.js';
import * as lobby from './lobby.js';
import * as moves from './moves.js';
import { rematch } from './opening.js';
import { requireHost, requireSeat, seatCalled } from './permissions.js';
import type { Question } from './questions.js';
import type { Person } from './record.js';
import { FREE, heldBy } from './seats.js';
import * as substitution from './substitution.js';
import * as talk from './talk.js';

export type Order = Exclude<Command, Question | { type: 'delete' }>;

type HostOrder = CommandOf<
  | 'start'
  | 'add-bot'
  | 'give-seat'
  | 'set-options'
  | 'configure'
  | 'mute'
  | 'remove'
  | 'replace-codes'
  | 'hand-over'
  | 'abandon'
>;

/** What an order would change, or a `Refusal`. Whatever is not open to all is the host's. */
export function decide(table: LiveTable, person: Person, order: Order): Change {
  const inLobby = table.status === 'lobby';
  switch (order.type) {
    case 'move':
      return moves.move(table, person, order);
    case 'concede':
      return moves.concede(table, person);
    case 'nonce':
      return lobby.addNonce(table, person, order.nonce);
    case 'prepare':
      return lobby.prepare(table, person, order.prepared);
    case 'sit':
      return (inLobby ? lobby.sit : substitution.askForSeat)(
        table,
        person,
        seatCalled(table, order.seat),
      );
    case 'stand':
      if (inLobby) return lobby.stand(table, requireSeat(table, person));
      table.playing();
      return substitution.handToBot(table, requireSeat(table, person));
    case 'consent':
      return substitution.consent(table, person, order);
    case 'rename':
      return hosting.rename(table, person, order.name);
    case 'say':
      return talk.say(table, person, order);
    case 'react':
      return talk.react(table, person, order.reaction);
    case 'x-card':
      return talk.xCard(table, person, order.raised);
    case 'take-over':
      return hosting.takeOver(table, person);
    case 'rematch':
      return rematch(table, person);
    default:
      requireHost(table, person);
      return decideForHost(table, person, order);
  }
}

function decideForHost(table: LiveTable, person: Person, order: HostOrder): Change {
  const inLobby = table.status === 'lobby';
  switch (order.type) {
    case 'start':
      return lobby.start(table);
    case 'add-bot':
      return (inLobby ? lobby : substitution).addBot(table, order);
    case 'give-seat': {
      const seat = seatCalled(table, order.seat);
      if (!inLobby) return substitution.giveSeat(table, person, seat, order.person);
      const holder = order.person === null ? FREE : heldBy(table.people.present(order.person));
      return lobby.arrange(table, seat, holder);
    }
    case 'set-options':
      return lobby.setOptions(table, person, order);
    case 'configure':
      return hosting.configure(table, person, order);
    case 'mute':
      return hosting.mute(table, person, order);
    case 'remove':
      return hosting.remove(table, person, order.person);
    case 'replace-codes':
      return hosting.replaceCodes();
    case 'hand-over':
      return hosting.handOver(table, person, order.person);
    case 'abandon':
      return moves.abandon(table);
  }
}
