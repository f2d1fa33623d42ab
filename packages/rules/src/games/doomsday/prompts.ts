import {
  capital,
  type ChoiceField,
  GM,
  lineField,
  list,
  type Move,
  msg,
  type Names,
  type Option,
  type Prompt,
  prompt,
  sentences,
  t,
  TOLD_ALOUD,
  translate,
} from '../../engine/index.js';
import { type Card, cardLabel, meansOf, suitOf, without } from './cards.js';
import { handName } from './hand-names.js';
import { witnesses } from './knowledge.js';
import { rankHand } from './poker.js';
import { EVERYONE, mustDiscard, resultsOf, type Seated } from './state.js';
import { aftermaths, freshPitches } from './story/pitch.js';
import { scheme } from './story/schemes.js';

const NOT_HELD = msg('You do not hold that card.');

export function prompts(seen: Seated, names: Names): Prompt[] {
  const { open, seat } = seen;
  if (open.verdict) return [];
  if (seat === GM) {
    if (open.phase === 'obstacle') return [obstacle(seen)];
    return open.outcomeDue ? [outcome(seen)] : [];
  }
  if (open.phase === 'reveal' && !open.revealed[seat]) return [reveal(seen), show(seen, names)];
  if (mustDiscard(open, seat)) return [discard(seen), show(seen, names)];
  return [show(seen, names)];
}

/** Ticking "Everyone" beside a name may be a slip, and a card cannot be unshown. */
export function objection(_: Seated, move: Move): string | undefined {
  if (move.kind !== 'show') return undefined;
  const to = move.texts('to');
  return to.includes(EVERYONE) && to.length > 1
    ? t('Show the cards either to everyone or to chosen people, not both.')
    : undefined;
}

function cardOptions(hand: readonly Card[], detail: (card: Card) => string): Option[] {
  return hand.map((card) => ({
    value: card,
    label: cardLabel(card),
    detail: detail(card),
  }));
}

function oneCard(label: string, options: Option[]): ChoiceField {
  return {
    type: 'choice',
    name: 'card',
    label,
    options,
    unlisted: translate(NOT_HELD),
    secret: true,
  };
}

function obstacle({ open, own }: Seated): Prompt {
  const who = own.faceDown
    ? t('Only you can see the face-down card.')
    : t('Nobody can see the face-down card.');
  return prompt('obstacle', open.challenge, {
    title: t('Describe what stands in the cult’s way'),
    help: sentences([who, t('Each cultist will answer it with a card of their own.')]),
    fields: [
      lineField(t('The obstacle'), freshPitches(open, own)),
      { type: 'text', kind: 'title', name: 'title', label: t('Scene title, if you like') },
    ],
    submit: t('Open the challenge'),
    submitBlank: translate(TOLD_ALOUD),
  });
}

function reveal({ open, own, seat }: Seated): Prompt {
  const schemes = [...new Set(own.hand.map(suitOf))].map((suit) => scheme(open, seat, suit));
  const options = cardOptions(own.hand, (card) => capital(meansOf(card)));
  const risk =
    own.hand.length === 1 ? t('Your only card cannot be lost.') : t('A lower card is lost.');
  return prompt('reveal', open.challenge, {
    title: t('Reveal a card'),
    help: sentences([
      t('Match or beat the face-down card. Beat it in another suit to draw.'),
      risk,
    ]),
    fields: [
      oneCard(t('Your card'), options),
      lineField(t('How its suit solves the problem'), schemes),
    ],
    submit: t('play a card^Reveal'),
  });
}

function outcome({ open, own }: Seated): Prompt {
  return prompt('outcome', open.challenge, {
    title: t('Tell what comes of it'),
    help:
      open.deck > 0
        ? t('Everyone has seen the results. Then comes the next challenge.')
        : t('Everyone has seen the results. Then comes the apocalypse.'),
    fields: [lineField(t('What comes of it'), aftermaths(own, resultsOf(open)))],
    submit: t('Tell it'),
    submitBlank: translate(TOLD_ALOUD),
  });
}

function discard({ open, own }: Seated): Prompt {
  const options = cardOptions(own.hand, (card) =>
    t('Leaves {hand}', { hand: handName(rankHand(without(own.hand, [card]))) }),
  );
  return prompt('discard', open.challenge, {
    title: t('Discard down to seven'),
    help: t(
      'Any of your eight cards may go, face up. Your best five count when the deck runs out.',
    ),
    fields: [oneCard(t('The card to lose'), options)],
    submit: t('Discard'),
  });
}

function show({ open, own, seat }: Seated, names: Names): Prompt {
  const cards = cardOptions(own.hand, (card) => {
    const seenBy = witnesses(open, own, seat, card);
    if (seenBy === 'all') return t('card^Seen by everyone');
    return seenBy.length > 0
      ? t('card^Seen by {people}', { people: list(seenBy.map(names)) })
      : t('card^Secret');
  });
  const others = ([...open.players, GM] as const).filter((other) => other !== seat);
  const audience = [
    { value: EVERYONE, label: t('Everyone'), detail: t('Spectators too') },
    ...others.map((other) => ({ value: other, label: names(other) })),
  ];
  return prompt('show', own.showings, {
    title: t('Show cards'),
    help: t(
      'A card that someone has seen in your hand cannot be the face-down one. The rest of the table learns only how many you showed, and to whom.',
    ),
    fields: [
      {
        type: 'choices',
        name: 'cards',
        label: t('Cards to show'),
        options: cards,
        min: 1,
        max: cards.length,
        unlisted: translate(NOT_HELD),
        secret: true,
      },
      {
        type: 'choices',
        name: 'to',
        label: t('Show them to'),
        options: audience,
        min: 1,
        max: audience.length,
        unlisted: t('You can show cards to the other cultists, to the GM or to everyone.'),
      },
    ],
    submit: t('show cards^Show'),
    sort: 'offered',
  });
}
