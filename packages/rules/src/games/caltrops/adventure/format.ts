import { adventureKeys, NAME, NOTES, overlong, prose } from '../../../adventure/keys.js';
import {
  type Adventure,
  type AdventureFormat,
  type AdventureKey,
  msg,
  paragraphs,
  t,
} from '../../../engine/index.js';
import { type Caltrops, type Team, TEAMS } from '../state.js';
import { TEAM_LABELS } from '../wording.js';

type Clan = Readonly<Partial<Record<'name' | 'text' | 'notes' | Team, string>>>;

export interface CaltropsAdventure extends Adventure {
  readonly feud?: string;
  readonly clans?: readonly Clan[];
}

/** The first master tells the feud, and each speaks for their own clan. */
function banner({ opening, feud, clans }: CaltropsAdventure, place: number): string {
  return paragraphs(...(place === 0 ? [opening, feud] : []), clans?.[place]?.text);
}

export const adventure: AdventureFormat<Caltrops, CaltropsAdventure> = {
  keys: adventureKeys(
    [
      prose('feud', msg('The feud'), msg('What it is about. Told after the opening.')),
      {
        type: 'list',
        key: 'clans',
        label: msg('Clans'),
        help: msg(
          'The first is the first seat’s. Each master is offered their own, and may change it.',
        ),
        item: msg('Clan'),
        most: 2,
        keys: [
          NAME,
          ...TEAMS.map((key): AdventureKey => ({
            type: 'text',
            kind: 'name',
            key,
            label: TEAM_LABELS[key],
          })),
          prose('text', msg('Its side of the story')),
          NOTES,
        ],
      },
    ],
    { won: msg('If the first clan wins'), lost: msg('If the second clan wins') },
  ),

  get starter() {
    return {
      title: t('My feud'),
      feud: t('Two clans, and one well.'),
      notes: t('Notes, here or in any part, are for you alone.'),
      clans: [
        {
          name: t('Heron'),
          sword: t('The Long Beaks'),
          shuriken: t('The Feathers'),
          lotus: t('The Reeds'),
          text: t('We dug it.'),
        },
        { name: t('Carp'), text: t('We were thirsty first.') },
      ],
      endings: { won: t('The Heron drinks.'), lost: t('The Carp drinks.') },
    };
  },

  problem: (each) =>
    overlong(t('The opening, the feud and the first clan’s text'), banner(each, 0)),

  options: () => ({}),

  script(each, { open, seat }, { kind }) {
    if (kind !== 'name') return undefined;
    const place = open.masters.indexOf(seat);
    const { name, sword, shuriken, lotus, notes } = each.clans?.[place] ?? {};
    return {
      answer: { clan: name, sword, shuriken, lotus, line: banner(each, place) },
      notes: [notes],
    };
  },

  epilogue({ endings }, { open, seat }) {
    if (open.result?.winner !== seat) return undefined;
    return endings?.[seat === open.masters[0] ? 'won' : 'lost'];
  },
};
