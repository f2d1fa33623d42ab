import { games, seededRandom } from '@tiny-tables/rules';
import { entryHash, headerHash } from '@tiny-tables/rules/record/index';
import { command as schema } from '@tiny-tables/sdk/protocol/commands';
import { toldLine } from '../../table/notes.js';
import { People } from '../../table/people.js';
import { applyChange, endsGame, withEnding } from '../../table/transition.js';
import { admit } from '../admission.js';
import { botMove } from '../bot-moves.js';
import { changeFor } from '../dispatch.js';
import { newTable } from '../opening.js';

const tokenOf = (name) => `token-of-${Buffer.from(name).toString('hex')}`.padEnd(24, '0');

/** A table with no server, database or clock: Ada hosts, and whoever joins is connected. */
export function stagedTable(id = 'caltrops', seat = 'player') {
  let count = 0;
  const generate = {
    id: () => `id${++count}`,
    codes: () => ({ inviteCode: `invite${++count}`, watchCode: `watch${count}` }),
    seed: () => '00'.repeat(32),
    bots: seededRandom(1),
  };
  const game = games.find(({ about }) => about.id === id);
  const opened = newTable(
    game,
    { name: 'Ada', token: tokenOf('Ada'), options: {}, seat },
    generate,
  );
  const people = new People(opened.people);
  const online = new Set([opened.record.host.id]);
  const ids = { Ada: opened.record.host.id };
  const moves = [];
  let hash;

  const table = {
    data: {
      game,
      record: opened.record,
      people,
      online,
      position: undefined,
      storyBytes: 0,
      revisions: new Map(),
      hostGone: false,
    },
    now: 0,
    deadlines: [],
    talk: [],
    ids,
    online,
    person: (name) => people.get(ids[name]),
    get record() {
      return table.data.record;
    },

    apply(change, request) {
      const { now, deadlines } = table;
      let next = applyChange(table.data, change, {
        now,
        botDelayMs: 700,
        awayMs: 30_000,
        deadlines,
        request,
        isLooking: (person) => online.has(person),
      });
      if (next.move) {
        moves.push(next.move);
        hash = entryHash(hash ?? headerHash(next.record.header), next.move.entry);
      }
      if (endsGame(next)) next = withEnding(next, hash);
      const { record, position, storyBytes, revisions } = next;
      Object.assign(table, {
        data: { ...table.data, record, position, storyBytes, revisions },
        deadlines: next.deadlines,
      });
      next.people.forEach((person) => people.put(person));
      table.talk.push(...next.lines.map((line) => toldLine(line).text));
      return next;
    },

    join(name, { code = table.record.inviteCode, ...how } = {}) {
      const { person, change = {} } = admit(
        table.data,
        { code, token: tokenOf(name), name, ...how },
        generate,
      );
      table.apply(change);
      online.add((ids[name] = person.id));
      return person;
    },

    /** What a command would change. */
    changeFor(name, command, lookups = {}) {
      const told = command.line && moves[Number.parseInt(command.line, 10)];
      const line = told && {
        ...told,
        revision: moves[table.data.revisions.get(command.line)]?.entry,
      };
      return changeFor(table.data, table.person(name), schema.parse(command), generate, {
        line,
        now: table.now,
        ...lookups,
      });
    },

    run(name, command, lookups) {
      const request = { id: `request${++count}`, person: ids[name], salt: name };
      return table.apply(table.changeFor(name, command, lookups), request);
    },

    /** The code that a command is refused with, if it is. */
    refusal(name, command) {
      try {
        table.changeFor(name, command);
        return undefined;
      } catch (error) {
        return error.code ?? error;
      }
    },

    /** Lets the clock run to the next deadline, and makes the bot's move. */
    runOut() {
      const [next] = table.deadlines.toSorted((one, other) => one.at - other.at);
      table.now = Math.max(table.now, next.at);
      return table.apply(botMove(table.data, next, generate.bots));
    },
  };
  return table;
}

/** A started game of Caltrops: Ada hosts, Bo plays, Cy watches. */
export function stagedDuel() {
  const table = stagedTable();
  table.join('Bo');
  table.join('Cy', { code: table.record.watchCode });
  table.run('Ada', { type: 'start' });
  return table;
}
