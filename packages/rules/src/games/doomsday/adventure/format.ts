import { adventureKeys, NAME, NOTES, overlong, prose, TITLE } from '../../../adventure/keys.js';
import {
  type Adventure,
  type AdventureFormat,
  type AdventureKey,
  GM,
  introduction,
  msg,
  paragraphs,
  type Scripted,
  t,
} from '../../../engine/index.js';
import { SUITS } from '../cards.js';
import { type Doomsday, hasLastWord, resultsOf, type Seated } from '../state.js';
import { anyCard, endsWell, pitches } from '../story/pitch.js';
import { ACTS, nextObstacle, type Obstacle, obstacleDue, SUIT_WORDS } from './schedule.js';

interface Figure {
  readonly name?: string;
  readonly text?: string;
  readonly notes?: string;
}

export interface DoomsdayAdventure extends Adventure {
  readonly cult?: Figure;
  readonly horror?: Figure & { readonly summoning?: string };
  readonly obstacles?: readonly Obstacle[];
}

function firstLine({ opening, cult, horror }: DoomsdayAdventure, obstacle?: string): string {
  return paragraphs(opening, cult && introduction(cult), horror && introduction(horror), obstacle);
}

/** Longer than any of the game's own obstacles, one of which may have to come first. */
const ANY_OBSTACLE = 'x'.repeat(160);

function gmScript(adventure: DoomsdayAdventure, seen: Seated, kind: string): Scripted | undefined {
  const { open, own } = seen;
  const { cult, horror } = adventure;
  const obstacle = obstacleDue(adventure.obstacles ?? [], seen);
  switch (kind) {
    case 'obstacle':
      if (open.challenge > 1)
        return {
          answer: { title: obstacle?.title, line: obstacle?.text },
          notes: [obstacle?.notes],
        };
      return {
        answer: {
          title: obstacle?.title,
          line: firstLine(adventure, obstacle?.text ?? pitches(own, anyCard(open))[0]),
        },
        notes: [cult?.notes, horror?.notes, obstacle?.notes],
      };
    case 'outcome': {
      const line = obstacle?.[endsWell(resultsOf(open)) ? 'success' : 'failure'];
      return { answer: { line }, notes: [obstacle?.notes] };
    }
    default:
      return undefined;
  }
}

const ACT_LABELS = {
  beginning: msg('act^Beginning'),
  turn: msg('act^Turn'),
  finale: msg('act^Finale'),
};

const INTRODUCTION: AdventureKey = prose(
  'text',
  msg('Introduction'),
  msg('Told after the opening.'),
);

export const adventure: AdventureFormat<Doomsday, DoomsdayAdventure> = {
  keys: adventureKeys(
    [
      { type: 'group', key: 'cult', label: msg('The cult'), keys: [NAME, INTRODUCTION, NOTES] },
      {
        type: 'group',
        key: 'horror',
        label: msg('The horror'),
        keys: [
          NAME,
          INTRODUCTION,
          prose('summoning', msg('The summoning'), msg('What a bot says if it wins.')),
          NOTES,
        ],
      },
      {
        type: 'list',
        key: 'obstacles',
        label: msg('Obstacles'),
        help: msg(
          'Told in order. Three cultists meet about 12; when yours run out, the game has its own.',
        ),
        item: msg('Obstacle'),
        most: 60,
        keys: [
          { ...TITLE, help: msg('It names the scene, and its chapter in the tale.') },
          prose('text', msg('The obstacle')),
          {
            type: 'choice',
            key: 'suit',
            label: msg('Suit'),
            help: msg('Keeps it for a face-down card of this suit.'),
            options: [
              { value: SUIT_WORDS.C, label: msg('suit^Clubs') },
              { value: SUIT_WORDS.D, label: msg('suit^Diamonds') },
              { value: SUIT_WORDS.H, label: msg('suit^Hearts') },
              { value: SUIT_WORDS.S, label: msg('suit^Spades') },
            ],
            blank: msg('suit^Any'),
          },
          {
            type: 'choice',
            key: 'act',
            label: msg('Act'),
            help: msg(
              'The turn comes with half of the deck gone, and the finale with its last cards.',
            ),
            options: ACTS.map((value) => ({ value, label: ACT_LABELS[value] })),
          },
          prose('success', msg('If at least half succeed')),
          prose('failure', msg('If most fail')),
          NOTES,
        ],
      },
    ],
    { won: msg('If the world ends'), lost: msg('If the cult falls') },
  ),

  get starter() {
    return {
      title: t('My adventure'),
      opening: t('The stars are nearly right.'),
      notes: t('Notes, here or in any part, are for you alone.'),
      cult: {
        name: t('The Tuesday Circle'),
        text: t('The Tuesday Circle meets above the chemist’s.'),
      },
      horror: { name: t('The Lodger'), text: t('The Lodger has given notice that it is coming.') },
      obstacles: [
        {
          title: t('The choir'),
          text: t('The hall is double-booked.'),
          success: t('The choir gives way.'),
          failure: t('The choir does not.'),
        },
        { text: t('The rent is due.'), suit: 'diamonds' },
        { text: t('One of you has talked.'), act: 'turn' },
        { text: t('It is a minute to midnight.'), act: 'finale' },
      ],
      endings: { won: t('The Lodger moves in.'), lost: t('Wednesday comes.') },
      handouts: [{ title: t('The minutes'), text: t('Item one: the end.') }],
    };
  },

  problem(each) {
    const firsts = SUITS.map((suit) => nextObstacle(each.obstacles ?? [], 0, suit));
    const lines = [ANY_OBSTACLE, ...firsts.map((first) => first?.text)].map((text) =>
      firstLine(each, text),
    );
    return overlong(t('The opening, the cult, the horror and the first obstacle'), ...lines);
  },

  options: () => ({}),

  script: (each, seen, { kind }) => gmScript(each, seen, kind),

  epilogue({ endings, horror }, { open, seat }) {
    if (seat !== GM) {
      const isFirstToSummon = hasLastWord(open, seat) && seat === open.verdict?.winners[0];
      return isFirstToSummon ? horror?.summoning : undefined;
    }
    if (hasLastWord(open, GM)) return endings?.lost;
    return open.verdict?.winners.includes(GM) ? undefined : endings?.won;
  },
};
