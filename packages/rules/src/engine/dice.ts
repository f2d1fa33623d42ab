import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';

/** The face of a table's draw number `index`, counted from 0. */
export type Dice = (index: number, sides: number) => number;

const digest = new Uint8Array(sha256.outputLen);
const words = new DataView(digest.buffer);

export function hashSeed(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}

function stream(seed: string, prefix: string): Dice {
  let begun: ReturnType<typeof hmac.create> | undefined;
  return (index, sides) => {
    // All draws begin alike, so that much is hashed once.
    begun ??= hmac.create(sha256, hexToBytes(seed)).update(utf8ToBytes(prefix));
    // Words past the last whole multiple of `sides` would favour the low faces.
    const fair = 2 ** 32 - (2 ** 32 % sides);
    for (let attempt = 0; ; attempt++) {
      begun
        .clone()
        .update(utf8ToBytes(`${index}:${attempt}`))
        .digestInto(digest);
      const word = words.getUint32(0);
      if (word < fair) return (word % sides) + 1;
    }
  };
}

/** Dice that are fixed once the seed (hex) and the nonces are: see docs/protocol.md. */
export function committedDice(seed: string, nonces: readonly string[]): Dice {
  return stream(seed, `${nonces.join(',')}:`);
}

/** The dice of free rolls, which are numbered apart so that they never shift the game's own. */
export function freeDice(seed: string, nonces: readonly string[]): Dice {
  return stream(seed, `${nonces.join(',')}:free:`);
}
