import { hasBots } from '@tiny-tables/rules/engine/game';
import { optionsFor } from '@tiny-tables/rules/adventure/index';
import {
  type Game,
  GM,
  parseOptions,
  Refusal,
  t,
  todaysOptions,
  without,
} from '@tiny-tables/rules/engine/index';
import type { Change } from '../table/change.js';
import { filesOf, type PackedKit } from '../table/kit.js';
import { keepsAdventure } from '../table/material.js';
import { WEBHOOK } from '../table/notices.js';
import { requireHost, requireInsider } from '../table/permissions.js';
import {
  type Codes,
  isInvited,
  type Person,
  type Seat,
  seated,
  statusOf,
  type StoredFile,
  type TableRecord,
} from '../table/record.js';
import { FREE, withHolder } from '../table/seats.js';
import type { Generators } from '../table/secrets.js';
import { scriptOf, type TableData } from '../table/table-data.js';
import { blankRecord } from './opening.js';

export interface NextGame {
  /** Undefined for whatever is open already, or else this table's game again. */
  readonly game?: Game;
  readonly options?: Readonly<Record<string, unknown>>;
  /** The table that was opened as this one's rematch has been deleted. */
  readonly lastIsGone?: boolean;
  /** The game of the rematch that is open. */
  readonly open?: string;
  /** The files of this table's kit and adventure. */
  readonly files?: readonly StoredFile[];
  /** The kit that `options` names. */
  readonly packed?: PackedKit;
}

/** The code by which a person follows a rematch: it trusts them no further than this table does. */
export function rematchCode(record: TableRecord, codes: Codes, person: Person): string {
  // A screen that came by the invite code shows it to the room, and goes on doing so.
  const invited = isInvited(record, person) || person.code === record.inviteCode;
  return invited ? codes.inviteCode : codes.watchCode;
}

/**
 * A person who was the GM stays so where there is one. Everyone else plays while there is room, the
 * host first, and the rest watch. Bots stay only to make up the numbers.
 */
function seatsFor(game: Game, blank: readonly Seat[], from: TableRecord, host: Person): Seat[] {
  const { players } = game.about;
  const gm = blank.some(({ id }) => id === GM);
  const people = from.seats.filter(({ person }) => person);
  const runner = people.find(({ id }) => gm && id === GM);
  const playing = people.filter((seat) => seat !== runner);
  if (playing.length > players.max) {
    playing.sort((one, other) => Number(other.person === host.id) - Number(one.person === host.id));
  }
  const bots = from.seats.filter(({ id, bot }) => bot && id !== GM && hasBots(game.about));
  const queue = [...playing, ...bots.slice(0, Math.max(0, players.best - playing.length))];
  return blank.map((seat) => {
    const { person, bot, name } = (seat.id === GM ? runner : queue.shift()) ?? FREE;
    return { ...seat, person, bot, name };
  });
}

/** The same people and host at a new table, with a new seed. The same game keeps its adventure and its kit. */
export function rematch(
  table: TableData,
  asker: Person,
  next: NextGame,
  generate: Generators,
): Change {
  const { record, people } = table;
  const { game = table.game } = next;
  const same = game === table.game;
  requireInsider(table, asker);
  if (!same || next.options) requireHost(table, asker);
  if (statusOf(record) !== 'ended') throw new Refusal('not-ended', t('The game is not over yet.'));
  if (record.rematch && !next.lastIsGone) {
    if (!next.game || next.open === game.about.id) return {};
    throw new Refusal(
      'rematch-open',
      t('The next table is open already, with another game. Join it, or have it deleted first.'),
    );
  }

  const codes = generate.codes();
  const insiders = [record.host.id, ...seated(record)];
  const coming = new Set([...insiders, ...table.online]);
  const host = people.get(record.host.id);
  const kept = same ? todaysOptions(game.about.options, record.options) : {};
  const options = parseOptions(game.about.options, {
    ...kept,
    ...without(next.options ?? {}, game.takesKit ? ['kit'] : []),
  });
  const keepsKit = same && next.options?.kit === undefined;
  const kit = keepsKit ? record.kit : next.packed?.kit;
  const blank = blankRecord(game, codes, host, options, generate, kit);
  const seats = keepsKit
    ? record.seats
        .filter(({ person, bot }) => person ?? bot)
        .reduce((all, seat) => withHolder(all, seat.id, seat), blank.seats)
    : seatsFor(game, blank.seats, record, host);
  const recipients = record.recipients?.filter((id) => id === WEBHOOK || coming.has(id));
  const { settings, hostLeftAt, adventure, pushLanguages } = record;
  const fresh = { ...blank, seats, settings, recipients, pushLanguages, hostLeftAt };
  // A file goes only where whoever brought it still runs the game.
  const again = same && adventure && keepsAdventure({ ...fresh, adventure }) && scriptOf(table);
  const opened = again ? { ...fresh, adventure, options: optionsFor(game, again, options) } : fresh;
  const needed = filesOf(opened);
  const files = [...(next.files ?? []), ...(next.packed?.files ?? [])];
  return {
    record: { rematch: codes },
    notes: [
      same
        ? { id: 'rematch', name: asker.name }
        : { id: 'next-game', name: asker.name, game: game.about.title },
    ],
    opened: {
      record: opened,
      files: files.filter(({ id }) => needed.includes(id)),
      people: [...coming].map((id) => {
        const person = people.get(id);
        return {
          ...person,
          code: rematchCode(record, codes, person),
          requests: undefined,
          audienceBytes: undefined,
          seen: undefined,
        };
      }),
    },
  };
}
