import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { must } from './refusal.js';

export interface Random {
  /** A whole number from 1 to `sides`, each as likely as the next. */
  roll(sides: number): number;
}

/** A quick, repeatable source for bots, simulations and maps. A table's dice are in `dice.ts`. */
export function seededRandom(seed: string | number): Random {
  const state = new DataView(sha256(utf8ToBytes(String(seed))).buffer);
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((at) => state.getInt32(at)));
  return { roll: (sides) => uniformInt(generator, 1, sides) };
}

export function between(random: Random, { min, max }: { min: number; max: number }): number {
  return min - 1 + random.roll(max - min + 1);
}

export function pick<T>(random: Random, items: readonly T[]): T {
  return must(items[random.roll(items.length) - 1], 'something to pick from');
}

/** `amount` different items, in random order. */
export function sample<T>(random: Random, items: readonly T[], amount = items.length): T[] {
  const rest = [...items];
  return Array.from({ length: amount }, () => rest.splice(random.roll(rest.length) - 1, 1)).flat();
}

export function rollMany(random: Random, amount: number, sides: number): number[] {
  return Array.from({ length: amount }, () => random.roll(sides));
}
