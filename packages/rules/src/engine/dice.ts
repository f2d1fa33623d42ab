import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';

/** The face of a table's draw number `index`, counted from 0. */
export type Dice = (index: number, sides: number) => number;

export function hashSeed(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}

/** Dice that are fixed once the seed (hex) and the nonces are: see docs/fair-dice.md. */
export function committedDice(seed: string, nonces: readonly string[]): Dice {
  const key = hexToBytes(seed);
  const prefix = nonces.join(',');
  return (index, sides) => {
    // Words past the last whole multiple of `sides` would favour the low faces.
    const fair = 2 ** 32 - (2 ** 32 % sides);
    for (let attempt = 0; ; attempt++) {
      const digest = hmac(sha256, key, utf8ToBytes(`${prefix}:${index}:${attempt}`));
      const word = new DataView(digest.buffer, digest.byteOffset).getUint32(0);
      if (word < fair) return (word % sides) + 1;
    }
  };
}
