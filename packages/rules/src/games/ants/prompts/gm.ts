import {
  capital,
  type Field,
  must,
  type Option,
  type Prompt,
  prompt,
  sentences,
  t,
  TOLD_ALOUD,
  translate,
  withSort,
} from '../../../engine/index.js';
import { encounterName, setEncounter } from '../encounters.js';
import { choosableEncounters } from '../tables.js';
import { battleOf, preyOf, readyFoes, standing } from '../fighters.js';
import { storyField } from '../lines.js';
import { cellsOf } from '../map/map.js';
import { MEMBERS } from '../party.js';
import { holding, knownPath, perilHere, truthOf, unknownFacts } from '../paths.js';
import type { Fact, GivenNames, Open, Seat } from '../state.js';
import { causeOf, nameOf, statsOf, the, THING_NAMES } from '../wording.js';
import { actorField, passOption } from './battle.js';
import { rulingPrompts } from './rulings.js';

/** `more` are the routine prompts that the pace has besides those of every pace. */
export function gmPrompts(seat: Seat, more: readonly Prompt[]): Prompt[] {
  const story = storyPrompts(seat);
  if (story.length > 0) return story;
  const { open, own } = seat;
  const routine = [
    ...(open.phase === 'facts' ? [facts(seat)] : []),
    ...(open.phase === 'encounter' ? [encounter(seat)] : []),
    ...more,
  ].map((each) => (own.routine && !each.optional ? withSort(each, 'delegated') : each));
  return [...routine, ...rulingPrompts(open), handOver(seat)];
}

export function telling(seat: Seat, title: string, help: string): Prompt {
  return prompt(seat.open.phase, seat.open.beat, {
    title,
    help,
    fields: [storyField(seat, t('The story'))],
    submit: t('Tell it'),
    submitBlank: translate(TOLD_ALOUD),
  });
}

/** The moments that are the GM's to tell, even with the routine handed over. */
function storyPrompts(seat: Seat): Prompt[] {
  const { open, own } = seat;
  switch (open.phase) {
    case 'opening':
      return [telling(seat, t('Set the scene'), t('The queen is dying and the stores are empty.'))];
    case 'twist': {
      const cause = causeOf(must(open.twist ?? own.truth?.twist, 'a twist'), open);
      const secret = !open.twist && t('Nobody else sees this until you have told it.');
      return [telling(seat, t('Tell the twist'), sentences([cause, secret]))];
    }
    case 'ending':
      return [telling(seat, t('Tell how it ends'), t('This is the last word of the game.'))];
    default:
      return [];
  }
}

export function factsField(path: number): string {
  return `path${path}`;
}

function factsOf({ open, own }: Seat, number: number): Field {
  const known = knownPath(open, number);
  const path = truthOf(must(own.map, 'a map'), known);
  const { type, amount } = holding(open, path);
  const options: Record<Fact, Omit<Option, 'value'>> = {
    shape: { label: t('Shape'), detail: t('{number} cells', { number: cellsOf(path).length - 1 }) },
    peril: { label: t('Peril'), detail: String(path.peril) },
    type: { label: t('Resource'), detail: translate(THING_NAMES[type]) },
    amount: { label: t('Amount'), detail: String(amount) },
  };
  const unknown = unknownFacts(known);
  return {
    type: 'choices',
    name: factsField(number),
    label: t('Path {number}', { number }),
    options: unknown.map((value) => ({ value, ...options[value] })),
    unlisted: t('Pick among the facts that the player does not know yet.'),
    min: 1,
    max: 2,
    initial: unknown.slice(0, 2),
    secret: true,
  };
}

function facts(seat: Seat): Prompt {
  return prompt('facts', seat.open.beat, {
    title: t('What does the scent tell?'),
    help: t('Pick one or two facts of each path. The player learns them for good.'),
    fields: [
      ...seat.open.owed.map((path) => factsOf(seat, path)),
      storyField(seat, t('Narration')),
    ],
    submit: t('Reveal'),
  });
}

function encounterOptions(seat: Seat): Option[] {
  const peril = perilHere(seat.open, must(seat.own.map, 'a map'));
  const set = setEncounter(seat);
  return [
    ...(set
      ? [
          {
            value: set.id,
            label: t('As you prepared it: {encounter}', { encounter: encounterName(seat, set) }),
          },
        ]
      : []),
    {
      value: 'roll',
      label: t('Roll for it'),
      detail: t('d10 + peril {peril}, in secret', { peril }),
    },
    ...choosableEncounters(seat.open, seat.own.plan).map((each) => ({
      value: each.id,
      label: t('Choose {encounter}', { encounter: encounterName(seat, each) }),
    })),
  ];
}

/** The check's choices as they read with `names`, which the game learns only as each enemy is met. */
export function encounterLabels(seat: Seat, names: GivenNames): Record<string, string> {
  const open = { ...seat.open, names: { ...names, ...seat.open.names } };
  const options = encounterOptions({ ...seat, open });
  return Object.fromEntries(options.map(({ value, label }) => [value, label]));
}

function encounter(seat: Seat): Prompt {
  const set = setEncounter(seat);
  const options = encounterOptions(seat);
  return prompt('encounter', seat.open.beat, {
    title: t('Encounter check'),
    help: t('Roll, or choose what happens. The log says when you chose.'),
    fields: [
      {
        type: 'choice',
        name: 'encounter',
        label: t('Encounter'),
        options,
        initial: set?.id ?? 'roll',
        secret: true,
      },
      storyField(seat, t('Narration')),
    ],
    submit: t('Make the check'),
  });
}

export function strike(open: Open): Prompt {
  const { foes } = battleOf(open);
  const ready = readyFoes(open);
  const inReach = new Set(ready.flatMap((foe) => preyOf(open, foe)));
  const targets = MEMBERS.map((id): Option => {
    const option = { value: id, label: nameOf(id, open) };
    if (inReach.has(id)) return { ...option, detail: statsOf(open, id) };
    const who = capital(the(id, open));
    return {
      ...option,
      disabled: standing(open).includes(id)
        ? t('{who} is in the air, out of reach.', { who })
        : t('{who} is down.', { who }),
    };
  });
  const initial = preyOf(open, must(ready[0], 'an enemy'))[0];
  return prompt('strike', open.beat, {
    title: t('The enemies’ turn'),
    help: t('A higher d10 than the target’s d10 plus Exo deals the enemy’s Bite.'),
    fields: [
      actorField(
        open,
        foes.map(({ id }) => id),
        ready,
      ),
      {
        type: 'choice',
        name: 'target',
        label: t('Target'),
        options: [...targets, passOption()],
        initial,
      },
    ],
    submit: t('Attack'),
  });
}

function handOver({ own }: Seat): Prompt {
  return prompt('routine', own.handovers, {
    title: own.routine ? t('Take back the routine') : t('Hand over the routine'),
    help: own.routine
      ? t('The automatic GM is making the checks, picking the facts and moving the enemies.')
      : t(
          'The automatic GM makes the checks, picks the facts and moves the enemies. You go on narrating.',
        ),
    submit: own.routine ? t('Take it back') : t('Hand it over'),
    sort: 'offered',
  });
}
