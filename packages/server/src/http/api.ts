import { Refusal } from '@tiny-tables/rules';
import { parseCode } from '@tiny-tables/sdk/protocol/codes';
import { MAX_MESSAGE_BYTES } from '@tiny-tables/sdk/protocol/constants';
import { type Answers, bodies, type ParsedBody } from '@tiny-tables/sdk/protocol/routes';
import express, { type ErrorRequestHandler, Router } from 'express';
import { parse, toFailure } from '../failures.js';
import type { Directory } from '../rooms/directory.js';
import { findGame, type Site } from '../site.js';
import { Conflict } from '../storage/writes.js';
import { isCurrentCode, unknownCode } from '../table/admission.js';
import { glanceAt, listedTables, myTable } from '../table/glances.js';
import { newTable } from '../table/opening.js';
import { exportOf } from '../table/questions.js';
import type { TableRecord } from '../table/record.js';

const STATUS = new Map([
  ['locked', 403],
  ['no-spectators', 403],
  ['removed', 403],
  ['unknown-token', 403],
  ['not-found', 404],
  ['unknown-code', 404],
  ['too-large', 413],
  ['rate-limited', 429],
  ['damaged', 500],
  ['failed', 500],
  ['unavailable', 503],
]);

/** Express marks what it could not read of a request with a 4xx status. */
function unreadable(error: unknown): Refusal | undefined {
  if (!(error instanceof Error) || !('status' in error) || Number(error.status) >= 500) {
    return undefined;
  }
  return error.status === 413
    ? new Refusal('too-large', `A request can be at most ${MAX_MESSAGE_BYTES / 1024} KB.`)
    : new Refusal('bad-request', 'That request could not be read.');
}

export function refusals({ log }: Site): ErrorRequestHandler {
  return (thrown: unknown, _request, response, next) => {
    if (response.headersSent) return next(thrown);
    const error = toFailure(unreadable(thrown) ?? thrown, log);
    response.status(STATUS.get(error.code) ?? 400).json({ error });
  };
}

export function api(site: Site, directory: Directory, build: string): Router {
  const { store, games } = site;

  async function tableOf(code: string): Promise<TableRecord> {
    const record = await store.find(code);
    if (!record) throw unknownCode();
    return record;
  }

  /** For those who have nothing to show but a code. */
  async function openTo(code: string): Promise<TableRecord> {
    const record = await tableOf(code);
    if (!isCurrentCode(record, code)) throw unknownCode();
    if (code === record.watchCode && !record.settings.spectators) {
      throw new Refusal('no-spectators', 'The host has turned spectators off.');
    }
    return record;
  }

  async function create(body: ParsedBody<'create'>): Promise<Answers['create']> {
    const table = newTable(findGame(games, body.game), body);
    try {
      await store.create(table);
      return { code: table.record.inviteCode };
    } catch (error) {
      // Another table has one of the codes.
      if (error instanceof Conflict) return create(body);
      throw error;
    }
  }

  async function join(body: ParsedBody<'join'>): Promise<Answers['join']> {
    const code = parseCode(body.code);
    return { ...(await directory.join(await tableOf(code), { ...body, code })), build };
  }

  async function peek(body: ParsedBody<'peek'>): Promise<Answers['peek']> {
    const code = parseCode(body.code);
    const record = await openTo(code);
    return { ...glanceAt(record), invite: code === record.inviteCode };
  }

  function mine({ tables }: ParsedBody<'mine'>): Promise<Answers['mine']> {
    const lookUp = async ({ code, token }: (typeof tables)[number]): ReturnType<typeof myTable> =>
      myTable(store, parseCode(code), token);
    const orGone = (error: unknown): null => {
      if (error instanceof Refusal && error.code === 'unknown-code') return null;
      throw error;
    };
    return Promise.all(tables.map((table) => lookUp(table).catch(orGone)));
  }

  async function replay({ code }: ParsedBody<'replay'>): Promise<Answers['replay']> {
    const record = await openTo(parseCode(code));
    return { export: await exportOf(store, findGame(games, record.game), record) };
  }

  return Router()
    .use((_request, response, next) => {
      response.set('Cache-Control', 'no-store');
      next();
    })
    .use(express.json({ limit: MAX_MESSAGE_BYTES }))
    .get('/games', (_, response) => response.json(games.map(({ about }) => about)))
    .get('/listed', async (_, response) => response.json(await listedTables(store)))
    .post('/create', async ({ body }, out) => out.json(await create(parse(bodies.create, body))))
    .post('/join', async ({ body }, out) => out.json(await join(parse(bodies.join, body))))
    .post('/peek', async ({ body }, out) => out.json(await peek(parse(bodies.peek, body))))
    .post('/mine', async ({ body }, out) => out.json(await mine(parse(bodies.mine, body))))
    .post('/replay', async ({ body }, out) => out.json(await replay(parse(bodies.replay, body))));
}
