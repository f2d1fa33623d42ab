import {
  GM,
  inLanguage,
  logItems,
  mayKnow,
  openDraws,
  type Refusal,
  see,
  type Told,
  withDraws,
} from '@tiny-tables/rules/engine/index';
import type { Me, Snapshot } from '@tiny-tables/sdk/protocol/messages';
import { diff } from '@tiny-tables/sdk/protocol/patch';
import { rematchCode } from '../commands/rematch.js';
import { mayRead } from '../commands/talk.js';
import { privateHandouts, readsAdventure } from '../table/material.js';
import { toldLine } from '../table/notes.js';
import { accessRefusal } from '../table/permissions.js';
import { namesIn, type Position } from '../table/position.js';
import {
  belongs,
  isCurrentCode,
  isInsider,
  isInvited,
  languageAt,
  type Person,
  type TableRecord,
  talePath,
  viewerOf,
} from '../table/record.js';
import type { TableData } from '../table/table-data.js';
import type { PlayedMove, Transition } from '../table/transition.js';
import { type Connection, encode, type OutgoingUpdate } from './connection.js';

/** A request, and the connection that waits for its answer. */
export interface Asker {
  readonly connection: Connection;
  readonly id: string;
}

type Draft<Message> = { -readonly [Key in keyof Message]: Message[Key] };

function meOf(record: TableRecord, person: Person, { language }: Connection): Me {
  const seat = viewerOf(record, person.id);
  const invited = isInvited(record, person);
  const handouts = privateHandouts(record, person.id).map(({ id }) => id);
  return {
    id: person.id,
    name: person.name,
    seat,
    muted: person.muted,
    language,
    code: invited ? record.inviteCode : null,
    watchCode: invited || isCurrentCode(record, person.code) ? record.watchCode : null,
    formerSeats: record.seats
      .filter(({ id, formers }) => id !== seat && formers.includes(person.id))
      .map(({ id }) => id),
    nonce: record.nonces[person.id] ?? null,
    prepared: seat === GM ? record.prepared : null,
    ...(readsAdventure(record, person.id) && { adventure: record.adventure?.file }),
    ...(handouts.length > 0 && { handouts }),
    ...(record.taleKey && isInsider(record, person) && { tale: talePath(record) }),
    rematch: record.rematch && rematchCode(record, record.rematch, person),
    ...(person.seen !== undefined && { seen: person.seen }),
  };
}

/** Makes something once for each language, for the first connection that asks in it. */
function byLanguage<Made>(make: (to: Connection) => Made): (to: Connection) => Made {
  const made = new Map<string, Made>();
  return (to) => {
    let result = made.get(to.language);
    if (!result) made.set(to.language, (result = inLanguage(to.language, () => make(to))));
    return result;
  };
}

/** Gives what a connection is told of a move. */
function tellerOf(
  { game, record }: TableData,
  move: PlayedMove,
): (to: Connection) => readonly Told[] {
  const { entry } = move;
  let translated: ((to: Connection) => PlayedMove['told']) | undefined;
  return (to) => {
    const { viewer, language } = to;
    const told =
      language === languageAt(record)
        ? move.told
        : (translated ??= byLanguage(() => logItems(game, entry, namesIn(record))))(to);
    const known = told.filter((each) => mayKnow(viewer, each)).map((each) => each.told);
    return withDraws(known, openDraws(game, entry, viewer));
  };
}

/** Everyone who is connected to a table. All that a game sends to anyone goes out through here. */
export class Broadcaster {
  /** The ids of the people who are connected. */
  readonly online = new Set<string>();
  readonly #connections = new Set<Connection>();

