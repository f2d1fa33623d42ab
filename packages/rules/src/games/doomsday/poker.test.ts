import fc from 'fast-check';
import { compareHands, rankHand } from '../../index.js';
import { DECK } from './cards.js';
import { handName } from './hand-names.js';
import { CATEGORIES } from './poker.js';
import { cards } from './testing/position.js';

test('all 2,598,960 five-card hands fall into the known numbers of each category', () => {
  const counts = Object.fromEntries(CATEGORIES.map((category) => [category, 0]));
  const hand = [];
  const deal = (place, from) => {
    if (place === 5) return counts[rankHand(hand).category]++;
    for (let next = from; next < 52; next++) {
      hand[place] = DECK[next];
      deal(place + 1, next + 1);
    }
  };
  deal(0, 0);
  expect(counts).toEqual({
    'high-card': 1_302_540,
    pair: 1_098_240,
    'two-pair': 123_552,
    'three-of-a-kind': 54_912,
    straight: 10_200,
    flush: 5_108,
    'full-house': 3_744,
    'four-of-a-kind': 624,
    'straight-flush': 40,
  });
});

/** The textbook score of five cards or fewer, sharing nothing with `rankHand`. */
function score(five) {
  const ranks = five.map((card) => '23456789TJQKA'.indexOf(card[0]) + 2);
  const copies = (rank) => ranks.filter((each) => each === rank).length;
  let order = ranks.toSorted((a, b) => copies(b) - copies(a) || b - a);
  const shape = [...new Set(order)].map(copies).join('');
  if (order.join() === '14,5,4,3,2') order = [5, 4, 3, 2, 1];
  const straight = shape === '11111' && order[0] - order[4] === 4;
  const flush = five.length === 5 && five.every((card) => card[1] === five[0][1]);
  const category = [
    true,
    shape.startsWith('2'),
    shape.startsWith('22'),
    shape.startsWith('3'),
    straight,
    flush,
    shape === '32',
    shape.startsWith('4'),
    straight && flush,
  ].lastIndexOf(true);
  return [0, 1, 2, 3, 4].reduce((total, place) => total * 15 + (order[place] ?? 0), category);
}

function bruteForce(hand, chosen = []) {
  if (chosen.length + hand.length <= 5) return score([...chosen, ...hand]);
  if (chosen.length === 5) return score(chosen);
  const [first, ...rest] = hand;
  return Math.max(bruteForce(rest, [...chosen, first]), bruteForce(rest, chosen));
}

/** Small decks make the rare categories, and ties, common. */
const deck = fc.constantFrom(/./, /[A2-6]/, /[AKQJT]/, /[CD]/, /[A2-7][HS]/).map((pattern) => {
  return DECK.filter((card) => pattern.test(card));
});
const handFrom = (from, minLength, maxLength) =>
  fc.shuffledSubarray(from, { minLength, maxLength: Math.min(maxLength, from.length) });

test.each([
  { fewest: 1, most: 9, numRuns: 1500 },
  { fewest: 10, most: 14, numRuns: 40 },
])('hands of $fewest to $most agree with trying every five', ({ fewest, most, numRuns }) => {
  const two = deck.chain((from) => fc.tuple(...Array(2).fill(handFrom(from, fewest, most))));
  const property = fc.property(two, ([a, b]) => {
    const { category, best } = rankHand(a);
    const top = bruteForce(a);
    expect(category).toBe(CATEGORIES[Math.floor(top / 15 ** 5)]);
    expect(score(best)).toBe(top);
    expect(a).toEqual(expect.arrayContaining([...best]));
    expect(Math.sign(compareHands(a, b))).toBe(Math.sign(top - bruteForce(b)));
  });
  fc.assert(property, { seed: 52, numRuns });
});

test('a pile as large as the GM’s agrees with trying every five', () => {
  const property = fc.property(handFrom(DECK, 20, 24), (pile) => {
    expect(score(rankHand(pile).best)).toBe(bruteForce(pile));
  });
  fc.assert(property, { seed: 52, numRuns: 3 });
});

test.each([
  ['7D', 'seven high', '7D'],
  ['AS KS QS JS', 'ace high', 'AS KS QS JS'],
  ['QS KH AD 2C 3S', 'ace high', 'AD KH QS 3S 2C'],
  ['6S 6H', 'a pair of sixes', '6H 6S'],
  ['2S 2H 5C 5D 9S 9H 3C', 'two pair, nines and fives', '9H 9S 5C 5D 3C'],
  ['AS 2H 3D 4C 5S KD', 'a straight, five high', '5S 4C 3D 2H AS'],
  ['AS 2H 3D 4C 5S 6D', 'a straight, six high', '6D 5S 4C 3D 2H'],
  ['9H 8H 7H 6H 5S 2H', 'a flush, nine high', '9H 8H 7H 6H 2H'],
  ['4S 4H 4D KS KH KD', 'a full house, kings over fours', 'KD KH KS 4D 4H'],
  ['3S 3H 3D 3C', 'four threes', '3C 3D 3H 3S'],
  ['AD 2D 3D 4D 5D KD', 'a straight flush, five high', '5D 4D 3D 2D AD'],
  [DECK.join(' '), 'a royal flush', 'AS KS QS JS TS'],
])('%s is %s', (hand, name, best) => {
  const ranked = rankHand(cards(hand));
  expect([handName(ranked), ranked.best.join(' ')]).toEqual([name, best]);
});

test.each([
  ['AS KS QS JS TS', 'AC KC QC JC TC', 0],
  ['AS 2H 3D 4C 5S', '2S 3H 4D 5C 6S', -1],
  ['KS KH 2D', 'KC KD', 1],
  ['KS KH 9D 8D 7D 3C', 'KC KD 9S 8S 7S 2C', 0],
])('%s against %s is %i', (a, b, sign) => {
  expect(Math.sign(compareHands(cards(a), cards(b)))).toBe(sign);
});

test.each([
  [[], '1 to 52 cards'],
  [[...DECK, 'AS'], '1 to 52 cards'],
  ['AS KS', '1 to 52 cards'],
  [['AS', '10D'], '“10D” is not a card'],
  [['as'], 'in capitals'],
  [[null], '“null” is not a card'],
  [['AS', 'KD', 'AS'], 'has AS twice'],
])('%j is refused with the cause', (hand, cause) => {
  expect(() => rankHand(hand)).toThrow(cause);
  expect(() => compareHands(['2C'], hand)).toThrow(cause);
});

test('the hand that is passed in is left as it was', () => {
  expect(rankHand(Object.freeze(['2C', 'AS'])).best).toEqual(['AS', '2C']);
});
