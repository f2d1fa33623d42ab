// The replay, story and proof of a game whose rules are not in the browser.
import { type Draw, type Game, openDraws, type Viewer } from '@tiny-tables/rules/engine/index';
import { exportSeenSteps, type Journal, type Steps } from '@tiny-tables/rules/record/index';
import { MOST_UPLOAD_BYTES, uploadTooLarge } from '@tiny-tables/rules/record/transcript';
import { gameBodies, type GameSource } from '@tiny-tables/sdk/protocol/game-routes';
import { Mutex } from 'async-mutex';
import { type RequestHandler, Router } from 'express';
import type { z } from 'zod';
import { type Caller, callers } from '../limits/limits.js';
import { gameOf, type ServerContext } from '../rooms/context.js';
import { exportOf, fileOf } from '../rooms/history.js';
import { statusOf, viewerOf } from '../table/record.js';
import type { GameFile } from '../workers/game-files.js';
import { findMember, findReader } from './access.js';
import { type UploadLimit, uploadRoute } from './upload-route.js';

const GAME_FILE: UploadLimit = {
  // A file's quotes are escaped in the request.
  bytes: 2 * MOST_UPLOAD_BYTES,
  refuse() {
    throw uploadTooLarge();
  },
};

/** The work is charged by the time that it takes, since a game's code may be slow. */
const COST_PER_MS = 1;

/** Who pays for a game file, and how to get it once it is their turn. */
interface Access {
  readonly caller: Caller;
  readonly read: () => Promise<GameFile>;
}

function* drawsShown(game: Game, { entries }: Journal, viewer: Viewer): Steps<(readonly Draw[])[]> {
  const draws: (readonly Draw[])[] = [];
  for (const entry of entries) {
    draws.push(openDraws(game, entry, viewer));
    yield;
  }
  return draws;
}

/** A table that is still in play gives its member a look back, and anyone else a refusal. */
async function accessTo(
  context: ServerContext,
  source: GameSource,
  address: string,
  language: string,
): Promise<Access> {
  if ('file' in source) {
    const read = (): Promise<GameFile> => Promise.resolve({ text: source.file });
    return { caller: callers.stranger(address), read };
  }
  const member =
    source.token === undefined ? undefined : await findMember(context, source, address);
  const { record, caller } = member ?? (await findReader(context, source.code, address));
  const game = gameOf(context, record);
  return {
    caller,
    async read() {
      if (!member || statusOf(record) === 'ended') {
        return { text: await exportOf(context, record, caller, language), stored: true };
      }
      const viewer = viewerOf(record, member.person.id);
      const draws = new Map<Viewer, (readonly Draw[])[]>();
      const text = await fileOf(context, record, caller, language, function* (journal, table) {
        for (const each of [null, viewer]) draws.set(each, yield* drawsShown(game, journal, each));
        return yield* exportSeenSteps(game, journal, viewer, table);
      });
      return { text, stored: true, draws };
    },
  };
}

/** One game is held in memory at a time. */
const queue = new Mutex();

/** Does a caller's work on a whole game when its turn comes, and charges for the time. */
export function inTurn<Result>(
  { limits }: ServerContext,
  caller: Caller,
  work: () => Promise<Result>,
): Promise<Result> {
  return queue.runExclusive(async () => {
    limits?.take(caller, 1);
    const began = performance.now();
    try {
      return await work();
    } finally {
      limits?.charge(caller, (performance.now() - began) * COST_PER_MS);
    }
  });
}

export function gameFiles(context: ServerContext): Router {
  const { workers } = context;

  function route<Body extends { source: GameSource }>(
    schema: z.ZodType<Body>,
    answer: (source: GameFile, body: Body, language: string) => Promise<Uint8Array>,
  ): RequestHandler {
    return uploadRoute(context, GAME_FILE, schema, async (body, address, language) => {
      const { caller, read } = await accessTo(context, body.source, address, language);
      return inTurn(context, caller, async () => answer(await read(), body, language));
    });
  }

  const { replay, story, outline, verify } = gameBodies;
  return Router()
    .post(
      '/replay',
      route(replay, (source, _, language) => workers.run('replay', { source }, language)),
    )
    .post(
      '/story',
      route(story, (source, body, language) => workers.run('story', { ...body, source }, language)),
    )
    .post(
      '/outline',
      route(outline, (source, body, language) =>
        workers.run('outline', { ...body, source }, language),
      ),
    )
    .post(
      '/verify',
      route(verify, (source, body, language) =>
        workers.run('verify', { ...body, source }, language),
      ),
    );
}