  connectionsOf(person: string): Connection[] {
    if (!this.online.has(person)) return [];
    return [...this.#connections].filter((each) => each.person === person);
  }

  isLooking(person: string): boolean {
    return this.connectionsOf(person).some(({ idleSince }) => idleSince === undefined);
  }

  /** When the last of a connected person's tabs fell idle, if all have. */
  idleSince(person: string): number | undefined {
    const times = this.connectionsOf(person).map(({ idleSince = Infinity }) => idleSince);
    const latest = Math.max(...times);
    return Number.isFinite(latest) ? latest : undefined;
  }

  add({ record, people, position }: TableData, connection: Connection): void {
    const person = people.get(connection.person);
    const me = meOf(record, person, connection);
    connection.viewer = me.seat;
    connection.me = JSON.stringify(me);
    connection.isSpectator = !belongs(record, person);
    this.#connections.add(connection);
    this.online.add(person.id);
    const game = position ? this.#snapshot(connection, position) : null;
    connection.send('welcome', { now: Date.now(), me, game });
  }

  /** From now on a connection is told things in another language, beginning with the game as it is. */
  retell({ record, people, position }: TableData, connection: Connection, language: string): void {
    if (language === connection.language) return;
    connection.language = language;
    this.#sendMe(connection, meOf(record, people.get(connection.person), connection));
    if (position) connection.send('snapshot', this.#snapshot(connection, position));
  }

  remove(connection: Connection): void {
    this.#connections.delete(connection);
    if (this.connectionsOf(connection.person).length === 0) this.online.delete(connection.person);
  }

  dismissAll(why: Refusal): void {
    for (const connection of this.#connections) this.#dismiss(connection, why);
  }

  /** Tells everyone what they may know of a stored change. The asker's answer comes last. */
  publish(table: TableData, transition: Transition, asker?: Asker): void {
    const { before, position, lines, move } = transition;
    if (before.record !== table.record) this.#reseat(table, transition, asker);
    const rolled = lines.find(({ roll }) => roll);
    for (const line of lines) {
      const bytesFor = byLanguage(() => encode('talk', toldLine(line)));
      for (const each of this.#connections) {
        if (mayRead(line, each.person)) each.sendEncoded(bytesFor(each));
      }
    }
    if (move && position && before.position)
      this.#publishMove(before.position, position, tellerOf(table, move), asker);
    else asker?.connection.send('reply', { id: asker.id, ...(rolled && { result: rolled }) });
  }

  /** Tells everyone else whether a seat is typing. It is never stored. */
  showTyping({ person, viewer: seat }: Connection, typing: boolean): void {
    if (!seat) return;
    const bytes = encode('typing', { seat, typing });
    for (const each of this.#connections) if (each.person !== person) each.sendEncoded(bytes);
  }

  #dismiss(connection: Connection, why: Refusal): void {
    this.remove(connection);
    connection.close(why);
  }

  /** Brings each connection's seat up to date, before anything more is sent by that seat. */
  #reseat(table: TableData, { before, move }: Transition, asker: Asker | undefined): void {
    const { record, people, position } = table;
    const recast = before.position?.fits(record) === false;
    const setUp = move && !before.position && tellerOf(table, move);
    for (const connection of this.#connections) {
      const person = people.get(connection.person);
      const refusal = accessRefusal(record, person);
      if (refusal) {
        if (asker?.connection === connection) connection.send('reply', { id: asker.id });
        this.#dismiss(connection, refusal);
        continue;
      }
      const me = meOf(record, person, connection);
      this.#sendMe(connection, me);
      connection.isSpectator = !belongs(record, person);
      const moved = connection.viewer !== me.seat;
      connection.viewer = me.seat;
      if (!position) continue;
      if (setUp) {
        const told = setUp(connection);
        connection.send('snapshot', { told, ...this.#snapshot(connection, position) });
      } else if (moved || (recast && me.seat)) {
        // Prompts name people, so the seated get theirs again when any name changes.
        connection.send('snapshot', this.#snapshot(connection, position));
      }
    }
  }

  #sendMe(connection: Connection, me: Me): void {
    const json = JSON.stringify(me);
    if (json !== connection.me) connection.send('me', me);
    connection.me = json;
  }

  #snapshot(connection: Connection, position: Position): Snapshot {
    const { state, awaited } = position;
    const { outcome, why } = position.endingIn(connection.language);
    const prompts = position.promptsIn(connection.language, connection.viewer);
    connection.remember(prompts);
    const view = see(state, connection.viewer);
    return {
      version: state.version,
      view,
      prompts,
      awaited,
      ...(outcome && { outcome }),
      ...(why && { why }),
    };
  }

  #publishMove(
    before: Position,
    after: Position,
    toldTo: (connection: Connection) => readonly Told[],
    asker: Asker | undefined,
  ): void {
    // Only a kit makes lists long enough to need them.
    const cuts = after.game.takesKit === true;
    const open = diff(before.state.open, after.state.open, cuts);
    const updateFor = (connection: Connection): OutgoingUpdate => {
      const { viewer, language } = connection;
      const { outcome, why } = after.endingIn(language);
      const own = viewer && diff(before.state.own[viewer], after.state.own[viewer], cuts);
      const prompts = viewer && connection.diffPrompts(after.promptsIn(language, viewer), cuts);
      const told = toldTo(connection);
      const update: Draft<OutgoingUpdate> = {
        n: after.state.version,
        told,
        awaited: after.awaited,
      };
      if (open) update.open = open;
      if (own) update.own = own;
      if (prompts) update.prompts = prompts;
      if (outcome) update.outcome = outcome;
      if (why) update.why = why;
      if (asker?.connection === connection) update.ack = asker.id;
      return update;
    };

    // The other seats first, since they are the ones kept waiting; then the mover; then the crowd.
    const crowd: Connection[] = [];
    for (const connection of this.#connections) {
      if (connection === asker?.connection) continue;
      if (connection.viewer) connection.send('update', updateFor(connection));
      else crowd.push(connection);
    }
    if (asker && this.#connections.has(asker.connection)) {
      asker.connection.send('update', updateFor(asker.connection));
    }
    if (crowd.length === 0) return;
    const bytesFor = byLanguage((spectator) => encode('update', updateFor(spectator)));
    for (const connection of crowd) connection.sendEncoded(bytesFor(connection));
  }
}
