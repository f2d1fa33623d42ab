import { type Game, Refusal } from '../engine/index.js';
import { games } from '../games/index.js';
import type { ExportedGame } from './export.js';
import { readExport } from './read.js';
import { Replay } from './replay.js';
import { type Expected, type Verdict, verify } from './verify.js';

function gameOf({ header }: ExportedGame): Game | undefined {
  return games.find(({ about }) => about.id === header.game);
}

/** Checks an export's bytes or text. What is no export at all gets a `Refusal`. */
export function verifyExport(file: Uint8Array | string, expected?: Expected): Verdict {
  const exported = readExport(file);
  return verify(exported, gameOf(exported), expected);
}

/** Opens an export's bytes or text, to be replayed or told as a story. */
export function openReplay(file: Uint8Array | string): Replay {
  const exported = readExport(file);
  const game = gameOf(exported);
  if (game) return new Replay(exported, game);
  throw new Refusal('bad-export', `This Tiny Tables has no game called “${exported.header.game}”.`);
}
