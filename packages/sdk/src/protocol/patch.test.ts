import fc from 'fast-check';
import { diff, patched } from './patch.js';

test.each([
  [{ hp: 3, at: 'A1' }, { hp: 2, at: 'A1' }, { hp: 2 }],
  [{ pick: 'lotus' }, { pick: null }, { pick: null }],
  [{ ants: [{ hp: 3 }, { hp: 3 }] }, { ants: [{ hp: 3 }, { hp: 0 }] }, { ants: { 1: { hp: 0 } } }],
  [{ hand: ['AS'] }, { hand: ['AS', '2C'] }, { hand: { 1: '2C' } }],
  [{ hand: [] }, { hand: ['AS'] }, { hand: [['AS']] }],
  [{ hand: ['AS', '2C'] }, { hand: ['AS'] }, { hand: [['AS']] }],
  [{ duel: null }, { duel: { rerolls: 2 } }, { duel: [{ rerolls: 2 }] }],
  [{ hand: ['AS'] }, { hand: ['AS'] }, undefined],
])('%j becomes %j by %j', (before, after, patch) => {
  expect(diff(before, after)).toEqual(patch);
});

test('with cuts, a list that loses one run of items is not sent again', () => {
  const cards = ['a', 'b', 'c', 'd'].map((title) => ({ title }));
  expect(diff({ cards }, { cards: cards.toSpliced(1, 2) }, true)).toEqual({ cards: [1, 2] });
  expect(diff(cards, [cards[1], cards[3]], true)).toEqual([[cards[1], cards[3]]]);
});

test('a patch turns any JSON into any other, and leaves the first as it was', () => {
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, '', 'a', true, null),
      fc.array(tie('json'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom('a', 'b', '0'), tie('json'), { noNullPrototype: true }),
    ),
  }));
  const property = fc.property(json, json, fc.boolean(), (before, after, cuts) => {
    const text = JSON.stringify(before);
    expect(patched(before, diff(before, after, cuts))).toEqual(after);
    expect(JSON.stringify(before)).toBe(text);
  });
  fc.assert(property, { seed: 1, numRuns: 2_000 });
});
