import { GM, mayKnow, type Prompt, see, type Told, type Viewer } from '@tiny-tables/rules';
import type { Failure, Me, Snapshot, Update } from '@tiny-tables/sdk/protocol/messages';
import { diff } from '@tiny-tables/sdk/protocol/patch';
import type { LiveTable, Played, Saved } from '../table/live-table.js';
import { rematchCode } from '../table/opening.js';
import { barrier } from '../table/permissions.js';
import type { Position } from '../table/position.js';
import { isInvited, type Person, seatOf, type TableRecord } from '../table/record.js';
import { mayRead } from '../table/talk.js';
import { type Connection, encode } from './connection.js';

/** A request, and the connection that waits for its answer. */
export interface Asker {
  readonly connection: Connection;
  readonly id: string;
}

type Draft<Message> = { -readonly [Key in keyof Message]: Message[Key] };

function meOf(record: TableRecord, person: Person): Me {
  const seat = seatOf(record, person.id)?.id ?? null;
  const invited = isInvited(record, person);
  return {
    id: person.id,
    name: person.name,
    seat,
    muted: person.muted,
    code: invited ? record.inviteCode : null,
    watchCode: invited || person.code === record.watchCode ? record.watchCode : null,
    formerSeats: record.seats
      .filter(({ id, formers }) => id !== seat && formers.includes(person.id))
      .map(({ id }) => id),
    nonce: record.nonces[person.id] ?? null,
    prepared: seat === GM ? record.prepared : null,
    rematch: record.rematch && rematchCode(record, record.rematch, person),
  };
}

function promptsOf({ prompts }: Position, viewer: Viewer): readonly Prompt[] {
  return (viewer && prompts.get(viewer)) || [];
}

function toldTo({ told }: Played, viewer: Viewer): Told[] {
  return told.filter((each) => mayKnow(viewer, each)).map((each) => each.told);
}

/** Everyone who is connected to a table. All that a game sends to anyone goes out through here. */
export class Audience {
  readonly #connections = new Set<Connection>();

  constructor(private readonly table: LiveTable) {}

  has(connection: Connection): boolean {
    return this.#connections.has(connection);
  }

  add(connection: Connection): void {
    const { record, people, position } = this.table;
    const me = meOf(record, people.get(connection.person));
    connection.viewer = me.seat;
    connection.me = JSON.stringify(me);
    this.#connections.add(connection);
    people.connect(connection.person);
    const game = position ? this.#snapshot(connection, position) : null;
    connection.send('welcome', { now: Date.now(), me, game });
  }

  remove(connection: Connection): void {
    if (this.#connections.delete(connection)) this.table.people.disconnect(connection.person);
  }

  dismissAll(why: Failure): void {
    for (const connection of this.#connections) this.#dismiss(connection, why);
  }

  /** Tells everyone what they may know of a stored change. The asker's answer comes last. */
  publish({ previous, lines, played }: Saved, asker?: Asker): void {
    if (previous) this.#reseat(previous, played, asker);
    for (const line of lines) {
      const bytes = encode('talk', line);
      for (const each of this.#connections) {
        if (mayRead(line, each.person)) each.sendEncoded(bytes);
      }
    }
    if (played?.before) this.#publishMove(played.before, played, asker);
    else asker?.connection.send('reply', { id: asker.id });
  }

  #dismiss(connection: Connection, why: Failure): void {
    this.remove(connection);
    connection.close(why);
  }

  /** Brings each connection's seat up to date, before anything more is sent by that seat. */
  #reseat(previous: TableRecord, played: Played | undefined, asker: Asker | undefined): void {
    const { record, people, position } = this.table;
    const recast = previous.seats !== record.seats;
    for (const connection of this.#connections) {
      const person = people.get(connection.person);
      const barred = barrier(record, person);
      if (barred) {
        if (asker?.connection === connection) connection.send('reply', { id: asker.id });
        this.#dismiss(connection, barred);
        continue;
      }
      const me = meOf(record, person);
      const json = JSON.stringify(me);
      if (json !== connection.me) connection.send('me', me);
      connection.me = json;
      const moved = connection.viewer !== me.seat;
      connection.viewer = me.seat;
      if (!position) continue;
      if (played && !played.before) {
        const told = toldTo(played, me.seat);
        connection.send('snapshot', { told, ...this.#snapshot(connection, position) });
      } else if (moved || (recast && me.seat)) {
        // Prompts name people, so the seated get theirs again when any name changes.
        connection.send('snapshot', this.#snapshot(connection, position));
      }
    }
  }

  #snapshot(connection: Connection, position: Position): Snapshot {
    const { state, awaited, outcome } = position;
    const prompts = promptsOf(position, connection.viewer);
    connection.remember(prompts);
    const view = see(state, connection.viewer);
    return { version: state.version, view, prompts, awaited, ...(outcome && { outcome }) };
  }

  #publishMove(before: Position, played: Played, asker: Asker | undefined): void {
    const { after } = played;
    const open = diff(before.state.open, after.state.open);
    const updateFor = (connection: Connection): Update => {
      const { viewer } = connection;
      const own = viewer && diff(before.state.own[viewer], after.state.own[viewer]);
      const prompts = viewer && connection.abridge(promptsOf(after, viewer));
      const told = toldTo(played, viewer);
      const update: Draft<Update> = { n: after.state.version, told, awaited: after.awaited };
      if (open) update.open = open;
      if (own) update.own = own;
      if (prompts) update.prompts = prompts;
      if (after.outcome) update.outcome = after.outcome;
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
    if (asker && this.has(asker.connection)) {
      asker.connection.send('update', updateFor(asker.connection));
    }
    if (!crowd[0]) return;
    const bytes = encode('update', updateFor(crowd[0]));
    for (const connection of crowd) connection.sendEncoded(bytes);
  }
}
