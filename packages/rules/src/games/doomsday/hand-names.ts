import { capital, msg, must, t, translate } from '../../engine/index.js';
import { ACE, rankName } from './cards.js';
import { type Category, decidingPlace, rankAt, type RankedHand } from './poker.js';

/** Each category's name, and how many of its five cards make it; the rest are kickers. */
export const KINDS: Readonly<Record<Category, { name: string; made: number }>> = {
  'high-card': { name: msg('poker^a high card'), made: 1 },
  pair: { name: msg('poker^a pair'), made: 2 },
  'two-pair': { name: msg('poker^two pair'), made: 4 },
  'three-of-a-kind': { name: msg('poker^three of a kind'), made: 3 },
  straight: { name: msg('poker^a straight'), made: 5 },
  flush: { name: msg('poker^a flush'), made: 5 },
  'full-house': { name: msg('poker^a full house'), made: 5 },
  'four-of-a-kind': { name: msg('poker^four of a kind'), made: 4 },
  'straight-flush': { name: msg('poker^a straight flush'), made: 5 },
};

// prettier-ignore
const PLURALS = [
  msg('twos'), msg('threes'), msg('fours'), msg('fives'), msg('sixes'), msg('sevens'), msg('eights'),
  msg('nines'), msg('tens'), msg('jacks'), msg('queens'), msg('kings'), msg('aces'),
];

function plural(rank: number): string {
  return translate(must(PLURALS[rank - 2], 'a rank'));
}

/** "a full house". */
export function kindName(category: Category): string {
  return translate(KINDS[category].name);
}

/** "a full house, kings over fours". The top rank's `number` is for words that must agree with it. */
export function handName(hand: RankedHand): string {
  const number = rankAt(hand, 0);
  const [rank, ranks] = [rankName(number), plural(number)];
  switch (hand.category) {
    case 'high-card':
      return t('{rank} high', { rank, number });
    case 'pair':
      return t('a pair of {ranks}', { ranks });
    case 'two-pair':
      return t('two pair, {ranks} and {others}', { ranks, others: plural(rankAt(hand, 2)) });
    case 'three-of-a-kind':
      return t('three {ranks}', { ranks });
    case 'straight':
      return t('a straight, {rank} high', { rank, number });
    case 'flush':
      return t('a flush, {rank} high', { rank, number });
    case 'full-house':
      return t('a full house, {ranks} over {others}', { ranks, others: plural(rankAt(hand, 3)) });
    case 'four-of-a-kind':
      return t('four {ranks}', { ranks });
    case 'straight-flush':
      return number === ACE
        ? t('a royal flush')
        : t('a straight flush, {rank} high', { rank, number });
  }
}

/** Why `winner` is ahead of the next best hand. A tie can only be with the GM. */
export function whyItWins(winner: RankedHand, next: RankedHand): string {
  const kind = kindName(winner.category);
  if (winner.category !== next.category) {
    return capital(t('{kind} beats {other}.', { kind, other: kindName(next.category) }));
  }
  const place = decidingPlace(winner, next);
  if (place === undefined) return t('The GM only ties, and a tie goes to the cult.');
  const [high, low] = [rankAt(winner, place), rankAt(next, place)];
  if (place >= KINDS[winner.category].made) {
    const kicker = { hand: handName(winner), high: rankName(high) };
    return low === 0
      ? t('Both have {hand}, so a kicker decides: the {high} beats a missing card.', kicker)
      : t('Both have {hand}, so a kicker decides: the {high} beats the {low}.', {
          ...kicker,
          low: rankName(low),
        });
  }
  const singly = ['high-card', 'straight', 'flush', 'straight-flush'].includes(winner.category);
  return singly
    ? t('Both have {kind}, and the {high} beats the {low}.', {
        kind,
        high: rankName(high),
        low: rankName(low),
      })
    : t('Both have {kind}, and {high} beat {low}.', { kind, high: plural(high), low: plural(low) });
}
