// A game's plain cards as the things that a `CardTable` draws.
import type { Card, SeatId, Section } from '@tiny-tables/rules/engine/index';
import { t } from '@tiny-tables/rules/engine/messages';
import { lookOf, svgUrl } from '@tiny-tables/rules/record/story-speakers';
import type { IndexCard, Line, Seat, Tabletop } from '../stage/cards/tabletop.js';
import type { Frame } from '../stage/contract.js';
import { standingOf } from './standing.js';

export type CardSection = Section & { readonly card: Card };

/** By key. With all secrets open, a seat's secret card takes the place of the back that others see. */
export function cardsIn(sections: readonly Section[]): Map<string, CardSection> {
  const cards = new Map<string, CardSection>();
  for (const { card, ...section } of sections) {
    if (!card) continue;
    const isTaken = (key: string): boolean =>
      cards.has(key) && !(card.secret && cards.get(key)?.card.faceDown);
    let key = `card ${card.id}`;
    for (let copy = 2; isTaken(key); copy++) key = `card ${card.id} ${copy}`;
    cards.set(key, { ...section, card });
  }
  return cards;
}

function indexCard(key: string, card: Card, { names }: Frame): IndexCard {
  const { title, text, counters = [], owner, faceDown, secret } = card;
  const lines = counters.map(({ look = 'number', ...counter }, index): Line => ({
    ...counter,
    kind: 'counter',
    key: `${index}`,
    look,
  }));
  return {
    kind: 'index',
    key,
    title,
    note: owner && names(owner) !== title ? names(owner) : undefined,
    colour: owner && lookOf({ by: owner, speaker: '' }).colour.light,
    lines: text ? [{ kind: 'text', label: '', text }, ...lines] : lines,
    secrecy: secret ? t('Secret') : undefined,
    faceDown,
  };
}

function seatOf(seat: SeatId, frame: Frame): Seat {
  const name = frame.names(seat);
  const portrait = svgUrl(lookOf({ by: seat, speaker: name }).face);
  const standing = standingOf(seat, frame);
  return { kind: 'seat', key: seat, name, portrait, hand: 0, hasMarker: false, standing };
}

export function tabletopOf(
  seats: readonly SeatId[],
  cards: ReadonlyMap<string, CardSection>,
  frame: Frame,
): Tabletop {
  const things = [...cards].map(([key, { card }]) => indexCard(key, card, frame));
  return {
    seats: seats.map((seat) => seatOf(seat, frame)),
    groups: [{ key: 'cards', title: t('Cards'), untitled: true, things }],
  };
}
