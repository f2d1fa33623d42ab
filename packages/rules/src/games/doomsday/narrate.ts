import {
  clause,
  type Gist,
  GM,
  list,
  msg,
  type Names,
  type SeatId,
  type Sentence,
  sentences,
  t,
  translate,
  type Viewer,
} from '../../engine/index.js';
import { type Card, cardList, meansOf, theCard } from './cards.js';
import { type Result, resultOf, whyResult } from './challenge.js';
import type { OpenEvent, OwnEvent } from './events.js';
import { handName, whyItWins } from './hand-names.js';
import { rankHand } from './poker.js';
import type { Verdict } from './state.js';
import { obstacleTitle } from './story/pitch.js';

const ATTEMPTS: Readonly<Record<Result, string>> = {
  exceptional: msg('Exceptional success for {name}, with {card}: {why}.'),
  basic: msg('Basic success for {name}, with {card}: {why}.'),
  failure: msg('Failure for {name}, with {card}: {why}.'),
};

export function attemptText(seat: SeatId, card: Card, against: Card, names: Names): string {
  const attempt = { name: names(seat), card: theCard(card), why: whyResult(card, against) };
  return translate(ATTEMPTS[resultOf(card, against)], attempt);
}

export function showdownText(seat: SeatId, cards: readonly Card[], names: Names): string {
  const hand = rankHand(cards);
  return t('{name} has {hand}: {cards}.', {
    name: names(seat),
    hand: handName(hand),
    cards: cardList(hand.best),
  });
}

export function verdictText({ winners, hand, next }: Verdict, names: Names): string {
  const verdict = t('{winners} {count, plural, one {wins} other {tie for the win}} with {hand}.', {
    winners: list(winners.map(names)),
    count: winners.length,
    hand: handName(hand),
  });
  return sentences([verdict, whyItWins(hand, next)]);
}

/** How it ended for whoever is looking, if they played. */
export function fortune({ winners }: Verdict, viewer: Viewer): string | undefined {
  if (viewer === null) return undefined;
  if (!winners.includes(viewer)) return t('You lose.');
  return winners.length > 1 ? t('You share the win.') : t('You win.');
}

export function endingText({ winners }: Verdict, names: Names): string {
  if (winners.includes(GM)) return t('The cult is broken, and the world goes on.');
  return t(
    '{winners} {count, plural, one {summons} other {together summon}} an eldritch horror. The world ends.',
    {
      winners: list(winners.map(names)),
      count: winners.length,
    },
  );
}

export function narrate(event: OpenEvent | OwnEvent, names: Names): Sentence | undefined {
  switch (event.type) {
    case 'dealt':
      return t('Each cultist is dealt {count} cards.', { count: event.count });
    case 'took':
      return event.cards.length > 1
        ? t('You hold {cards}.', { cards: cardList(event.cards) })
        : t('You draw {cards}.', { cards: cardList(event.cards) });
    case 'challenge-drawn': {
      const { challenge, deck } = event;
      const heading = t(
        'Challenge {challenge}: {deck, plural, =0 {the last card} one {# card left} other {# cards left}}',
        { challenge, deck },
      );
      return { heading };
    }
    case 'peeked':
      return t('The face-down card is {card}.', { card: theCard(event.card) });
    case 'challenge-opened':
      return t('The challenge is open: each cultist reveals a card.');
    case 'revealed': {
      const { seat, card } = event;
      return t('{name} reveals {card}, calling on {means}.', {
        name: names(seat),
        card: theCard(card),
        means: meansOf(card),
      });
    }
    case 'turned-up':
      return t('The challenge card is {card}.', { card: theCard(event.card) });
    case 'resolved':
      return attemptText(event.seat, event.card, event.against, names);
    case 'last-card-kept':
      return t('{name} has only that card, and so keeps it.', { name: names(event.seat) });
    case 'drew':
      return event.deck === 0
        ? t('{name} draws the last card.', { name: names(event.seat) })
        : t('{name} draws a card.', { name: names(event.seat) });
    case 'drew-nothing':
      return t('The deck is empty, so {name} draws nothing.', { name: names(event.seat) });
    case 'discarded':
      return t('{name} discards {card}.', { name: names(event.seat), card: theCard(event.card) });
    case 'shown-to-all':
      return t('{name} shows everyone {cards}.', {
        name: names(event.seat),
        cards: cardList(event.cards),
      });
    case 'shown-privately': {
      const { seat, amount, to } = event;
      return t('{name} shows {amount, plural, one {# card} other {# cards}} to {people}.', {
        name: names(seat),
        amount,
        people: list(to.map(names)),
      });
    }
    case 'showed':
      return event.to.length > 0
        ? t('You show {cards}.', { cards: cardList(event.cards) })
        : undefined;
    case 'saw':
      return t('{name} shows you {cards}.', {
        name: names(event.seat),
        cards: cardList(event.cards),
      });
    case 'apocalypse':
      return { heading: t('The apocalypse') };
    case 'laid-down':
      return showdownText(event.seat, event.cards, names);
    case 'judged':
      return verdictText(event.verdict, names);
    case 'last-word':
      return t('{name} has had the last word.', { name: names(event.seat) });
    case 'outcome-told':
    case 'gave-up':
    case 'obstacle-told':
    case 'pitched':
    case 'peek-spent':
      return undefined;
  }
}

const RESULT_CLAUSES: Readonly<Record<Result, string>> = {
  exceptional: msg('{count, plural, one {{who} triumphs} other {{who} triumph}}'),
  basic: msg('{count, plural, one {{who} succeeds} other {{who} succeed}}'),
  failure: msg('{count, plural, one {{who} fails} other {{who} fail}}'),
};

export function gist(event: OpenEvent | OwnEvent, names: Names): Gist | undefined {
  switch (event.type) {
    case 'challenge-drawn':
      return { text: t('Challenge {challenge}', { challenge: event.challenge }), unnamed: true };
    case 'challenge-opened': {
      const chapter = event.title ?? obstacleTitle(event.obstacle);
      return chapter ? { chapter } : undefined;
    }
    case 'resolved':
      return clause(names(event.seat), (who, count) =>
        translate(RESULT_CLAUSES[event.result], { who, count }),
      );
    case 'saw':
      return { alone: true };
    case 'judged': {
      const { winners } = event.verdict;
      return clause(list(winners.map(names)), (who) =>
        t('{who} {count, plural, one {holds} other {share}} the best hand', {
          who,
          count: winners.length,
        }),
      );
    }
    default:
      return undefined;
  }
}
