import {
  type Field,
  type Move,
  must,
  type Prompt,
  prompt,
  type PromptSort,
  sample,
  t,
  total,
  type Turn,
} from '../../engine/index.js';
import type { Recruit } from './events.js';
import { GOBLIN_NAMES, isStockName, nameOf } from './names.js';
import {
  GANG_SIZE,
  gangOf,
  type Goblin,
  type Goblins,
  type Open,
  type Seat,
  TRAITS,
} from './state.js';
import { TALES } from './story.js';
import { traitOptions } from './wording.js';

export const nameField = (id: number): string => `name${id + 1}`;
export const specialtyField = (id: number): string => `specialty${id + 1}`;

/** Offers each player a named, mixed gang, so that nobody has to type or choose to begin. */
export function setUp(turn: Turn<Goblins>): void {
  const { players } = turn.open;
  const tale = turn.roll(TALES);
  const names = sample(turn, Object.keys(GOBLIN_NAMES), players.length * GANG_SIZE);
  const gangs = players.map((seat, place) => {
    const gang = names.slice(place * GANG_SIZE, (place + 1) * GANG_SIZE).map((stock, id) => {
      const specialty = must(TRAITS[(place + id) % TRAITS.length], 'a trait');
      return { id, stock, specialty };
    });
    return [seat, gang] as const;
  });
  turn.emit({ type: 'hatched', tale, gangs: Object.fromEntries(gangs) });
}

function fieldsOf(goblin: Goblin): Field[] {
  const { id, specialty } = goblin;
  const number = id + 1;
  return [
    {
      type: 'text',
      kind: 'name',
      name: nameField(id),
      label: t('Goblin {number}’s name', { number }),
      initial: nameOf(goblin),
    },
    {
      type: 'choice',
      name: specialtyField(id),
      label: t('Goblin {number}’s specialty', { number }),
      options: traitOptions(),
      initial: specialty,
    },
  ];
}

/** The story does not wait for a muster, which stays open until the gang first rolls. */
export function mayMuster({ open, seat }: Seat): boolean {
  return open.scene <= 1 && !open.attempts[seat] && !open.mustered.includes(seat);
}

export function musterPrompt({ open, seat }: Seat, sort: PromptSort): Prompt {
  return prompt('muster', 0, {
    sort,
    title: t('Change names and specialties'),
    help: t('Each goblin is a die, and may reroll in a check of its specialty. Any mix will do.'),
    fields: gangOf(open, seat).flatMap(fieldsOf),
    submit: t('This is my gang'),
  });
}

/** A bit for each goblin who keeps our name, which each reader then has in their own language. */
export function namesKept(open: Open, move: Move): number | undefined {
  const kept = gangOf(open, move.seat).filter((goblin) =>
    isStockName(goblin, move.text(nameField(goblin.id))),
  );
  return total(kept, ({ id }) => 1 << id) || undefined;
}

export function gangFrom(open: Open, move: Move): Recruit[] {
  const kept = move.stock ?? 0;
  return gangOf(open, move.seat).map(({ id, stock }) => ({
    id,
    ...(stock && kept & (1 << id) ? { stock } : { name: move.text(nameField(id)) }),
    specialty: move.one(specialtyField(id), TRAITS),
  }));
}

/** Goblins are picked and mourned by name, so a gang's names must differ. */
export function objectionToMuster(open: Open, move: Move): string | undefined {
  if (move.kind !== 'muster') return undefined;
  const names = gangOf(open, move.seat).map(({ id }) => move.text(nameField(id)));
  const keys = names.map((name) => name.normalize().toLowerCase());
  const name = names[keys.findIndex((key, id) => keys.indexOf(key) < id)];
  return name && t('Two of your goblins are called “{name}”: give each its own name.', { name });
}
