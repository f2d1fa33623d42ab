// Who may know what, worked out from the rules page and not from `placing.ts`.
import fc from 'fast-check';
import { nextSeat, pick, Refusal, seededRandom } from '../../../engine/index.js';
import { EMPTY_KIT } from '../../../kit/kit.js';
import { readKit } from '../../../kit/read.js';
import { writeKit } from '../../../kit/write.js';
import { openReplay, verifyExport } from '../../../open.js';
import { storyMarkdown } from '../../../record/index.js';
import { openTable } from '../index.js';
import { kitOf } from '../kit-of.js';
import { pipName } from '../names.js';
import { itemAt, itemsOn } from '../shelf.js';
import { KINDS, KIT, randomAnswer } from './random-moves.js';
import { nameOf, recorded } from './table.js';

const SECRET = /word\w+?x|\w+ of (?:spades|hearts|diamonds|clubs)|(?:Red|Black) joker/g;

/** Every typed word and playing card in some data. */
function secretsIn(data) {
  const text = JSON.stringify(data ?? null, (_, value) => (value?.suit ? pipName(value) : value));
  return text.replaceAll('\\n', ' ').match(SECRET) ?? [];
}

const withoutSecretFields = ({ title, pip, fields }) => [
  title,
  pip,
  fields.map((field) => (field.secret ? field.label : field)),
];

/** All that any layer has of a card. */
function facesOf(state, id) {
  const layers = [state.open, state.vault, ...Object.values(state.own)];
  return layers.flatMap(({ faces }) => itemAt(faces, id) ?? []);
}

function onCards(state, viewer) {
  return itemsOn(state.open.cards).map(({ id, owner, seenBy }) => {
    if (seenBy === 'nobody') return [];
    if (viewer !== null && viewer === owner) return facesOf(state, id);
    const sees = seenBy === 'everyone' || (seenBy === 'gm' && viewer === 'gm');
    return sees ? facesOf(state, id).map(withoutSecretFields) : [];
  });
}

function hasSecrets(state, { id, seenBy }) {
  return seenBy !== 'everyone' || facesOf(state, id)[0].fields.some(({ secret }) => secret);
}

/** What a viewer may know while the table stands so, apart from discards and answers. */
function entitled(state, viewer) {
  return secretsIn([onCards(state, viewer), state.open.sheet, state.own[viewer]?.hand]);
}

function fail(message) {
  throw new Error(message);
}

/** Hands are as large as everyone is told, and only its owner uncovers a card or hands it on. */
function checkCustody(before, after, { seat, kind, answer }) {
  for (const each of after.seats) {
    for (const { id, hands } of after.open.decks) {
      const held = after.own[each].hand.filter(({ deck }) => deck === id).length;
      if (held !== (hands[each] ?? 0)) fail(`${each} holds ${held} cards that nobody counted.`);
    }
  }
  if (!['reveal', 'turn-over', 'reveal-field', 'hide', 'show', 'give'].includes(kind)) return;
  const id = Number(answer.card);
  const card = itemAt(before.open.cards, id);
  const isTheirs = card
    ? [null, seat].includes(card.owner) || !hasSecrets(before, card)
    : before.own[seat].hand.some((held) => held.id === id);
  if (!isTheirs) fail(`${seat} could ${kind} the card of another.`);
}

class Watcher {
  /** All that has ever been shown to everyone. */
  revealed = new Set();
  /** By seat. */
  answers = {};
  sealedAnswers = [];
  /** The discards and the opened answers that everyone may see now. */
  lyingOpen = [];

  constructor(table) {
    this.table = table;
  }

  /** What a move shows to one seat and leaves nowhere. */
  shown(before, { seat, kind, answer }, viewer) {
    if (kind !== 'show' || viewer !== (answer.to === 'me' ? seat : answer.to)) return [];
    const held = before.own[seat].hand.filter(({ id }) => id === answer.card);
    const faces = [...facesOf(before, answer.card), ...held.map(({ face }) => face)];
    return secretsIn(viewer === seat ? faces : faces.map(withoutSecretFields));
  }

  opened(after, { seat, kind, answer }) {
    if (kind === 'answer') {
      (this.answers[seat] ??= []).push(answer.text);
      this.sealedAnswers.push(answer.text);
    }
    const areAllIn =
      kind === 'answer' && this.sealedAnswers.length === after.open.question.asked.length;
    return kind === 'close' || areAllIn ? this.sealedAnswers.splice(0) : [];
  }

