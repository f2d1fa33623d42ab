import {
  abandon,
  addSeat,
  committedDice,
  freeDice,
  freeRoll,
  hashSeed,
  isWithheld,
  logEntry,
  nextSeat,
  picturesIn,
  play,
  seatTitle,
  start,
  toSeal,
  typedText,
} from '../engine/index.js';
import { openReplay, verifyExport } from '../open.js';
import { fingerprint } from './chain.js';
import { exportGame, exportSeen, foldSteps } from './export.js';
import { runSteps } from './steps.js';
import { storyHtml } from './story-html.js';
import { storyMarkdown } from './story-markdown.js';
import { notebook, NOTEBOOK_KIT } from './testing/notebook.js';
import { edited, forged, played } from './testing/played.js';
import { transcribe } from './transcript.js';

const SEED = 'ab'.repeat(32);
const PICTURE = 'c'.repeat(64);
const dice = committedDice(SEED, []);

/** A table as a server keeps it, with random salts. */
function open({ game = notebook, kit = NOTEBOOK_KIT, gm = true, players = ['p1', 'p2'] } = {}) {
  const header = {
    format: 1,
    game: 'notebook',
    rulesVersion: 1,
    options: {},
    players,
    ...(gm && { gm }),
    seedHash: hashSeed(SEED),
    nonces: [],
  };
  const journal = { header, entries: [], cast: [] };
  const table = {
    journal,
    take({ state, entry }) {
      table.state = state;
      journal.entries.push(JSON.parse(JSON.stringify(entry)));
      return entry;
    },
    move: (seat, kind, answer) =>
      table.take(play(game, table.state, { seat, prompt: `${kind}:any`, answer }, dice)),
    seat: (seat) => table.take(addSeat(game, table.state, seat, dice)),
    file() {
      table.take(abandon(game, table.state, dice));
      return exportGame(game, journal, SEED);
    },
  };
  table.take(start(game, { ...header, kit }, dice));
  return table;
}

const verdictOn = (file) => verifyExport(file, {}, [notebook]);
const logOf = (entry, viewer, ended) =>
  logEntry(notebook, entry, viewer, seatTitle, { ended }).told.flatMap(({ text }) => text ?? []);

function withSecrets() {
  const table = open();
  table.move('p1', 'write', {
    text: 'I hid the oil',
    more: 'Under\r\n\r\nStairs',
    picture: PICTURE,
  });
  table.move('p1', 'vote', { vote: 'nay' });
  table.move('p1', 'write', { text: 'For your eyes' });
  table.move('p1', 'give', { to: 'p2' });
  table.move('p2', 'write', { text: 'The lamp is out' });
  table.move('p2', 'reveal');
  return table;
}

const P1_ONLY = ['I hid the oil', 'Under', 'Stairs', PICTURE, '"nay"'];
const UNREVEALED = [...P1_ONLY, 'For your eyes', 'is a ghost'];
const found = (text, among = UNREVEALED) => among.filter((words) => text.includes(words));

test('what was never revealed is in no file, replay or tale, and the game verifies in full', () => {
  const table = withSecrets();
  const file = table.file();
  expect(found(JSON.stringify(table.journal))).toEqual(UNREVEALED);
  expect(verdictOn(file)).toMatchObject({
    status: 'verified',
    fingerprint: fingerprint(table.journal),
  });
  const replay = openReplay(file, [notebook]);
  const transcript = JSON.stringify(transcribe(replay, (n, eyes) => replay.logAt(n, eyes)));
  for (const text of [file, transcript, storyHtml(replay), storyMarkdown(replay)]) {
    expect(found(text)).toEqual([]);
    expect(text).toContain('The lamp is out');
  }
  const { notes } = replay.at(5, 'p2').view.own;
  expect(notes.map((note) => [note.text, isWithheld(note)])).toEqual([
    ['…', true],
    ['The lamp is out', false],
  ]);
});

