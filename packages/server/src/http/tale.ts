// A tale that its host has shared. Anyone may read it, and its address leads to nothing else.
import { must, Refusal, t } from '@tiny-tables/rules/engine/index';
import { namesAt } from '@tiny-tables/rules/record/index';
import { policyFor } from '@tiny-tables/rules/record/story-html';
import { type Request, type Response, Router } from 'express';
import type { Cover } from '../games/catalogue.js';
import { type Caller, callers } from '../limits/limits.js';
import { costOfBytes } from '../limits/request-costs.js';
import { gameOf, type ServerContext } from '../rooms/context.js';
import { lookBackOf } from '../rooms/history.js';
import { addressOf } from '../runtime/visitors.js';
import { storyPictures } from '../table/material.js';
import { languageAt, type TableRecord, talePath } from '../table/record.js';
import { hashToken } from '../table/secrets.js';
import { inTurn } from './game-files.js';
import { languageOf } from './language.js';

type TaleRequest = Request<{ table: string; key: string }>;

function coverOf({ installed }: ServerContext, { game: id }: TableRecord): Cover | undefined {
  return installed.find(({ game }) => game.about.id === id)?.cover;
}

/** Chat apps fetch a card's picture only from a whole address. */
function siteUrl(
  { settings: { PUBLIC_URL, TRUST_PROXY } }: ServerContext,
  request: Request,
): string {
  if (PUBLIC_URL) return `${PUBLIC_URL.origin}${PUBLIC_URL.path}/`;
  const proxied = TRUST_PROXY?.(request.socket.remoteAddress ?? '', 0);
  const secure = proxied && request.get('x-forwarded-proto') === 'https';
  return `${secure ? 'https' : 'http'}://${request.get('host')}/`;
}

export function tales(context: ServerContext): Router {
  const { store, limits, settings, workers } = context;

  async function sharedTable({ params: { table, key } }: TaleRequest): Promise<TableRecord> {
    const record = /^\w{1,64}$/.test(table) ? await store.record(table) : undefined;
    // Hashes are compared, so the time taken says nothing about the key.
    if (record?.taleKey && hashToken(record.taleKey) === hashToken(key)) return record;
    throw new Refusal(
      'not-found',
      t('This tale is no longer shared, or its link is not complete.'),
    );
  }

  async function visit(
    request: TaleRequest,
    response: Response,
  ): Promise<{ record: TableRecord; caller: Caller }> {
    // Nothing may keep a copy, since a line can be withdrawn and the link revoked.
    response.set({ 'Cache-Control': 'no-store', 'X-Robots-Tag': 'noindex' });
    const caller = callers.stranger(addressOf(request, settings));
    limits?.take(caller, 1);
    return { record: await sharedTable(request), caller };
  }

  const picturesOf = (record: TableRecord): string[] =>
    settings.PICTURES ? storyPictures(record) : [];

  return Router()
    .get('/:table/:key', async (request, response) => {
      const { caller } = await visit(request, response);
      const page = await inTurn(context, caller, async () => {
        // It may have been revoked during the wait.
        const record = await sharedTable(request);
        const path = must(talePath(record), 'the tale’s link');
        const root = request.path.endsWith('/') ? '../../../' : '../../';
        const { id } = gameOf(context, record).about;
        const language = languageOf(request, context, languageAt(record));
        return workers.run(
          'tale',
          {
            text: await lookBackOf(context, record, null, caller, language),
            pictures: Object.fromEntries(
              picturesOf(record).map((picture) => [picture, `${root}${path}/pictures/${picture}`]),
            ),
            cover: coverOf(context, record) && `${root}api/games/${id}/cover`,
            card: `${siteUrl(context, request)}${path}/card.png`,
          },
          language,
        );
      });
      response.set('Content-Security-Policy', `${policyFor(true)}; frame-ancestors 'none'`);
      response.type('html').end(page);
    })
    .get('/:table/:key/card.png', async (request, response) => {
      const { record, caller } = await visit(request, response);
      const names = namesAt(record.cast, Infinity);
      const seats = new Set(record.cast.map(({ seat }) => seat));
      const cast = [...seats].map((by) => ({ by, speaker: names(by) }));
      const cover = coverOf(context, record);
      const card = await inTurn(context, caller, () =>
        workers.run('card', { cast, cover }, languageAt(record)),
      );
      // Some chat apps have their reader's browser fetch it.
      response.set('Cross-Origin-Resource-Policy', 'cross-origin');
      response.type('png').end(card);
    })
    .get('/:table/:key/pictures/:id', async (request, response) => {
      const { record, caller } = await visit(request, response);
      const { id } = request.params;
      const file = picturesOf(record).includes(id) && (await store.file(record.id, id));
      if (!file) throw new Refusal('not-found', t('The tale has no such picture.'));
      limits?.charge(caller, costOfBytes(file.size));
      response.type(file.type).end(Buffer.from(file.data, 'base64'));
    });
}
