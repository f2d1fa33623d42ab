import {
  GM,
  list,
  msg,
  must,
  type Names,
  paragraphs,
  pick,
  type Random,
  type SeatId,
  sentences,
  t,
  translate,
} from '../../../engine/index.js';
import { type Suit, suitOf, SUITS } from '../cards.js';
import { compareRanked, rankHand } from '../poker.js';
import { handOf, hasLastWord, type Open, type Seated } from '../state.js';
import { lastWords } from './pitch.js';

type Line = (cultist: string) => string;

/** By the suit that the summoner's hand had most of. */
const CREDITS: Readonly<Record<Suit, readonly Line[]>> = {
  C: [
    (who) =>
      t(
        'The faithful are still chanting for {who} some time after there is any air to do it with.',
        { who },
      ),
    (who) =>
      t(
        'It took a great many devoted people to end the world, and {who} fully meant to thank them.',
        { who },
      ),
  ],
  D: [
    (who) =>
      t(
        'The end of the world comes in slightly under budget, thanks to {who}. The last thing to exist is the receipt.',
        { who },
      ),
    (who) => t('For one glorious instant, everything that is left belongs to {who}.', { who }),
  ],
  H: [
    (who) =>
      t(
        'Everybody who was anybody is devoured, in order of precedence. It is agreed to be a triumph for {who}.',
        { who },
      ),
    (who) =>
      t(
        'The last edition of the evening paper has a flattering picture of {who}, and no weather forecast.',
        { who },
      ),
  ],
  S: [
    (who) =>
      t(
        'In the dark between the worlds there is a book of those who got the words right. It now has a line for {who}, misspelt.',
        { who },
      ),
    (who) =>
      t(
        'The stars are gone, just as the footnotes promised {who}. There is nobody left to say “I told you so” to.',
        { who },
      ),
  ],
};

const RUNNERS_UP: readonly Line[] = [
  (who) =>
    t('The last human words are spoken by {who}, and are “Actually, it was my idea.”', { who }),
  (who) => t('{who}, who came so close, is eaten second.', { who }),
  (who) => t('{who} claps, a little stiffly, while there are still hands.', { who }),
];

/** By the suit that the best of the beaten hands had most of. */
const RETIREMENTS: Readonly<Record<Suit, Line>> = {
  C: (who) => t('{who} still has a few followers, and takes them rambling on Sundays.', { who }),
  D: (who) => t('{who} goes into banking, and does far more harm.', { who }),
  H: (who) => t('{who} dines out on the story for years, and is eventually knighted.', { who }),
  S: (who) =>
    t('{who} keeps a small bookshop, and will not sell you the one in the cage.', { who }),
};

const REPRIEVES = [
  msg('The world goes on, never knowing, and complains about the buses.'),
  msg('Far beneath the sea, something that had one eye half open sighs and turns its pillow over.'),
  msg('The stars will be right again in nine hundred years. Somebody has kept the robes.'),
];

function strongestSuit(open: Open, seat: SeatId): Suit {
  const held = (suit: Suit): number =>
    handOf(open, seat).known.filter((card) => suitOf(card) === suit).length;
  return SUITS.reduce((best, suit) => (held(suit) > held(best) ? suit : best));
}

/** The automatic GM's: who got the credit and by what means, or what became of the cult. */
function afterwards({ open, seat }: Seated, names: Names, random: Random): string | undefined {
  if (seat !== GM || !open.verdict) return undefined;
  const { winners } = open.verdict;
  const [runnerUp] = open.players
    .filter((player) => !winners.includes(player))
    .map((player) => ({ player, hand: rankHand(handOf(open, player).known) }))
    .sort((a, b) => compareRanked(b.hand, a.hand))
    .map(({ player }) => player);
  if (winners.includes(GM)) {
    const best = must(runnerUp, 'a cultist');
    return sentences([
      RETIREMENTS[strongestSuit(open, best)](names(best)),
      translate(pick(random, REPRIEVES)),
    ]);
  }
  const credit = pick(random, CREDITS[strongestSuit(open, must(winners[0], 'a winner'))]);
  const envy = runnerUp && pick(random, RUNNERS_UP)(names(runnerUp));
  return sentences([credit(list(winners.map(names))), envy]);
}

export function epilogue(seen: Seated, names: Names, random: Random): string | undefined {
  const { open, seat } = seen;
  const lastWord = hasLastWord(open, seat) ? lastWords(open, seat)[0] : undefined;
  return paragraphs(lastWord, afterwards(seen, names, random)) || undefined;
}
