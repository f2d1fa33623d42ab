import { type Card, DECK, placeOf, RANKS, SUITS } from '../cards.js';
import type { Category } from '../poker.js';

/** Indexed by place in the deck: the chance of holding each card at the showdown. */
type Holding = readonly number[];

const BY_RANK = RANKS.map((_, row) => SUITS.map((_, column) => row * SUITS.length + column));
const BY_SUIT = SUITS.map((_, column) => RANKS.map((_, row) => row * SUITS.length + column));
/** The ranks of each straight, as rows of `BY_RANK`, from the highest down to 5-4-3-2-A. */
const RUNS = RANKS.slice(0, 10).map((_, top) =>
  [0, 1, 2, 3, 4].map((step) => (top + step) % RANKS.length),
);
const SUITED_RUNS = RUNS.map((rows) =>
  SUITS.map((_, column) => rows.map((row) => row * SUITS.length + column)),
);

function allOf(places: readonly number[], chances: Holding): number {
  let all = 1;
  for (const place of places) all *= chances[place] ?? 0;
  return all;
}

/** The chance that any of `items` comes off. */
function anyOf<Item>(items: readonly Item[], chanceOf: (item: Item) => number): number {
  let none = 1;
  for (const item of items) none *= 1 - chanceOf(item);
  return 1 - none;
}

/** The chances of holding at least one, two, three, four and five of some cards. */
function atLeast(places: readonly number[], holding: Holding): Sets {
  let [one, two, three, four, five] = [0, 0, 0, 0, 0];
  for (const place of places) {
    const chance = holding[place] ?? 0;
    five += (four - five) * chance;
    four += (three - four) * chance;
    three += (two - three) * chance;
    two += (one - two) * chance;
    one += (1 - one) * chance;
  }
  return { one, two, three, four, five };
}

type Sets = Readonly<Record<'one' | 'two' | 'three' | 'four' | 'five', number>>;

/** Each category, best first, and how many rungs it has: one for each top rank that tells. */
const RUNGS: readonly (readonly [Category, number])[] = [
  ['straight-flush', RUNS.length],
  ['four-of-a-kind', RANKS.length],
  ['full-house', RANKS.length],
  ['flush', 1],
  ['straight', RUNS.length],
  ['three-of-a-kind', RANKS.length],
  ['two-pair', RANKS.length],
  ['pair', RANKS.length],
  ['high-card', 1],
];

/** The category of each rung of a ladder that runs from the royal flush down to a high card. */
export const LADDER = RUNGS.flatMap(([category, rungs]) => Array<Category>(rungs).fill(category));

/**
 * The chance that a hand ends on each rung of the ladder. It is an estimate, which ignores kickers
 * and treats draws as independent.
 */
export type Prospects = readonly number[];

/** The prospects of `held`, after `draws` more cards from among `unseen`. */
export function prospects(
  held: readonly Card[],
  unseen: readonly Card[],
  draws: number,
): Prospects {
  const holding = Array<number>(DECK.length).fill(0);
  for (const card of unseen) holding[placeOf(card)] = Math.min(1, draws / unseen.length);
  for (const card of held) holding[placeOf(card)] = 1;
  const ranks = BY_RANK.map((places) => atLeast(places, holding));
  const singles = ranks.map(({ one }) => one);

  const ladder: number[] = [];
  let nothingBetter = 1;
  const rung = (chance: number): void => {
    ladder.push(nothingBetter * chance);
    nothingBetter *= 1 - chance;
  };
  for (const runs of SUITED_RUNS) rung(anyOf(runs, (run) => allOf(run, holding)));
  for (const { four } of ranks) rung(four);
  for (const rank of ranks)
    rung(rank.three * anyOf(ranks, (pair) => (pair === rank ? 0 : pair.two)));
  rung(anyOf(BY_SUIT, (places) => atLeast(places, holding).five));
  for (const run of RUNS) rung(allOf(run, singles));
  for (const { three } of ranks) rung(three);
  ranks.forEach(({ two }, row) => rung(two * anyOf(ranks.slice(row + 1), (pair) => pair.two)));
  for (const { two } of ranks) rung(two);
  rung(1);
  return ladder;
}

/** For each rung, the chance that a hand on it beats `rival`. The same rung is half a win. */
function beating(rival: Prospects): number[] {
  let lower = 1;
  return rival.map((chance) => {
    lower -= chance;
    return Math.max(0, lower) + chance / 2;
  });
}

/** For each rung, the chance that a hand on it beats every one of `rivals`. */
export function beatingAll(rivals: readonly Prospects[]): number[] {
  return rivals.map(beating).reduce((a, b) => a.map((chance, rung) => chance * (b[rung] ?? 0)));
}

/** The chance of winning, given `beatingAll` of the rivals. */
export function winning(hand: Prospects, beaten: readonly number[]): number {
  return hand.reduce((sum, chance, rung) => sum + chance * (beaten[rung] ?? 0), 0);
}
