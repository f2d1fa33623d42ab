import {
  capital,
  GM,
  list,
  type Names,
  type SeatId,
  type Section,
  type Seen,
  t,
  withFullStop,
} from '../../engine/index.js';
import {
  type Card,
  cardLabel,
  cardList,
  rankName,
  rankOf,
  sorted,
  suitName,
  suitOf,
  SUITS,
  theCard,
  without,
} from './cards.js';
import { handName } from './hand-names.js';
import { knownCards, unseenCards, witnesses } from './knowledge.js';
import { attemptText, fortune, showdownText, verdictText } from './narrate.js';
import { rankHand } from './poker.js';
import { type Doomsday, handOf, isFaceDown, mustDiscard, type Open, type Own } from './state.js';

/** A line for each suit, which is quicker to hear than a list of cards. */
function bySuit(cards: readonly Card[]): string[] {
  return SUITS.flatMap((suit) => {
    const ranks = sorted(cards.filter((card) => suitOf(card) === suit)).map(rankOf);
    if (ranks.length === 0) return [];
    return capital(
      t('{suit}: {ranks}.', { suit: suitName(suit), ranks: list(ranks.map(rankName)) }),
    );
  });
}

export function lastChallenge(open: Open, names: Names): string[] {
  const against = open.pile.at(-1);
  return open.players.flatMap((seat) => {
    const attempt = open.attempts[seat];
    return attempt && against ? [attemptText(seat, attempt.card, against, names)] : [];
  });
}

function cultist(open: Open, seat: SeatId): string[] {
  const { count: held, known } = handOf(open, seat);
  const revealed = open.revealed[seat];
  const lines = [t('Holds {held, plural, one {# card} other {# cards}}.', { held })];
  if (known.length > 0) lines.push(t('Everyone has seen {cards}.', { cards: cardList(known) }));
  if (revealed) lines.push(t('Has revealed {card}.', { card: theCard(revealed) }));
  if (mustDiscard(open, seat)) lines.push(t('Must discard one.'));
  return lines;
}

function table(open: Open, names: Names): Section[] {
  const { challenge, deck, pile, discards } = open;
  const last = pile.at(-1);
  const card =
    isFaceDown(open) || !last
      ? t('The challenge card is face down.')
      : t('The challenge card is {card}.', { card: theCard(last) });
  const sections = [
    {
      title: t('Challenge {challenge}', { challenge }),
      lines: [card, t('The deck has {deck, plural, one {# card} other {# cards}}.', { deck })],
    },
    ...open.players.map((seat) => ({ title: names(seat), lines: cultist(open, seat) })),
  ];
  if (last) {
    const best = t('Its best hand is {hand}.', { hand: handName(rankHand(pile)) });
    sections.push(
      { title: t('Against {card}', { card: theCard(last) }), lines: lastChallenge(open, names) },
      { title: t('The GM’s pile'), lines: [best, ...bySuit(pile)] },
    );
  }
  if (discards.length > 0) sections.push({ title: t('Discards'), lines: bySuit(discards) });
  return sections;
}

function ownHand(open: Open, own: Own, seat: SeatId, names: Names): string[] {
  const cards = own.hand.map((card) => {
    const seenBy = witnesses(open, own, seat, card);
    const label = cardLabel(card);
    if (seenBy === 'all') return t('{card}, seen by everyone.', { card: label });
    return seenBy.length > 0
      ? t('{card}, seen by {people}.', { card: label, people: list(seenBy.map(names)) })
      : withFullStop(label);
  });
  return [t('Your best hand is {hand}.', { hand: handName(rankHand(own.hand)) }), ...cards];
}

function secrets(seen: Seen<Doomsday>, names: Names): Section[] {
  const { open, own, seat } = seen;
  if (!own || !seat) return [];
  const shown = open.players.flatMap((holder) => {
    const cards = without(knownCards(seen, holder), handOf(open, holder).known);
    return holder !== seat && cards.length > 0
      ? t('{holder} holds {cards}.', { holder: names(holder), cards: cardList(cards) })
      : [];
  });
  const sections = [
    { title: t('The face-down card'), lines: own.faceDown ? [cardLabel(own.faceDown)] : [] },
    { title: t('Your hand'), lines: seat === GM ? [] : ownHand(open, own, seat, names) },
    { title: t('Shown to you'), lines: shown },
  ];
  return sections
    .filter(({ lines }) => lines.length > 0)
    .map((each) => ({ ...each, secret: true }));
}

export function describe(seen: Seen<Doomsday>, names: Names): Section[] {
  const { open } = seen;
  if (open.verdict) {
    const hands = open.players.map((seat) => showdownText(seat, handOf(open, seat).known, names));
    const lines = [
      fortune(open.verdict, seen.seat) ?? [],
      verdictText(open.verdict, names),
      hands,
      showdownText(GM, open.pile, names),
    ].flat();
    return [{ title: t('The apocalypse'), lines }];
  }
  // What a seat has not seen gives away what it has.
  const unseen = { title: t('Cards you have not seen'), lines: bySuit(unseenCards(seen)) };
  return [
    ...table(open, names),
    ...secrets(seen, names),
    ...(open.tracker && unseen.lines.length > 0 ? [{ ...unseen, secret: seen.seat !== null }] : []),
  ];
}
