import { Refusal } from '../../engine/index.js';
import { ACE, type Card, DECK, isCard, rankOf, sorted, type Suit, suitOf, SUITS } from './cards.js';

/** From the worst to the best. */
export const CATEGORIES = [
  'high-card',
  'pair',
  'two-pair',
  'three-of-a-kind',
  'straight',
  'flush',
  'full-house',
  'four-of-a-kind',
  'straight-flush',
] as const;

export type Category = (typeof CATEGORIES)[number];

export interface RankedHand {
  readonly category: Category;
  /** The best five cards, or all of fewer, in the order in which they break ties. */
  readonly best: readonly Card[];
}

function checkHand(cards: readonly unknown[]): Card[] {
  if (!Array.isArray(cards) || cards.length < 1 || cards.length > DECK.length) {
    throw new Refusal('bad-hand', 'A hand is a list of 1 to 52 cards, such as ["AS", "TD", "2C"].');
  }
  const hand: Card[] = [];
  for (const card of cards) {
    if (!isCard(card)) {
      throw new Refusal(
        'bad-card',
        `“${String(card).slice(0, 20)}” is not a card: write a rank (2 to 9, T, J, Q, K or A) ` +
          'and then a suit (C, D, H or S), in capitals, as in AS or TD.',
      );
    }
    if (hand.includes(card)) throw new Refusal('bad-hand', `The hand has ${card} twice.`);
    hand.push(card);
  }
  return hand;
}

/** Sorted cards, split into runs of one rank. */
function byRank(cards: readonly Card[]): Card[][] {
  const groups: Card[][] = [];
  let group: Card[] = [];
  let last = 0;
  for (const card of cards) {
    const rank = rankOf(card);
    if (rank !== last) groups.push((group = []));
    group.push(card);
    last = rank;
  }
  return groups;
}

/** The cards of each suit that has five or more. */
function flushesIn(cards: readonly Card[]): Card[][] {
  const suits: Record<Suit, Card[]> = { C: [], D: [], H: [], S: [] };
  for (const card of cards) suits[suitOf(card)].push(card);
  return SUITS.map((suit) => suits[suit]).filter(({ length }) => length >= 5);
}

/** The highest five in a row among sorted cards. An ace also counts below the two. */
function straightIn(cards: readonly Card[]): Card[] | undefined {
  let run: Card[] = [];
  let last = 0;
  for (const card of cards) {
    const rank = rankOf(card);
    if (rank === last) continue;
    if (rank !== last - 1) run = [];
    run.push(card);
    last = rank;
    if (run.length === 5) return run;
  }
  const [top] = cards;
  return run.length === 4 && last === 2 && top && rankOf(top) === ACE ? [...run, top] : undefined;
}

/** Only the ranks of `best` count: suits never break ties, and a missing kicker is below a two. */
export function compareRanked(a: RankedHand, b: RankedHand): number {
  const categories = CATEGORIES.indexOf(a.category) - CATEGORIES.indexOf(b.category);
  if (categories !== 0) return categories;
  const at = decidingPlace(a, b);
  return at === undefined ? 0 : rankAt(a, at) - rankAt(b, at);
}

export function rankAt({ best }: RankedHand, place: number): number {
  const card = best[place];
  return card ? rankOf(card) : 0;
}

/** The first of the five places at which two hands differ in rank. */
export function decidingPlace(a: RankedHand, b: RankedHand): number | undefined {
  return [0, 1, 2, 3, 4].find((place) => rankAt(a, place) !== rankAt(b, place));
}

function highest(category: Category, fives: (Card[] | undefined)[]): RankedHand | undefined {
  const hands = fives.filter((best) => best !== undefined).map((best) => ({ category, best }));
  return hands.sort(compareRanked).at(-1);
}

/** The best poker hand among 1 to 52 cards, written as `'AS'`, `'TD'`, `'2C'`. */
export function rankHand(hand: readonly string[]): RankedHand {
  const cards = sorted(checkHand(hand));
  const groups = byRank(cards);
  const flushes = flushesIn(cards);

  /** The highest set of each size, topped up with the highest of the other cards. */
  function sets(category: Category, ...sizes: number[]): RankedHand | undefined {
    const made: Card[] = [];
    let rest = groups;
    for (const size of sizes) {
      const group = rest.find(({ length }) => length >= size);
      if (!group) return undefined;
      made.push(...group.slice(0, size));
      rest = rest.filter((other) => other !== group);
    }
    return { category, best: made.concat(...rest).slice(0, 5) };
  }

  const topFive = (some: Card[]): Card[] => some.slice(0, 5);
  return (
    highest('straight-flush', flushes.map(straightIn)) ??
    sets('four-of-a-kind', 4) ??
    sets('full-house', 3, 2) ??
    highest('flush', flushes.map(topFive)) ??
    highest('straight', [straightIn(cards)]) ??
    sets('three-of-a-kind', 3) ??
    sets('two-pair', 2, 2) ??
    sets('pair', 2) ?? { category: 'high-card', best: topFive(cards) }
  );
}

/** Negative if `a` loses to `b`, zero for a tie, positive if it wins. */
export function compareHands(a: readonly string[], b: readonly string[]): number {
  return compareRanked(rankHand(a), rankHand(b));
}
