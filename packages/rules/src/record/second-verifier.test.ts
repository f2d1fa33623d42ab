// A verifier made from docs/protocol.md and node:crypto alone, to keep that page true.
import { createHash, createHmac } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { committedDice, freeDice, freeRoll } from '../engine/index.js';
import { caltrops } from '../games/caltrops/index.js';
import { games } from '../games/index.js';
import { verifyExport } from '../open.js';
import { notebook, NOTEBOOK_KIT } from './testing/notebook.js';
import { edited, forged, played } from './testing/played.js';

const sha256 = (data) => createHash('sha256').update(data).digest('hex');

function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical).join(',')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const members = Object.keys(value)
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`);
  return `{${members.join(',')}}`;
}

function wordOf(seed, start, index, attempt) {
  return createHmac('sha256', Buffer.from(seed, 'hex'))
    .update(`${start}:${index}:${attempt}`)
    .digest()
    .readUInt32BE(0);
}

function faceOf(seed, start, index, sides, attempt = 0) {
  const word = wordOf(seed, start, index, attempt);
  if (word < 2 ** 32 - (2 ** 32 % sides)) return (word % sides) + 1;
  return faceOf(seed, start, index, sides, attempt + 1);
}

function secondOpinion(text) {
  const { seed, header, entries, cast } = JSON.parse(text);
  if (sha256(Buffer.from(seed, 'hex')) !== header.seedHash) return { move: 0 };
  let link = sha256(canonical(header));
  const drawn = { '': 0, ':free': 0 };
  for (const [move, { hash, words = {}, ...entry }] of entries.entries()) {
    const stream = entry.action.type === 'roll' ? ':free' : '';
    const start = header.nonces.join(',') + stream;
    const fair = entry.draws.every(
      ([index, sides, face]) =>
        index === drawn[stream]++ && face === faceOf(seed, start, index, sides),
    );
    link = sha256(link + canonical(entry));
    const intact = Object.entries(words).every(([seal, said]) => sha256(canonical(said)) === seal);
    const shown = JSON.stringify(entry.events.filter(({ to }) => to === 'all'));
    const whole = [...shown.matchAll(/"\$seal":"(\w+)"/g)].every(([, seal]) => seal in words);
    if (entry.n !== move || !fair || !intact || !whole || link !== hash) return { move };
  }
  const digits = sha256(link + canonical(cast)).slice(0, 20);
  return { fingerprint: digits.match(/..../g).join('-') };
}

test.each(games.map((game) => [game.about.id, game]))(
  'it agrees on a game of %s, honest or not',
  (_, game) => {
    const { text, journal } = played(game, { label: 11, strategy: 'easy' });
    expect(secondOpinion(text)).toEqual({ fingerprint: JSON.parse(text).fingerprint });

    const { n: move } = journal.entries.findLast(({ draws }) => draws.length > 0);
    for (const altered of [
      forged(text, ({ entries }) => entries[move].draws[0][2]++),
      edited(text, ({ entries }) => entries[move].events.pop()),
    ]) {
      expect(secondOpinion(altered)).toEqual({ move });
      expect(verifyExport(altered)).toMatchObject({ move });
    }
  },
);

test('it agrees on a game with lines, free rolls and an afterword', () => {
  const between = (table, { ended }) => {
    table.say('p1', 'Again!');
    if (!ended) table.act(freeRoll, { seat: 'p2', notation: '2d6+d20' });
  };
  const { text } = played(caltrops, { between });
  expect(secondOpinion(text)).toEqual({ fingerprint: JSON.parse(text).fingerprint });
  const altered = forged(text, ({ entries }) => entries[5].draws[1][2]++);
  expect(secondOpinion(altered)).toEqual({ move: 5 });
  expect(verifyExport(altered)).toMatchObject({ move: 5 });
  expect(secondOpinion(text.replace('Again!', 'Never!'))).toEqual({ move: 1 });
});

test('it agrees on a game with a kit, sealed texts and rolls made by its rules', () => {
  const { text, journal } = played(notebook, { kit: NOTEBOOK_KIT, gm: true, label: 1 });
  expect(secondOpinion(text)).toEqual({ fingerprint: JSON.parse(text).fingerprint });
  const { n: move } = journal.entries.find(({ action }) => action.prompt === 'reveal:any');
  const altered = edited(text, ({ entries }) => delete entries[move].words);
  expect(secondOpinion(altered)).toEqual({ move });
  expect(verifyExport(altered, {}, [notebook])).toMatchObject({ move });
});

test('it agrees on text in any script', () => {
  const text = forged(played(caltrops).text, ({ cast }) => {
    cast[0].name = '"\\ é 忍者 🥷 \u2028\u007f\n\t';
  });
  expect(verifyExport(text)).toMatchObject({ status: 'verified', ...secondOpinion(text) });
});

describe('the worked example', () => {
  const page = readFileSync(join(__dirname, '../../../../docs/protocol.md'), 'utf8');
  const given = (name) => new RegExp(`^${name} +(\\S+)$`, 'm').exec(page)[1];
  const [seed, start] = [given('seed'), given('nonces')];
  const nonces = start.split(',');
  const rows = [...page.matchAll(/^\| +(\d+) \| +(\d+) \| +(\d+) \| +(\d+) \| +(\d+) \|$/gm)];

  test('has the right hash', () => {
    expect(sha256(Buffer.from(seed, 'hex'))).toBe(given('seedHash'));
  });

  test('has the right free roll', () => {
    const faces = [0, 1].map((index) => faceOf(seed, `${start}:free`, index, 6));
    expect([0, 1].map((index) => freeDice(seed, nonces)(index, 6))).toEqual(faces);
    expect(page.replace(/\s+/g, ' ')).toContain(`\`2d6\` gives ${faces.join(' and ')}`);
  });

  test('has the right draws, one of them after a word was thrown away', () => {
    for (const [index, sides, attempt, word, face] of rows.map((row) => row.slice(1).map(Number))) {
      expect(wordOf(seed, start, index, attempt)).toBe(word);
      expect(faceOf(seed, start, index, sides)).toBe(face);
      expect(committedDice(seed, nonces)(index, sides)).toBe(face);
    }
    expect(rows.some(([, , , attempt]) => attempt !== '0')).toBe(true);
  });
});
