/** The part of a GM's adventure that changes the rules. It has no prose and no names. */
import * as z from 'zod/mini';
import { Refusal, t } from '../../engine/index.js';
import { FOE_KINDS, type FoeKind } from './balance.js';
import { type AntsMap, type Cell, cellAt, pointOf } from './map/map.js';
import { parseMap } from './map/parse.js';
import { type Twist, TWISTS } from './party.js';

export const PLAN_LIMITS = {
  enemies: 12,
  /** In one battle: the stage has three places. */
  foes: 3,
  stops: 40,
  upTo: { min: 5, max: 13 },
  bite: { min: 0, max: 12 },
  exo: { min: -4, max: 6 },
  hp: { min: 1, max: 60 },
  food: { min: 0, max: 6 },
} as const;

/** One of our enemies, or the index of one of the plan's own. */
export type FoeRef = FoeKind | number;

export interface OwnEnemy {
  readonly look: FoeKind;
  readonly bite: number;
  readonly exo: number;
  readonly hp: number;
  readonly food: number;
  readonly flies: boolean;
}

export interface Plan {
  readonly enemies: readonly OwnEnemy[];
  /** If there are any rows, they replace those above 4. A row with no enemies is a scene. */
  readonly table: readonly { readonly upTo: number; readonly foes: readonly FoeRef[] }[];
  /** Set encounters, each due once the party has walked its cell. */
  readonly stops: readonly { readonly at: Cell; readonly foes: readonly FoeRef[] }[];
  /** If there are any, they replace the twist's last battle. */
  readonly last: readonly FoeRef[];
  /** It replaces the roll. */
  readonly twist: Twist | null;
}

/** What the GM brings. With a `map` of `null`, the table makes one. */
export type Prepared = AntsMap | { readonly plan: Plan; readonly map: AntsMap | null };

function whole({ min, max }: { min: number; max: number }): z.ZodMiniInt {
  return z.int().check(z.gte(min), z.lte(max));
}

const foeRefs = z
  .array(z.union([z.enum(FOE_KINDS), z.int().check(z.gte(0))]))
  .check(z.maxLength(PLAN_LIMITS.foes));

const enemy = z.strictObject({
  look: z.enum(FOE_KINDS),
  bite: whole(PLAN_LIMITS.bite),
  exo: whole(PLAN_LIMITS.exo),
  hp: whole(PLAN_LIMITS.hp),
  food: whole(PLAN_LIMITS.food),
  flies: z.boolean(),
});

const cell = z.string().check(z.refine((at) => cellAt(pointOf(at)) === at));

const planSchema = z.strictObject({
  enemies: z.array(enemy).check(z.maxLength(PLAN_LIMITS.enemies)),
  table: z.array(z.strictObject({ upTo: whole(PLAN_LIMITS.upTo), foes: foeRefs })),
  stops: z.array(z.strictObject({ at: cell, foes: foeRefs })).check(z.maxLength(PLAN_LIMITS.stops)),
  last: foeRefs,
  twist: z.nullable(z.enum(TWISTS)),
});

function refuse(fault: string): never {
  throw new Refusal('bad-map', fault);
}

function parsePlan(input: unknown): Plan {
  const { data: plan, error } = planSchema.safeParse(input);
  if (!plan)
    refuse(
      t('The adventure’s {key} is not valid.', {
        key: ['plan', ...(error.issues[0]?.path ?? [])].join('.'),
      }),
    );
  const { enemies, table, stops, last } = plan;
  if (table.some(({ upTo }, index) => upTo <= (table[index - 1]?.upTo ?? 0))) {
    refuse(t('The adventure’s encounter table must ascend.'));
  }
  const refs = [...[...table, ...stops].flatMap(({ foes }) => foes), ...last];
  if (refs.some((ref) => typeof ref === 'number' && ref >= enemies.length)) {
    refuse(t('The adventure’s plan uses an enemy that it does not list.'));
  }
  return plan;
}

/** A map alone, or a plan with or without one, in canonical form. */
export function parsePrepared(input: unknown): Prepared {
  if (typeof input !== 'object' || input === null || !('plan' in input)) return parseMap(input);
  const plan = parsePlan(input.plan);
  return { plan, map: 'map' in input && input.map !== null ? parseMap(input.map) : null };
}