test.each([
  [null, []],
  ['gm', ['is a ghost']],
  ['p1', [...P1_ONLY, 'For your eyes']],
  ['p2', ['For your eyes']],
])('a look back by %s has only the words that reached them', (viewer, known) => {
  const file = exportSeen(notebook, withSecrets().journal, viewer);
  expect(found(file)).toEqual(known);
  expect(file).not.toContain('Keep the lamp lit');
  expect(openReplay(file, [notebook]).seats).toEqual(['gm', 'p1', 'p2']);
});

test('a game whose secrets stay shut gives its players’ views without their unrevealed words', () => {
  const table = withSecrets();
  const file = exportGame({ ...notebook, sealed: () => 'It is shut.' }, table.journal, SEED);
  expect(found(file)).toEqual([]);
});

test('a stored table is restored with its words, and any page of its log has them', () => {
  const { journal, state } = withSecrets();
  expect(runSteps(foldSteps(notebook, journal))).toEqual(state);
  expect(logOf(journal.entries[4], 'p2')).toEqual(['For your eyes']);
});

test('equal words have different seals, so that revealing one tells nothing of another', () => {
  const table = open();
  const [first, second] = ['p1', 'p2'].map((seat) => table.move(seat, 'vote', { vote: 'aye' }));
  expect(first.action.answer.vote).not.toBe(second.action.answer.vote);
  table.move('p2', 'reveal');
  const { entries } = JSON.parse(table.file());
  expect(entries.map(({ words }) => words !== undefined)).toEqual([
    false,
    false,
    true,
    true,
    false,
  ]);
});

test.each([
  ['changed', (file) => file.replaceAll('The lamp is out', 'All is well'), 5],
  ['taken out', (file) => edited(file, ({ entries }) => delete entries[6].words), 6],
  [
    'swapped for words that were never written',
    (file) => {
      const other = withSecrets().journal.entries[6];
      return forged(file, ({ entries }) => (entries[6] = other));
    },
    6,
  ],
])('revealed words that are %s fail the proof', (_, alter, move) => {
  expect(verdictOn(alter(withSecrets().file()))).toMatchObject({ status: 'failed', move });
});

test('the rules cannot read a sealed field by mistake', () => {
  const decide = (_, move) => {
    expect(JSON.stringify(move.answer)).not.toContain('Hush');
    move.text('text');
  };
  const table = open({ game: { ...notebook, decide } });
  expect(() => table.move('p1', 'write', { text: 'Hush' })).toThrow('use move.sealed');
});

test('a server can tell typed words from those passed on, and who has been given a picture', () => {
  const table = open();
  const written = table.move('p1', 'write', { text: 'Look', picture: PICTURE });
  const shown = table.move('p1', 'reveal');
  expect([written, shown].map(typedText)).toEqual([['Look', PICTURE], []]);
  expect([written, shown].flatMap(picturesIn)).toEqual([
    { to: 'p1', picture: PICTURE },
    { to: 'all', picture: PICTURE },
  ]);
  expect(verdictOn(table.file()).status).toBe('verified');
});

test.each([0, 1, 2, 3, 4, 5])(
  'random play %i, which waits for nobody, ends and verifies',
  (label) => {
    const { text } = played(notebook, {
      label,
      strategy: 'best',
      gm: label > 2,
      kit: NOTEBOOK_KIT,
    });
    expect(verdictOn(text).status).toBe('verified');
  },
);

