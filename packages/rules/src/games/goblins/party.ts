/** Who the adventurers are: chance decides whatever the GM does not. */
import {
  capital,
  type Field,
  type Move,
  must,
  pick,
  sample,
  t,
  translate,
  type Turn,
} from '../../engine/index.js';
import { nameField } from './muster.js';
import { ADVENTURER_NAMES } from './names.js';
import { CLASSES, type Goblins, type Open, partySize, placeOf, TRAITS } from './state.js';
import { CLASS_LABELS } from './wording.js';

export const CLASS_OPTIONS = TRAITS.map((trait) => ({
  value: CLASSES[trait],
  label: CLASS_LABELS[trait],
}));

export function classField(id: number): string {
  return `class${id + 1}`;
}

export function partyFields(open: Open): Field[] {
  const options = [
    { value: 'roll', label: t('Any class') },
    ...CLASS_OPTIONS.map(({ value, label }) => ({ value, label: translate(label) })),
  ];
  return Array.from({ length: partySize(open) }, (_, id): Field[] => [
    {
      type: 'text',
      kind: 'name',
      name: nameField(id),
      label: t('Adventurer {number}', { number: id + 1 }),
    },
    {
      type: 'choice',
      name: classField(id),
      label: t('Class of adventurer {number}', { number: id + 1 }),
      options,
      initial: 'roll',
    },
  ]).flat();
}

export function bringAdventurers(turn: Turn<Goblins>, move: Move): void {
  const typed = Array.from({ length: partySize(turn.open) }, (_, id) => move.text(nameField(id)));
  // So that no stranger has a name that the GM gave. It goes by the key, which no rewording changes.
  const free = Object.keys(ADVENTURER_NAMES).filter((stock) => !typed.includes(capital(stock)));
  const strangers = sample(turn, free, typed.filter((name) => name === '').length);
  const chosen = typed.map((_, id) =>
    TRAITS.find((trait) => CLASSES[trait] === move.text(classField(id))),
  );
  const adventurers = typed.map((name, id) => ({
    id,
    ...(name ? { name } : { stock: must(strangers.shift(), 'a name') }),
    trait: chosen[id] ?? pick(turn, TRAITS),
  }));
  turn.emit({
    type: 'adventurers-came',
    adventurers,
    ...(chosen.some(Boolean) && { chosen: true }),
  });
  const { open } = turn;
  const alarms = open.trail.flatMap(({ tally }, at) => (tally?.alarm ? placeOf(open, at + 1) : []));
  alarms.forEach((place, at) => {
    const foe = must(adventurers[open.players.length + at], 'an adventurer');
    turn.emit({ type: 'alarm-answered', foe, place });
  });
}
