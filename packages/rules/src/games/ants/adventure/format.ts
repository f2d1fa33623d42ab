import { adventureKeys, NAME, NOTES, overlong, prose } from '../../../adventure/keys.js';
import {
  type AdventureFormat,
  type AdventureKey,
  introduction,
  msg,
  Refusal,
  t,
} from '../../../engine/index.js';
import { FOE_KINDS, type FoeKind } from '../balance.js';
import type { Cell } from '../map/map.js';
import { cellNamed, parseMap } from '../map/parse.js';
import { PLAN_LIMITS } from '../plan.js';
import type { Ants } from '../state.js';
import { type AntsAdventure, planOf, problemOf } from './rules.js';
import { script } from './script.js';

const LOOK_NAMES: Readonly<Record<FoeKind, string>> = {
  aphid: msg('Aphid'),
  mite: msg('Mite'),
  beetle: msg('Beetle'),
  wasp: msg('Wasp'),
  spider: msg('Spider'),
  mantis: msg('Mantis'),
  'weevil-queen': msg('Weevil queen'),
  'weevil-guard': msg('Weevil guard'),
  'war-machine': msg('War machine'),
  dragonfly: msg('Dragonfly'),
  'super-soldier': msg('Super-soldier'),
  hand: msg('enemy^Hand'),
  taster: msg('Royal taster'),
  grub: msg('enemy^Grub'),
  sentry: msg('Sentry'),
  robot: msg('Tin robot'),
  'dust-bunny': msg('Dust bunny'),
};

const LOOKS = FOE_KINDS.map((kind) => ({ value: kind, label: LOOK_NAMES[kind] }));

const TWIST_OPTIONS = [
  { value: 'weevils', label: msg('The queen is a weevil') },
  { value: 'neighbours', label: msg('The neighbours’ war machine') },
  { value: 'ant-farm', label: msg('It is an ant farm') },
];

function enemies(key: string, label: string, help: string): AdventureKey {
  return {
    type: 'picks',
    key,
    label,
    help,
    options: LOOKS,
    from: 'enemies',
    most: PLAN_LIMITS.foes,
  };
}

function number(key: 'bite' | 'exo' | 'hp' | 'food', label: string): AdventureKey {
  return { type: 'number', key, label, ...PLAN_LIMITS[key] };
}

function parseCell(input: unknown): Cell {
  const cell = typeof input === 'string' ? cellNamed(input) : undefined;
  if (cell === undefined) throw new Refusal('bad-map', t('It must be a cell, from A1 to T20.'));
  return cell;
}

const KEYS: readonly AdventureKey[] = [
  {
    type: 'map',
    key: 'map',
    label: msg('Map'),
    help: msg('Without one, the table makes its own.'),
    parse: parseMap,
  },
  {
    type: 'list',
    key: 'enemies',
    label: msg('Your own enemies'),
    help: msg('A number that you leave out is that of the enemy’s look.'),
    item: msg('Enemy'),
    most: PLAN_LIMITS.enemies,
    keys: [
      { ...NAME, required: true, help: msg('As it stands in a sentence: “the Slug King”.') },
      {
        type: 'choice',
        key: 'look',
        label: msg('enemy^Look'),
        options: LOOKS,
        blank: msg('Beetle'),
      },
      number('bite', msg('Bite')),
      number('exo', msg('Exo')),
      number('hp', msg('HP')),
      number('food', msg('Food from its body')),
      { type: 'flag', key: 'flies', label: msg('Flies') },
      prose('text', msg('Introduction'), msg('Told when it is first met.')),
      NOTES,
    ],
  },
  {
    type: 'list',
    key: 'places',
    label: msg('Places'),
    help: msg(
      'Each takes the place of one encounter check, once the party has walked over its cell.',
    ),
    item: msg('Place'),
    most: PLAN_LIMITS.stops,
    keys: [
      NAME,
      { type: 'cell', key: 'at', label: msg('Cell'), required: true, parse: parseCell },
      prose('text', msg('Description')),
      enemies('enemies', msg('Set encounter'), msg('With none, the party passes in peace.')),
      NOTES,
    ],
  },
  {
    type: 'list',
    key: 'encounters',
    label: msg('Encounter table'),
    help: msg(
      'A d10 plus the peril picks the first row that reaches it. Up to 4 is always nothing.',
    ),
    item: msg('Row'),
    most: PLAN_LIMITS.upTo.max - PLAN_LIMITS.upTo.min + 1,
    keys: [
      { type: 'number', key: 'upTo', label: msg('Up to'), required: true, ...PLAN_LIMITS.upTo },
      enemies('enemies', msg('Enemies'), msg('With none, it is one of the game’s scenes.')),
    ],
  },
  {
    type: 'list',
    key: 'homecomings',
    label: msg('Homecomings'),
    help: msg('One is told at the end of each trip: the place to foreshadow the twist.'),
    item: msg('Homecoming'),
    most: 20,
    keys: [prose('text', msg('Text')), NOTES],
  },
  {
    type: 'choice',
    key: 'twist',
    label: msg('The twist'),
    options: TWIST_OPTIONS,
    blank: msg('twist^Roll'),
  },
  prose('reveal', msg('How the twist is told')),
  enemies('lastBattle', msg('The last battle'), msg('With none, it is the twist’s own.')),
];

export const adventure: AdventureFormat<Ants, AntsAdventure> = {
  keys: adventureKeys(KEYS, { won: msg('If the colony is saved'), lost: msg('If the queen dies') }),

  get starter() {
    return {
      title: t('My adventure'),
      opening: t('The stores are empty, and there is slime on the gate.'),
      notes: t('Notes, here or in any part, are for you alone.'),
      map: {
        name: t('Two paths'),
        colony: 'J10',
        paths: [
          { from: 'J10', steps: 'NNNE', sense: 2, peril: 1, resource: 'food', amount: 3 },
          { from: 'J10', steps: 'SSWW', sense: 5, peril: 2, resource: 'food', amount: 3 },
        ],
      },
      enemies: [
        {
          name: t('the Slug King'),
          look: 'grub',
          bite: 4,
          hp: 12,
          text: t('He arrives for some time.'),
        },
      ],
      places: [
        {
          name: t('The Flowerpot'),
          at: 'H12',
          text: t('Every trail ends here.'),
          enemies: [t('the Slug King')],
        },
      ],
      encounters: [{ upTo: 10 }, { upTo: 13, enemies: ['wasp', 'mite'] }],
      homecomings: [{ text: t('The floor is thudding again.') }],
      twist: 'neighbours',
      reveal: t('The fence falls flat.'),
      endings: { won: t('The queen eats.'), lost: t('The garden is quiet.') },
    };
  },

  problem: (each) =>
    problemOf(each) ??
    overlong(t('A place’s name and text'), ...(each.places ?? []).map(introduction)),

  options: () => ({ pace: 'story', storytelling: true }),

  prepared: (each, brought) => ({ plan: planOf(each), map: each.map ?? mapIn(brought) }),

  script,
};

/** A map that the GM brought by itself, for an adventure that has none. */
function mapIn(brought: object | undefined): unknown {
  return (brought && 'plan' in brought ? Reflect.get(brought, 'map') : brought) ?? null;
}
