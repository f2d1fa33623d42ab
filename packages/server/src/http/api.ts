import { inLanguage, Refusal, t } from '@tiny-tables/rules/engine/index';
import { parseCode } from '@tiny-tables/sdk/protocol/codes';
import { MAX_MESSAGE_BYTES } from '@tiny-tables/sdk/protocol/constants';
import { type Answers, bodies, type ParsedBody } from '@tiny-tables/sdk/protocol/routes';
import express, { Router } from 'express';
import type { z } from 'zod';
import { newTable } from '../commands/opening.js';
import { callers } from '../limits/limits.js';
import { costOfBytes } from '../limits/request-costs.js';
import { STORAGE } from '../limits/values.js';
import { bringAdventure } from '../rooms/adventures.js';
import { findGame, gameOf, type ServerContext } from '../rooms/context.js';
import { exportOf, lookBackOf, pageOf } from '../rooms/history.js';
import { bringKit } from '../rooms/kits.js';
import type { RoomLocator } from '../rooms/room-locator.js';
import { addressOf, requireOwnOrigin } from '../runtime/visitors.js';
import { Conflict } from '../storage/writes.js';
import { requireHost } from '../table/permissions.js';
import {
  findMember,
  findReader,
  findSeat,
  findTable,
  requireOpenToCode,
  requirePassword,
} from './access.js';
import { gameFiles } from './game-files.js';
import { type Handler as JsonHandler, jsonRoute } from './json-route.js';
import { material } from './material.js';
import { seatCookies } from './seat-cookies.js';
import { listedTables, myTable, summaryOf } from './summaries.js';

type Route = keyof typeof bodies;
type Handler<Name extends Route> = JsonHandler<ParsedBody<Name>, Answers[Name]>;

function handlers(
  context: ServerContext,
  rooms: RoomLocator,
  build: string,
): { [Name in Route]: Handler<Name> } {
  const { store, limits, budget, notifier } = context;

  const create: Handler<'create'> = async (body, address, language, request) => {
    limits?.take(callers.stranger(address), 1);
    requirePassword(context, body.password, address, request);
    const game = findGame(context, body.game);
    const spoken = { reader: language, table: language };
    const given = game.adventure && body.options.adventure;
    const adventure =
      given === undefined || given === null
        ? undefined
        : await bringAdventure(context, game, given, spoken);
    const packed = await bringKit(context, game, game.takesKit && body.options.kit, spoken);
    const table = inLanguage(language, () =>
      newTable(game, body, context.generate, { adventure, packed }),
    );
    limits?.takeNewTable(address);
    try {
      await budget.addTable(address, table, () => store.create(table));
      return { code: table.record.inviteCode };
    } catch (error) {
      // Another table has one of the codes.
      if (error instanceof Conflict) return create(body, address, language, request);
      throw error;
    }
  };

  return {
    create,

    async join(body, address, language) {
      const { record, code, person } = await findTable(context, body, address);
      limits?.take(
        person ? callers.rejoining(address, person.id) : callers.newcomers(address, code),
        1,
      );
      // A newcomer is stored too, and takes a seat if the code is an invitation.
      const noRoom = !person && budget.noRoomToPlay(address, record.id, code === record.inviteCode);
      if (noRoom)
        throw new Refusal(
          noRoom.code,
          t('This server has no room to store another newcomer from your network.'),
        );
      const joined = await rooms.join(record, { ...body, code, address, language });
      if (!person) budget.notePlay(address, record.id, STORAGE.rowBytes);
      return { build, ...joined };
    },

    async 'cancel-join'(body, address) {
      const { record } = await findMember(context, body, address);
      await rooms.cancelJoin(record, body.token);
      return {};
    },

    async peek(body, address) {
      const visit = await findTable(context, body, address);
      const { record, code } = visit;
      limits?.take(callers.newcomers(address, code), 1);
      requireOpenToCode(visit);
      gameOf(context, record);
      return { ...summaryOf(context, record), invite: code === record.inviteCode };
    },

    async mine({ tables }, address) {
      limits?.take(callers.stranger(address), 1 + tables.length);
      const lookUp = async ({ code, token }: (typeof tables)[number]): ReturnType<typeof myTable> =>
        myTable(context, parseCode(code), token);
      const orGone = (error: unknown): null => {
        if (error instanceof Refusal && ['unknown-code', 'damaged'].includes(error.code))
          return null;
        throw error;
      };
      return Promise.all(tables.map((table) => lookUp(table).catch(orGone)));
    },

    'find-seat': (body, address) => findSeat(context, body, address),

    // A test waits for another service, so it must not wait in the table's queue.
    async webhook(body, address, language) {
      const { record, person } = await findMember(context, body, address);
      requireHost({ record }, person);
      if (body.test) {
        limits?.takeWebhookTest(address);
        await notifier.testWebhook(record);
      }
      return { webhook: await notifier.webhookStatus(record.id, language) };
    },

    async replay({ code }, address, language) {
      const { record, caller } = await findReader(context, code, address);
      return { export: await exportOf(context, record, caller, language) };
    },

    async export(body, address, language) {
      const { record, caller } = await findMember(context, body, address);
      return { export: await exportOf(context, record, caller, language) };
    },

    async 'look-back'(body, address, language) {
      const { record, person, caller } = await findMember(context, body, address);
      return { export: await lookBackOf(context, record, person.id, caller, language) };
    },

    async history(body, address, language) {
      const { record, person, caller } = await findMember(context, body, address);
      const page = await pageOf(context, record, person.id, body, language);
      limits?.charge(caller, costOfBytes(JSON.stringify(page).length));
      return page;
    },
  };
}

export function api(context: ServerContext, rooms: RoomLocator, build: string): Router {
  const { games, limits, settings } = context;
  const posts = handlers(context, rooms, build);
  const router = Router()
    .use((request, response, next) => {
      response.set('Cache-Control', 'no-store');
      requireOwnOrigin(request, settings);
      next();
    })
    // Before the small limit on bodies, since these take whole files.
    .use('/games', gameFiles(context))
    .use('/material', material(context, posts.create))
    .use(express.json({ limit: MAX_MESSAGE_BYTES, inflate: false }))
    // Every table's page needs this, so no limit stands before it.
    .get('/games', (_, response) => response.json(games.map(({ about }) => about)))
    .get('/listed', async (request, response) => {
      limits?.take(callers.stranger(addressOf(request, settings)), 5);
      response.json(await listedTables(context));
    })
    .get('/push-key', async (_, response) => {
      response.json({ key: (await context.notifier.pushKeys()).publicKey });
    })
    .use('/seats', seatCookies(context));
  const schemas: { [Name in Route]: z.ZodType<ParsedBody<Name>> } = bodies;
  const post = <Name extends Route>(name: Name): unknown =>
    router.post(`/${name}`, jsonRoute(context, schemas[name], posts[name]));
  (Object.keys(bodies) as Route[]).forEach(post);
  return router;
}
