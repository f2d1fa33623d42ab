import { adventureKeys, NAME, NOTES, overlong, prose, TITLE } from '../../../adventure/keys.js';
import {
  type Adventure,
  type AdventureFormat,
  GM,
  introduction,
  msg,
  paragraphs,
  type Scripted,
  t,
} from '../../../engine/index.js';
import { beatOf } from '../beats.js';
import { nameField } from '../muster.js';
import { nameOf } from '../names.js';
import { CLASS_OPTIONS, classField } from '../party.js';
import {
  inFight,
  MOST_CHECKS,
  GOBLIN_DIE,
  type Goblins,
  type Open,
  partySize,
  type Trait,
  TRAITS,
} from '../state.js';
import { TRAIT_LABELS } from '../wording.js';

interface Told {
  readonly title?: string;
  readonly text?: string;
  readonly notes?: string;
}

interface Scene extends Told {
  readonly trait?: Trait;
  readonly difficulty?: number;
  readonly success?: string;
  readonly failure?: string;
}

export interface GoblinsAdventure extends Adventure {
  readonly scenes?: readonly Scene[];
  readonly fight?: Told;
  readonly cast?: readonly (Omit<Told, 'title'> & {
    name?: string;
    class?: string;
    fall?: string;
  })[];
}

/** One for each of six players, and one for each of four alarms. */
const LARGEST_PARTY = 10;

function entrance({ fight, cast = [] }: GoblinsAdventure, size: number): string {
  return paragraphs(fight?.text, ...cast.slice(0, size).map(({ text }) => text));
}

/** Each introduction says whose it is, unless the names would make the line too long to tell. */
function namedEntrance(adventure: GoblinsAdventure, { adventurers }: Open): string {
  const introductions = adventurers.map((foe) => {
    const text = adventure.cast?.[foe.id]?.text;
    return text && introduction({ name: nameOf(foe), text });
  });
  const line = paragraphs(adventure.fight?.text, ...introductions);
  return overlong('', line) ? entrance(adventure, adventurers.length) : line;
}

/** The opening, or how the last scene ended: well, if more gangs passed than failed. */
function leadIn({ opening, scenes }: GoblinsAdventure, { scene, trail }: Open): string | undefined {
  const tally = trail.at(-1)?.tally;
  if (!tally) return opening;
  return scenes?.[scene - 1]?.[tally.passed > tally.failed ? 'success' : 'failure'];
}

function setScene(adventure: GoblinsAdventure, open: Open): Scripted {
  const { title, trait, difficulty, notes } = adventure.scenes?.[open.scene] ?? {};
  const line = leadIn(adventure, open);
  const next = adventure.scenes?.[open.scene + 1] && 'scene';
  return {
    answer: { line, title, trait, difficulty: difficulty?.toString(), next },
    notes: [notes],
  };
}

function fightNotes({ fight, cast = [] }: GoblinsAdventure, open: Open): Scripted['notes'] {
  const party = cast.slice(0, partySize(open));
  return [
    fight?.notes,
    ...party.map(
      ({ name, notes }) => notes && (name ? t('{name}: {notes}', { name, notes }) : notes),
    ),
  ];
}

function bringParty(adventure: GoblinsAdventure, open: Open): Scripted {
  const party = (adventure.cast ?? []).flatMap((each, id): [string, string | undefined][] => [
    [nameField(id), each.name],
    [classField(id), each.class],
  ]);
  const line = leadIn(adventure, open);
  return {
    answer: { line, title: adventure.fight?.title, ...Object.fromEntries(party) },
    notes: fightNotes(adventure, open),
  };
}

function tellScene(adventure: GoblinsAdventure, open: Open): Scripted {
  if (inFight(open)) {
    const line = namedEntrance(adventure, open);
    return { answer: { line }, notes: fightNotes(adventure, open) };
  }
  const scene = adventure.scenes?.[open.scene - 1];
  return { answer: { line: scene?.text }, notes: [scene?.notes] };
}

function tellBeat({ cast }: GoblinsAdventure, open: Open): Scripted | undefined {
  const beat = beatOf(open);
  return beat.kind === 'fall' ? { answer: { line: cast?.[beat.foe.id]?.fall } } : undefined;
}

export const adventure: AdventureFormat<Goblins, GoblinsAdventure> = {
  keys: adventureKeys(
    [
      {
        type: 'list',
        key: 'scenes',
        label: msg('Scenes'),
        help: msg(
          'All are played, in order, and then the fight. If there are fewer than four, the dice make up the rest.',
        ),
        item: msg('Scene'),
        most: MOST_CHECKS,
        keys: [
          TITLE,
          prose('text', msg('The trouble')),
          {
            type: 'choice',
            key: 'trait',
            label: msg('Trait'),
            options: TRAITS.map((value) => ({ value, label: TRAIT_LABELS[value] })),
            blank: msg('leave to the dice^Roll'),
          },
          {
            type: 'number',
            key: 'difficulty',
            label: msg('Difficulty'),
            help: msg('Leave it empty to roll. No goblin can meet a 7 or an 8.'),
            min: 1,
            max: 8,
          },
          prose('success', msg('If most gangs succeed')),
          prose('failure', msg('If they do not')),
          NOTES,
        ],
      },
      {
        type: 'group',
        key: 'fight',
        label: msg('The fight'),
        keys: [TITLE, prose('text', msg('How the adventurers arrive')), NOTES],
      },
      {
        type: 'list',
        key: 'cast',
        label: msg('Adventurers'),
        help: msg('They come in this order: one for each player, and one for each alarm.'),
        item: msg('Adventurer'),
        most: 20,
        keys: [
          NAME,
          {
            type: 'choice',
            key: 'class',
            label: msg('Class'),
            options: CLASS_OPTIONS,
            blank: msg('leave to the dice^Roll'),
          },
          prose('text', msg('Introduction')),
          prose('fall', msg('When they are defeated')),
          NOTES,
        ],
      },
    ],
    { won: msg('If the warren is saved'), lost: msg('If it falls') },
  ),

  get starter() {
    return {
      title: t('My adventure'),
      opening: t('Something is coming up the hill.'),
      notes: t('Notes, here or in any part, are for you alone.'),
      scenes: [
        {
          title: t('The gate'),
          text: t('The gate will not shut.'),
          trait: 'brawn',
          difficulty: 3,
          success: t('It shuts.'),
          failure: t('It falls off.'),
        },
        { text: t('Leave out a trait or a difficulty, and the dice decide it.') },
      ],
      fight: { text: t('There is a knock.') },
      cast: [{ name: t('Sir Prompt'), class: 'fighter', text: t('He is early.') }],
      endings: { won: t('The warren sleeps.'), lost: t('The warren is to let.') },
      handouts: [{ title: t('A notice'), text: t('WANTED: goblins.') }],
    };
  },

  problem: (each) =>
    overlong(t('The texts of the fight and of the cast'), entrance(each, LARGEST_PARTY)),

  options({ scenes = [] }) {
    const needsD8 = scenes.some(({ difficulty = 0 }) => difficulty > GOBLIN_DIE);
    return { ...(needsD8 && { difficultyDie: 8 }) };
  },

  script(each, { open, seat }, { kind }) {
    if (seat !== GM) return undefined;
    if (kind === 'open') return tellScene(each, open);
    if (kind === 'beat') return tellBeat(each, open);
    if (kind !== 'scene') return undefined;
    return open.scene + 1 === open.fight ? bringParty(each, open) : setScene(each, open);
  },

  epilogue: ({ endings }, { open, seat }) =>
    seat === GM ? endings?.[open.phase === 'won' ? 'won' : 'lost'] : undefined,
};
