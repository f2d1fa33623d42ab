import { capital } from '../../engine/index.js';
import { ACE, rankName } from './cards.js';
import { type Category, decidingPlace, rankAt, type RankedHand } from './poker.js';

/** Each category's name, and how many of its five cards make it; the rest are kickers. */
export const KINDS: Readonly<Record<Category, { name: string; made: number }>> = {
  'high-card': { name: 'a high card', made: 1 },
  pair: { name: 'a pair', made: 2 },
  'two-pair': { name: 'two pair', made: 4 },
  'three-of-a-kind': { name: 'three of a kind', made: 3 },
  straight: { name: 'a straight', made: 5 },
  flush: { name: 'a flush', made: 5 },
  'full-house': { name: 'a full house', made: 5 },
  'four-of-a-kind': { name: 'four of a kind', made: 4 },
  'straight-flush': { name: 'a straight flush', made: 5 },
};

function plural(rank: number): string {
  return rank === 6 ? 'sixes' : `${rankName(rank)}s`;
}

/** "a full house, kings over fours". */
export function handName(hand: RankedHand): string {
  const top = rankAt(hand, 0);
  switch (hand.category) {
    case 'high-card':
      return `${rankName(top)} high`;
    case 'pair':
      return `a pair of ${plural(top)}`;
    case 'two-pair':
      return `two pair, ${plural(top)} and ${plural(rankAt(hand, 2))}`;
    case 'three-of-a-kind':
      return `three ${plural(top)}`;
    case 'straight':
    case 'flush':
      return `${KINDS[hand.category].name}, ${rankName(top)} high`;
    case 'full-house':
      return `a full house, ${plural(top)} over ${plural(rankAt(hand, 3))}`;
    case 'four-of-a-kind':
      return `four ${plural(top)}`;
    case 'straight-flush':
      return top === ACE ? 'a royal flush' : `a straight flush, ${rankName(top)} high`;
  }
}

/** Why `winner` is ahead of the next best hand. A tie can only be with the GM. */
export function whyItWins(winner: RankedHand, next: RankedHand): string {
  const { name, made } = KINDS[winner.category];
  if (winner.category !== next.category) {
    return `${capital(name)} beats ${KINDS[next.category].name}.`;
  }
  const place = decidingPlace(winner, next);
  if (place === undefined) return 'The GM only ties, and a tie goes to the cult.';
  const [high, low] = [rankAt(winner, place), rankAt(next, place)];
  if (place >= made) {
    const beaten = low === 0 ? 'a missing card' : `the ${rankName(low)}`;
    return `Both have ${handName(winner)}, so a kicker decides: the ${rankName(high)} beats ${beaten}.`;
  }
  const singly = ['high-card', 'straight', 'flush', 'straight-flush'].includes(winner.category);
  return singly
    ? `Both have ${name}, and the ${rankName(high)} beats the ${rankName(low)}.`
    : `Both have ${name}, and ${plural(high)} beat ${plural(low)}.`;
}
