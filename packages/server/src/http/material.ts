// Adventures, kits, handouts and pictures. They are large, so they never wait in a table's queue: a
// command then names what was stored here.
import {
  checkAdventureSize,
  checkPictureSize,
  MOST_ADVENTURE_BYTES,
  PICTURE_LIMITS,
} from '@tiny-tables/rules/adventure/index';
import { type Adventure, type Handout, Refusal, t } from '@tiny-tables/rules/engine/index';
import { MAX_MESSAGE_BYTES } from '@tiny-tables/sdk/protocol/constants';
import { type MaterialAnswers, materialBodies } from '@tiny-tables/sdk/protocol/material-routes';
import { bodies, type ParsedBody } from '@tiny-tables/sdk/protocol/routes';
import express, { Router } from 'express';
import type { z } from 'zod';
import type { Caller } from '../limits/limits.js';
import { costOfBytes } from '../limits/request-costs.js';
import { bringAdventure } from '../rooms/adventures.js';
import { gameOf, type ServerContext } from '../rooms/context.js';
import { bringKit, rulesOf } from '../rooms/kits.js';
import { requirePlain } from '../runtime/failures.js';
import {
  ADVENTURE_TYPE,
  givesHandouts,
  maySeePicture,
  privateHandouts,
  readsAdventure,
  requireMayChooseAdventure,
  requireMayShow,
  storyPictures,
} from '../table/material.js';
import { requireHost, requireLobby, requireVoice } from '../table/permissions.js';
import { languageAt, type Person, statusOf, type TableRecord } from '../table/record.js';
import { type Credentials, findMember, findReader } from './access.js';
import { type Handler, jsonRoute } from './json-route.js';
import { uploadRoute } from './upload-route.js';

const ADVENTURE = { bytes: MOST_ADVENTURE_BYTES + MAX_MESSAGE_BYTES, refuse: checkAdventureSize };
const PICTURE = {
  // It is sent in base64.
  bytes: Math.ceil((PICTURE_LIMITS.bytes * 4) / 3) + MAX_MESSAGE_BYTES,
  refuse: checkPictureSize,
};

type Route = keyof typeof materialBodies;
type Handlers = {
  [Name in Route]: Handler<z.output<(typeof materialBodies)[Name]>, MaterialAnswers[Name]>;
};

/** Someone at the table or, once the game is over, anyone who has its code. */
async function findViewer(
  context: ServerContext,
  credentials: Credentials,
  address: string,
): Promise<{ record: TableRecord; caller: Caller; person?: Person }> {
  if (credentials.token !== undefined) return findMember(context, credentials, address);
  const reader = await findReader(context, credentials.code, address);
  if (statusOf(reader.record) === 'ended') return reader;
  throw new Refusal('not-ended', t('The game is not over yet.'));
}

function handlers(context: ServerContext): Handlers {
  const { store, limits, budget, settings } = context;
  const requirePictures = (): void => {
    if (!settings.PICTURES)
      throw new Refusal('pictures-off', t('This server has pictures turned off.'));
  };
  const charged = <Answer>(caller: Caller, answer: Answer): Answer => {
    limits?.charge(caller, costOfBytes(JSON.stringify(answer).length));
    return answer;
  };

  return {
    async 'upload-adventure'(body, address, language) {
      const { record, person } = await findMember(context, body, address);
      requireMayChooseAdventure(record, person);
      const { file, files } = await bringAdventure(
        context,
        gameOf(context, record),
        body.adventure,
        { reader: language, table: languageAt(record) },
      );
      await budget.addFiles(address, record.id, files, () => store.addFiles(record.id, files));
      return { file };
    },

    async 'upload-kit'(body, address, language) {
      const { record, person } = await findMember(context, body, address);
      requireHost({ record }, person);
      requireLobby({ record });
      const spoken = { reader: language, table: languageAt(record) };
      const packed = await bringKit(context, gameOf(context, record), body.kit, spoken);
      if (!packed) return {};
      const { kit, files } = packed;
      await budget.addFiles(address, record.id, files, () => store.addFiles(record.id, files));
      return { file: kit.file };
    },

    async rules(body, address) {
      const { record, caller } = await findViewer(context, body, address);
      return charged(caller, { rules: await rulesOf(context, record) });
    },

    async 'upload-picture'(body, address, language) {
      const { record, person } = await findMember(context, body, address);
      requirePictures();
      const table = { record };
      requireMayShow(table, person, statusOf(record) !== 'lobby');
      const byPlayer = !givesHandouts(table, person);
      requireVoice(person);
      const file = await context.workers.run('picture', body.picture, language);
      await budget.addFiles(address, record.id, [file], () =>
        store.addFiles(record.id, [file], byPlayer),
      );
      return { id: file.id };
    },

    async adventure(body, address) {
      const { record, person, caller } = await findMember(context, body, address);
      const file = readsAdventure(record, person.id) ? record.adventure?.file : undefined;
      const script = file && (await store.jsonFile<Adventure>(record.id, file, ADVENTURE_TYPE));
      return charged(caller, { adventure: script || null });
    },

    async handouts(body, address) {
      const { record, person, caller } = await findMember(context, body, address);
      const handouts = [];
      for (const { id, to = [] } of privateHandouts(record, person.id)) {
        handouts.push({ ...(await store.jsonFile<Handout>(record.id, id, 'handout')), id, to });
      }
      return charged(caller, { handouts });
    },

    async 'story-pictures'(body, address) {
      const { record } = await findViewer(context, body, address);
      return { ids: settings.PICTURES ? storyPictures(record) : [] };
    },

    async picture(body, address) {
      const { record, person, caller } = await findViewer(context, body, address);
      requirePictures();
      const file =
        maySeePicture(record, person?.id, body.id) && (await store.file(record.id, body.id));
      // The same answer whether or not it exists.
      if (!file) throw new Refusal('not-found', t('You have not been shown that picture.'));
      limits?.charge(caller, costOfBytes(file.size));
      return { type: file.type, base64: file.data };
    },
  };
}

/** `create` opens a table. It is served here too, for an adventure or a kit that an ordinary request cannot hold. */
export function material(
  context: ServerContext,
  create: Handler<ParsedBody<'create'>, unknown>,
): Router {
  const answers = handlers(context);
  const schemas = materialBodies;
  const createWithFile: typeof create = (body, ...caller) => {
    requirePlain({ ...body, options: { ...body.options, adventure: null, kit: null } });
    return create(body, ...caller);
  };
  return Router()
    .post('/create', uploadRoute(context, ADVENTURE, bodies.create, createWithFile))
    .post(
      '/upload-adventure',
      uploadRoute(context, ADVENTURE, schemas['upload-adventure'], answers['upload-adventure']),
    )
    .post(
      '/upload-kit',
      uploadRoute(context, ADVENTURE, schemas['upload-kit'], answers['upload-kit']),
    )
    .post(
      '/upload-picture',
      uploadRoute(context, PICTURE, schemas['upload-picture'], answers['upload-picture']),
    )
    .use(express.json({ limit: MAX_MESSAGE_BYTES, inflate: false }))
    .post('/adventure', jsonRoute(context, schemas.adventure, answers.adventure))
    .post('/rules', jsonRoute(context, schemas.rules, answers.rules))
    .post('/handouts', jsonRoute(context, schemas.handouts, answers.handouts))
    .post(
      '/story-pictures',
      jsonRoute(context, schemas['story-pictures'], answers['story-pictures']),
    )
    .post('/picture', jsonRoute(context, schemas.picture, answers.picture));
}
