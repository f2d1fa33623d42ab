import { type Choice, must, percent, type Prompt, type SeatId, t } from '../../../engine/index.js';
import { type Card, without } from '../cards.js';
import { chances } from '../challenge.js';
import { handName, kindName } from '../hand-names.js';
import { knownCards, unseenCards, witnesses } from '../knowledge.js';
import { rankHand } from '../poker.js';
import { handOf, isFaceDown, type Seated } from '../state.js';
import { type CardChoice, spareFirst } from './easy.js';
import { beatingAll, LADDER, type Prospects, prospects, winning } from './prospects.js';

/** About how often a cultist earns a draw in a challenge. */
const USUAL_DRAWS = 0.6;
/** What a draw is worth beside a card that could simply be kept, since most force a discard. */
const KEPT = 0.6;
/** Fewer new cards than this are not worth interrupting the table for. */
const WORTH_SHOWING = 3;
const WORTH_HOPING = 0.01;

/** What a cultist can work out, by counting cards, about the showdown to come. */
interface Outlook {
  readonly unseen: readonly Card[];
  /** How many challenges will follow this one. */
  readonly later: number;
  readonly gm: Prospects;
  cultist(seat: SeatId): Prospects;
}

function outlook(seen: Seated): Outlook {
  const { open } = seen;
  const unseen = unseenCards(seen);
  const pending = isFaceDown(open) ? 1 : 0;
  const rewards = USUAL_DRAWS * open.players.length;
  const later = Math.max(0, open.deck - pending * rewards) / (1 + rewards);
  return {
    unseen,
    later,
    gm: prospects(open.pile, unseen, later + pending),
    cultist(seat) {
      const known = knownCards(seen, seat);
      const hidden = handOf(open, seat).count - known.length;
      return prospects(known, unseen, hidden + (later + pending) * USUAL_DRAWS * KEPT);
    },
  };
}

/** A high card is also what earns the draws, so a hand without one can expect fewer. */
function ownProspects({ unseen, later }: Outlook, hand: readonly Card[], extra = 0): Prospects {
  if (later === 0) return prospects(hand, unseen, extra);
  const rate = chances(must(hand[0], 'a card'), unseen).exceptional;
  return prospects(hand, unseen, extra + later * rate * KEPT);
}

/** Scores a hand by its chance of the last word, against the GM and the other cultists. */
function judge(seen: Seated, view: Outlook): (hand: readonly Card[], extra?: number) => number {
  const fellows = seen.open.players.filter((seat) => seat !== seen.seat);
  const beaten = beatingAll([view.gm, ...fellows.map((seat) => view.cultist(seat))]);
  return (hand, extra) => winning(ownProspects(view, hand, extra), beaten);
}

/** The card with the top score. Of those that differ only by rounding, the most spare. */
function topScoring(hand: readonly Card[], score: (card: Card) => number): Card {
  const scored = spareFirst(hand).map((card) => ({ card, score: score(card) }));
  const top = Math.max(...scored.map(({ score }) => score));
  return must(scored.find(({ score }) => score >= top - 1e-12)?.card, 'a card');
}

/** `chance` is that of a draw, while there are cards to draw, and `risk` is for a card that can be lost. */
function whyReveal(chance?: string, risk?: { loss: string; hand: string }): string {
  if (!chance) {
    return risk
      ? t('There is nothing left to draw, and losing it ({loss}) would leave {hand}.', risk)
      : t('There is nothing left to draw, and it cannot be lost.');
  }
  return risk
    ? t('It earns a draw {chance} of the time, and losing it ({loss}) would leave {hand}.', {
        chance,
        ...risk,
      })
    : t('It earns a draw {chance} of the time, and it cannot be lost.', { chance });
}

export function bestReveal(seen: Seated): CardChoice {
  const { hand } = seen.own;
  const view = outlook(seen);
  const worth = judge(seen, view);
  const kept = worth(hand);
  const drawn = seen.open.deck > 0 ? worth(hand, KEPT) : kept;
  const card = topScoring(hand, (each) => {
    const { exceptional, basic, failure } = chances(each, view.unseen);
    const lost = failure > 0 && hand.length > 1 ? worth(without(hand, [each])) : kept;
    return exceptional * drawn + basic * kept + failure * lost;
  });

  const { exceptional, failure } = chances(card, view.unseen);
  const risk =
    failure === 0 || hand.length === 1
      ? undefined
      : { loss: percent(failure), hand: handName(rankHand(without(hand, [card]))) };
  return { card, reason: whyReveal(seen.open.deck > 0 ? percent(exceptional) : undefined, risk) };
}

export function bestDiscard(seen: Seated): CardChoice {
  const { hand } = seen.own;
  const view = outlook(seen);
  const worth = judge(seen, view);
  const card = topScoring(hand, (each) => worth(without(hand, [each])));

  const left = without(hand, [card]);
  const now = rankHand(left);
  const better = ownProspects(view, left).slice(0, LADDER.indexOf(now.category));
  const likeliest = Math.max(WORTH_HOPING, ...better);
  const hope = LADDER[better.indexOf(likeliest)];
  const reason = hope
    ? t('It leaves {hand}, with a chance of {kind}.', { hand: handName(now), kind: kindName(hope) })
    : t('It leaves {hand}.', { hand: handName(now) });
  return { card, reason };
}

/** When the GM is the likelier winner, the cult pools what it knows, and keeps it from the GM. */
export function showing(seen: Seated, prompts: readonly Prompt[]): Choice | undefined {
  const { open, own, seat } = seen;
  const prompt = prompts.find(({ kind }) => kind === 'show');
  const to = open.players.filter((other) => other !== seat);
  const cards = own.hand.filter((card) => {
    const seenBy = witnesses(open, own, seat, card);
    return seenBy !== 'all' && to.some((other) => !seenBy.includes(other));
  });
  if (!prompt || cards.length < WORTH_SHOWING || open.pile.length < 5) return undefined;

  const view = outlook(seen);
  const cult = beatingAll(open.players.map((each) => view.cultist(each)));
  if (winning(view.gm, cult) <= 0.5) return undefined;
  const reason = t(
    'The GM’s pile looks like winning. Your cards tell the cult what cannot come up.',
  );
  return { prompt, answer: { cards, to }, reason };
}