  check(before, move, refusal) {
    const { table } = this;
    const after = table.state;
    if (!refusal) checkCustody(before, after, move);
    const opened = refusal ? [] : this.opened(after, move);
    const common = [...entitled(before, null), ...this.lyingOpen, ...opened];
    if (!refusal && move.answer?.card === 0) common.push(...secretsIn(move.answer.label));
    for (const secret of [...common, ...entitled(after, null)]) this.revealed.add(secret);
    const lying = secretsIn([after.open.decks, after.open.question]);
    this.lyingOpen = lying.filter((secret) => common.includes(secret));

    for (const viewer of refusal ? [move.seat] : [null, ...after.seats]) {
      const now = [...entitled(after, viewer), ...this.lyingOpen, ...(this.answers[viewer] ?? [])];
      const earlier = before.seats.includes(viewer) ? entitled(before, viewer) : [];
      const seen = table.seen(viewer);
      const standing = [seen, viewer && table.prompts(viewer), openTable.describe(seen, nameOf)];
      this.expectOnly(now, refusal?.message ?? standing, viewer, move);
      if (refusal) return;
      const passing = [...now, ...earlier, ...common, ...this.shown(before, move, viewer)];
      const { told } = table.told(viewer);
      this.expectOnly(passing, told, viewer, move);
      if (move.kind !== 'roll-table' && told.some(({ draws }) => draws)) {
        fail(`${viewer} is shown the draws of ${move.kind}.`);
      }
    }
  }

  expectOnly(allowed, data, viewer, { seat, kind }) {
    const leaked = secretsIn(data).find((secret) => !allowed.includes(secret));
    if (leaked) fail(`After ${kind} by ${seat}, ${viewer ?? 'a spectator'} learns ${leaked}.`);
  }
}

function playOut({ players, gm, withKit, moves }, made) {
  const table = recorded(
    { players, gm: gm || players === 0, ...(withKit && { kit: KIT }) },
    moves.length,
  );
  const watcher = new Watcher(table);
  let words = 0;
  watcher.check(table.state, { kind: 'start' });
  for (const [kind, seed] of moves) {
    const random = seededRandom(seed);
    const before = table.state;
    const move = { seat: pick(random, before.seats), kind };
    try {
      if (kind === 'join') table.seat(nextSeat(openTable, before));
      else if (kind === 'join as GM') table.seat('gm');
      else {
        move.answer = randomAnswer(table, move.seat, kind, random, () => `word${words++}x`);
        table.move(move.seat, kind, move.answer);
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      watcher.check(before, move, error);
      continue;
    }
    made.add(kind);
    watcher.check(before, move);
  }
  const before = table.state;
  const [seat] = before.seats;
  table.move(seat, 'end');
  watcher.check(before, { seat, kind: 'end' });
  return { table, revealed: watcher.revealed };
}

function checkTable(plan, made) {
  const { table, revealed } = playOut(plan, made);
  const file = table.file();
  const kit = writeKit({
    ...EMPTY_KIT,
    title: 'Saved',
    ...kitOf(table.seen(table.state.seats[0])),
  });
  const tale = storyMarkdown(openReplay(file));
  const leaked = [file, kit, tale]
    .flatMap((text) => text.match(/word\w+?x/g) ?? [])
    .find((word) => !revealed.has(word));
  if (leaked) fail(`The file, the kit or the tale has ${leaked}, which was never revealed.`);
  expect(verifyExport(file)).toMatchObject({ status: 'verified' });
  expect(readKit(kit)).toMatchObject(kitOf(table.seen(null)));
}

const OFTEN = ['add-card', 'write-card', 'draw', 'answer', 'answer', 'edit', 'give', 'reveal'];

const tables = fc.record({
  players: fc.integer({ min: 0, max: 4 }),
  gm: fc.boolean(),
  withKit: fc.constantFrom(true, true, false),
  moves: fc.array(
    fc.tuple(
      fc.noBias(fc.constantFrom(...KINDS, ...OFTEN, ...OFTEN, 'join', 'join as GM')),
      fc.noShrink(fc.noBias(fc.nat())),
    ),
    { maxLength: 120, size: 'max' },
  ),
});

/** Plays random tables, and gives the kinds of move that none of them made. */
export function checkRandomTables(numRuns, seed) {
  const made = new Set();
  fc.assert(
    fc.property(tables, (plan) => checkTable(plan, made)),
    { numRuns, seed, endOnFailure: true, unbiased: true },
  );
  return [...KINDS, 'join', 'join as GM'].filter((kind) => !made.has(kind));
}
