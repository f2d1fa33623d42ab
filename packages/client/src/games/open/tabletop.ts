import type { SeatId } from '@tiny-tables/rules/engine/index';
import { t } from '@tiny-tables/rules/engine/messages';
import { itemAt } from '@tiny-tables/rules/games/open/shelf';
import type { OwnLayer } from '@tiny-tables/rules/games/open/state';
import { cardsOf, handOf, type SeenCard } from '@tiny-tables/rules/games/open/view';
import { lookOf, svgUrl } from '@tiny-tables/rules/record/story-speakers';
import type { Group, IndexCard, Seat, Tabletop } from '../../stage/cards/tabletop.js';
import { cardsHeld, seatsOf } from './seats.js';
import {
  indexCard,
  type OpenFrame,
  piles,
  playingCard,
  questionCard,
  randomTable,
  secretRoll,
} from './things.js';

/** The viewer's own layer or, in a replay with all secrets open, every seat's. */
export function layersOf({ view, secrets }: OpenFrame): { seat: SeatId; own: OwnLayer }[] {
  return seatsOf(view.open).flatMap((seat) => {
    const own = secrets?.[seat] ?? (seat === view.seat && view.own);
    return own ? { seat, own } : [];
  });
}

/** Every card that the viewer knows of, on the table or in a hand. */
export function cardsIn(frame: OpenFrame): SeenCard[] {
  const layers = layersOf(frame);
  const lying = cardsOf(frame.view).map((card) => {
    const face = layers.map(({ own }) => itemAt(own.faces, card.id)).find(Boolean);
    return face ? { ...card, face } : card;
  });
  return [...lying, ...layers.flatMap((layer) => handOf({ ...frame.view, ...layer }))];
}

/** Written cards stay in the order in which they came. */
function bySuit(one: SeenCard, other: SeenCard): number {
  const [a, b] = [one.face?.pip, other.face?.pip];
  if (!a || !b) return Number(!b) - Number(!a);
  return a.suit.localeCompare(b.suit, 'en') || a.rank - b.rank;
}

function seatOf(seat: SeatId, { view: { open }, names }: OpenFrame): Seat {
  const name = names(seat);
  const portrait = svgUrl(lookOf({ by: seat, speaker: name }).face);
  const hand = cardsHeld(open, seat);
  return { kind: 'seat', key: seat, name, portrait, hand, hasMarker: open.marker === seat };
}

/** The viewer's cards come first, then what is in the middle, then each other seat's, the sealed last. */
function indexCards(cards: readonly SeenCard[], frame: OpenFrame, counts: boolean): Group {
  const { seat, open } = frame.view;
  const of = (owner: SeatId | null): IndexCard[] =>
    cards
      .filter((card) => card.deck === null && card.owner === owner)
      .map((card) => indexCard(card, frame, counts && (owner === seat || owner === null)));
  const others = seatsOf(open).filter((each) => each !== seat);
  const things = [
    ...(seat === null ? [] : of(seat)),
    ...open.tables.map(randomTable),
    ...of(null),
    ...others.flatMap(of).sort((a, b) => Number(a.faceDown) - Number(b.faceDown)),
  ];
  return { key: 'cards', title: t('Cards'), untitled: true, things };
}

/** `counts` gives buttons to the counters of the viewer's cards, and of those in the middle. */
export function tabletopOf(frame: OpenFrame, counts: boolean): Tabletop {
  const { view, names } = frame;
  const { question, decks } = view.open;
  const cards = cardsIn(frame);
  const inPlay = cards.filter(({ deck, inHand }) => deck !== null && !inHand);
  const hands = layersOf(frame).map(({ seat, own }) => ({
    key: `hand ${seat}`,
    title: seat === view.seat ? t('Your hand') : t('{name}’s hand', { name: names(seat) }),
    secret: true,
    things: [
      ...cards
        .filter((card) => card.inHand && card.owner === seat)
        .sort(bySuit)
        .map((card) => playingCard(card, frame)),
      ...own.rolls.map(secretRoll),
    ],
  }));
  const asked = question ? [questionCard(question, names)] : [];
  return {
    seats: seatsOf(view.open).map((seat) => seatOf(seat, frame)),
    groups: [
      { key: 'question', title: t('Question'), untitled: true, things: asked },
      {
        key: 'decks',
        title: t('Decks'),
        untitled: true,
        things: decks.flatMap(piles),
      },
      {
        key: 'played',
        title: t('In play'),
        untitled: true,
        things: inPlay.map((card) => playingCard(card, frame)),
      },
      ...hands,
      indexCards(cards, frame, counts),
    ],
  };
}
