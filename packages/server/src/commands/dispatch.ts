import { hasBots } from '@tiny-tables/rules/engine/game';
import { must, Refusal, t } from '@tiny-tables/rules/engine/index';
import type { Kit } from '@tiny-tables/rules/kit/kit';
import type { Command, CommandOf } from '@tiny-tables/sdk/protocol/commands';
import type { AllowedHost } from '../runtime/settings.js';
import type { Change } from '../table/change.js';
import type { PackedKit } from '../table/kit.js';
import { requireHost, requirePlaying, requireSeat } from '../table/permissions.js';
import type { Person } from '../table/record.js';
import { FREE, heldBy } from '../table/seats.js';
import type { Generators } from '../table/secrets.js';
import type { TableData } from '../table/table-data.js';
import { type Brought, setAdventure } from './adventure.js';
import { nudge, withMentions } from './calls.js';
import { showHandout } from './handouts.js';
import * as hosting from './hosting.js';
import { setKit } from './kit.js';
import { seatToTake } from './late-seats.js';
import * as lobby from './lobby.js';
import * as moves from './moves.js';
import type { Query } from './queries.js';
import * as recipients from './recipients.js';
import { type NextGame, rematch } from './rematch.js';
import * as story from './story.js';
import * as substitution from './substitution.js';
import * as talk from './talk.js';

/** The commands that are stored as a `Change`. */
export type ChangeCommand = Exclude<
  Command,
  Query | { type: 'delete' | 'typing' | 'idle' | 'language' }
>;

type HostCommand = CommandOf<
  | 'start'
  | 'add-bot'
  | 'give-seat'
  | 'set-options'
  | 'set-kit'
  | 'configure'
  | 'set-webhook'
  | 'mute'
  | 'remove'
  | 'replace-codes'
  | 'share-tale'
  | 'hand-over'
  | 'abandon'
>;

/** What a few commands need to know from outside their table, looked up before they are decided. */
export interface Lookups {
  readonly now?: number;
  readonly next?: NextGame;
  readonly notifyHosts?: readonly AllowedHost[];
  readonly line?: story.LineSource;
  readonly adventure?: Brought;
  /** A kit that is being brought, and the one that the game starts with. */
  readonly packed?: PackedKit;
  readonly kit?: Kit;
  readonly pictureIsStored?: boolean;
  /** The offered language that is nearest to the one that the host has asked for. */
  readonly language?: string;
}

/** What a command would change, or a `Refusal`. Whatever is not open to all is the host's. */
export function changeFor(
  table: TableData,
  person: Person,
  command: ChangeCommand,
  generate: Generators,
  lookups: Lookups = {},
): Change {
  const inLobby = !table.position;
  switch (command.type) {
    case 'move':
      return withMentions(
        table,
        person,
        moves.move(table, person, command, lookups.pictureIsStored),
      );
    case 'concede':
      return moves.concede(table, person);
    case 'narrate':
      return withMentions(table, person, story.narrate(table, person, command));
    case 'roll':
      if (inLobby) return talk.rollInLobby(table, person, command, generate.bots);
      return story.roll(table, person, command);
    case 'correct':
      return story.correct(table, person, command, lookups.line);
    case 'withdraw':
      return story.withdraw(table, person, command, lookups.line);
    case 'nonce':
      return lobby.addNonce(table, person, command.nonce);
    case 'prepare':
      return lobby.prepare(table, person, command.prepared);
    case 'set-adventure':
      return setAdventure(table, person, lookups.adventure);
    case 'show-handout': {
      const { pictureIsStored = false } = lookups;
      return showHandout(table, person, command, { id: generate.id(), pictureIsStored });
    }
    case 'sit': {
      const seat = seatToTake(table, command.seat);
      if (inLobby) return lobby.sit(table, person, seat);
      return substitution.askForSeat(table, person, seat, generate.id());
    }
    case 'stand':
      if (inLobby) return lobby.stand(table, requireSeat(table, person));
      requirePlaying(table);
      return substitution.vacate(table, requireSeat(table, person));
    case 'consent':
      return substitution.consent(table, person, command);
    case 'rename':
      return hosting.rename(table, person, command.name);
    case 'say':
      return talk.say(table, person, command);
    case 'react':
      return talk.react(table, person, command.reaction);
    case 'nudge':
      return nudge(table, person, command, must(lookups.now, 'the time'));
    case 'x-card':
      return talk.xCard(table, person, command.raised);
    case 'take-over':
      return hosting.takeOver(table, person);
    case 'rematch':
      return rematch(table, person, lookups.next ?? {}, generate);
    case 'subscribe':
      return recipients.subscribe(table, person, command, lookups.notifyHosts ?? []);
    case 'unsubscribe':
      return recipients.unsubscribe(table, person, command.endpoint);
    case 'seen':
      return hosting.markSeen(table, person, command.n);
    default:
      requireHost(table, person);
      return changeForHost(table, person, command, generate, lookups);
  }
}

function changeForHost(
  table: TableData,
  host: Person,
  command: HostCommand,
  generate: Generators,
  lookups: Lookups,
): Change {
  const inLobby = !table.position;
  switch (command.type) {
    case 'start':
      return lobby.start(table, lookups.kit);
    case 'set-kit':
      return setKit(table, lookups.packed);
    case 'add-bot':
      if (!hasBots(table.game.about))
        throw new Refusal('no-bots', t('This table has no bots: only people play here.'));
      return inLobby ? lobby.addBot(table, command) : substitution.addBot(table, command);
    case 'give-seat': {
      const { person } = command;
      const seat = seatToTake(table, command.seat);
      if (!inLobby) return substitution.giveSeat(table, host, seat, person, generate.id());
      return lobby.arrange(
        table,
        seat,
        person === null ? FREE : heldBy(table.people.recipient(person)),
      );
    }
    case 'set-options':
      return lobby.setOptions(table, host, command);
    case 'configure':
      return hosting.configure(table, host, command, lookups);
    case 'set-webhook':
      return recipients.setWebhook(table, command, lookups.notifyHosts ?? []);
    case 'mute':
      return hosting.mute(table, host, command);
    case 'remove':
      return hosting.remove(table, host, command.person, generate.codes());
    case 'replace-codes':
      return { record: generate.codes() };
    case 'share-tale':
      return hosting.shareTale(table, host, command.shared, generate.id() + generate.id());
    case 'hand-over':
      return hosting.handOver(table, host, command.person);
    case 'abandon':
      return moves.abandon(table);
  }
}
