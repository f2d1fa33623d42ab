import {
  GM,
  must,
  rotated,
  type SeatId,
  total,
  translate,
  wordings,
} from '../../../engine/index.js';
import { type Card, DECK, rankOf, suitOf, SUITS } from '../cards.js';
import type { Result } from '../challenge.js';
import type { Open, Own } from '../state.js';
import { DOWNFALLS, HORRORS } from './endings.js';
import { OBSTACLES } from './obstacles.js';

const WRITTEN = SUITS.flatMap((suit) =>
  OBSTACLES[suit].map(([title, pitch, won, lost], index) => ({
    suit,
    rank: index + 2,
    title,
    pitch,
    won,
    lost,
  })),
);

/** Enough that the one which is told hints at the rank, and does not name it. */
const CONSIDERED = 5;

/** How many a human GM is offered, while there are enough to last the game. */
const OFFERED = 3;

type Written = (typeof WRITTEN)[number];

/** The number of the written obstacle that a GM's line tells, if it tells one in any language. */
export function obstacleTold(line: string): number | undefined {
  const found = WRITTEN.findIndex(({ pitch }) =>
    wordings(pitch).some((told) => line.includes(told)),
  );
  return found < 0 ? undefined : found;
}

export function obstacleTitle(number: number | undefined): string | undefined {
  const written = WRITTEN[number ?? -1];
  return written && translate(written.title);
}

/** A card to suggest obstacles for where the GM may not peek. It has nothing to do with the real one. */
export function anyCard({
  challenge,
  pile,
  players,
}: Pick<Open, 'challenge' | 'pile' | 'players'>): Card {
  const place = 19 * (challenge + players.length) + total(pile, rankOf);
  return must(DECK[place % DECK.length], 'a card');
}

/** Those that fit a card best: those of its suit, nearest in rank first. */
function fitting(among: readonly Written[], card: Card, most: number): Written[] {
  const suited = among.filter(({ suit }) => suit === suitOf(card));
  return (suited.length > 0 ? suited : among)
    .toSorted((a, b) => Math.abs(a.rank - rankOf(card)) - Math.abs(b.rank - rankOf(card)))
    .slice(0, most);
}

/** The untold obstacles that the automatic GM chooses among. */
export function pitches(own: Own, card: Card): string[] {
  const untold = WRITTEN.filter((_, number) => !own.obstacles.includes(number));
  return fitting(untold, card, CONSIDERED).map(({ pitch }) => translate(pitch));
}

/**
 * What Suggest offers now. A GM may have read any earlier offer aloud, or reworded it, so none is
 * made twice: they are found by going through the earlier challenges again.
 */
export function freshPitches({ decks, pile, players, peek }: Open, own: Own): string[] {
  let fresh: readonly Written[] = WRITTEN;
  let offered: Written[] = [];
  for (const [index, deck] of decks.entries()) {
    const peeked = peek ? (pile[index] ?? own.faceDown) : null;
    const card = peeked ?? anyCard({ challenge: index + 1, pile: pile.slice(0, index), players });
    // Each card in the deck may yet be a challenge, so one obstacle is kept back for each.
    offered = fitting(fresh, card, Math.max(1, Math.min(OFFERED, fresh.length - deck)));
    const spent = [...offered, WRITTEN[own.obstacles[index] ?? -1]];
    fresh = fresh.filter((each) => !spent.includes(each));
  }
  return offered.map(({ pitch }) => translate(pitch));
}

/** An obstacle ends well if at least half of the cult succeeds. */
export function endsWell(results: readonly Result[]): boolean {
  return results.filter((result) => result === 'failure').length * 2 <= results.length;
}

/** How this challenge's obstacle ends, if it is a written one. */
export function aftermaths(own: Own, results: readonly Result[]): string[] {
  const written = WRITTEN[own.obstacles.at(-1) ?? -1];
  return written ? [translate(endsWell(results) ? written.won : written.lost)] : [];
}

/** Every ending for a winner. Cultists who summon together each start from a different one. */
export function lastWords({ players, discards }: Open, seat: SeatId): string[] {
  const endings = (seat === GM ? DOWNFALLS : HORRORS).map((ending) => translate(ending));
  return rotated(endings, total(discards, rankOf) + players.indexOf(seat) + 1);
}