describe('a kit', () => {
  test('is in the file once, under the fingerprint', () => {
    const file = open().file();
    expect(file.split('Keep the lamp lit')).toHaveLength(2);
    expect(verdictOn(file.replace('Keep the lamp', 'Let the lamp'))).toMatchObject({ move: 0 });
  });

  test('that the rules cannot use fails the proof', () => {
    const game = { ...notebook, setUp: (_turn, _prepared, kit) => kit.cards.length };
    expect(verifyExport(open().file(), {}, [game])).toMatchObject({ status: 'failed', move: 0 });
  });

  test('with ten thousand secrets gives a file that verifies', () => {
    const cards = Array.from({ length: 10_000 }, (_, n) => ({ id: n, text: toSeal(`Card ${n}`) }));
    const setUp = (turn, _, kit) => turn.emit({ type: 'revealed', note: { cards: kit.cards } });
    const game = { ...notebook, setUp };
    expect(verifyExport(open({ game, kit: { cards } }).file(), {}, [game]).status).toBe('verified');
  });

  test('gives the tale its title and credit, and a sheet is told under its character', () => {
    const replay = openReplay(withSecrets().file(), [notebook]);
    const markdown = storyMarkdown(replay);
    expect(markdown).toMatch(/^# The Lighthouse\n/);
    expect(markdown).toContain('**Keeper**\n\n- The lamp is out\n');
    expect(markdown).toContain('The Lighthouse is a game by Ida, used under CC0.');
    expect(storyHtml(replay)).toMatch(/class="sheet".*Keeper.*<p dir="auto">The lamp is out/);
  });
});

describe('seats after the start', () => {
  test('are added in order up to the limit, verify, and are spectators until then', () => {
    const table = open({ gm: false });
    expect(table.state).toMatchObject({ seats: ['p1', 'p2'], open: { gm: false } });
    expect(() => table.seat('p2')).toThrow('no seat to add');
    expect(logOf(table.seat(nextSeat(notebook, table.state)), null)).toEqual([
      'Player 3 joins the table.',
    ]);
    expect(nextSeat(notebook, table.state)).toBeUndefined();
    table.seat('gm');
    expect(() => table.seat('gm')).toThrow('no seat to add');
    table.move('p3', 'vote', { vote: 'aye' });
    const file = table.file();
    expect(verdictOn(file).status).toBe('verified');
    const replay = openReplay(file, [notebook]);
    expect(replay.seats).toEqual(['gm', 'p1', 'p2', 'p3']);
    expect([0, 1].map((n) => replay.at(n, 'p3').view.seat)).toEqual([null, 'p3']);
    expect(transcribe(replay, (n, eyes) => replay.logAt(n, eyes)).moments).toHaveLength(5);
  });

  test('may be all of the players’, after a GM began alone', () => {
    const table = open({ players: [] });
    table.seat('p1');
    expect(verdictOn(table.file()).status).toBe('verified');
  });

  test('cannot be forged into a game that takes none', () => {
    const table = open();
    table.seat('p3');
    const closed = { ...notebook, lateSeats: undefined };
    expect(verifyExport(table.file(), {}, [closed])).toMatchObject({ status: 'failed', move: 1 });
  });
});

test('a roll that the rules make in secret is told to all only when they show it', () => {
  const table = open();
  expect(() => table.move('p1', 'roll', { dice: '2d' })).toThrow('cannot be read');
  table.take(freeRoll(notebook, table.state, { seat: 'p1', notation: 'd6' }, freeDice(SEED, [])));
  const rolled = table.move('p1', 'roll');
  const [a, b] = [dice(0, 6), dice(1, 6)];
  const result = `${a + b + 1} (${a} and ${b}): “Nerve”.`;
  expect(logOf(rolled, 'p1')).toContain(`Player 1 rolls 2d6+1 in secret and gets ${result}`);
  expect(logOf(rolled, 'gm', true)).toEqual(['Player 1 rolls in secret.']);
  expect(logOf(table.move('p1', 'show'), null)).toEqual([
    `Player 1 reveals a secret roll of 2d6+1, which got ${result}`,
  ]);
  expect(runSteps(foldSteps(notebook, table.journal))).toMatchObject({ draws: 2, freeDraws: 1 });
  expect(verdictOn(table.file()).status).toBe('verified');
});

test('a move shares with the state before it all that it left alone, and reads none of it', () => {
  const table = open();
  const untouchable = new Proxy([], { ownKeys: () => expect('a walk').toBeUndefined() });
  table.state = { ...table.state, open: { ...table.state.open, shown: untouchable } };
  table.move('p1', 'write', { text: 'Quick' });
  expect(table.state.open.shown === untouchable).toBe(true);
});
