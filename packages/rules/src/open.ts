import { type Game, Refusal, t } from './engine/index.js';
import { games as builtIn } from './games/index.js';
import type { ExportedGame } from './record/export.js';
import { readExport } from './record/read.js';
import { Replay } from './record/replay.js';
import { type Expected, type Verdict, verify } from './record/verify.js';

function gameOf({ header }: ExportedGame, games: readonly Game[]): Game | undefined {
  return games.find(({ about }) => about.id === header.game);
}

/** Checks an export of one of `games`. What is no export at all gets a `Refusal`. */
export function verifyExport(
  file: Uint8Array | string,
  expected?: Expected,
  games = builtIn,
): Verdict {
  const exported = readExport(file);
  return verify(exported, gameOf(exported, games), expected);
}

/** Opens an export of one of `games`, to be replayed or told as a story. */
export function openReplay(file: Uint8Array | string, games = builtIn): Replay {
  const exported = readExport(file);
  const game = gameOf(exported, games);
  if (game) return new Replay(exported, game);
  throw new Refusal(
    'bad-export',
    t('This Tiny Tables has no game called “{game}”.', { game: exported.header.game }),
  );
}
