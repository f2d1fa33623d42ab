// The page's catalogues. Nothing here changes while the server runs, so no limit applies.
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { type Catalogue, Refusal, t } from '@tiny-tables/rules/engine/index';
import { Router } from 'express';
import type { Languages } from '../games/languages.js';

const ENCODERS = {
  br: promisify(brotliCompress),
  gzip: promisify(gzip),
  identity: (json: string) => Promise.resolve(Buffer.from(json)),
};
const ENCODINGS = ['br', 'gzip'] as const;
const NO_CATALOGUE: Catalogue = {};

export function locales({ byTag, version }: Languages): Router {
  const encoded = new Map<Catalogue, Partial<Record<keyof typeof ENCODERS, Promise<Buffer>>>>();

  return Router().get('/:tag/:part.json', async (request, response) => {
    const language = byTag.get(request.params.tag);
    if (!language) throw new Refusal('not-found', t('This server does not speak that language.'));
    const catalogue = language.catalogues.get(request.params.part) ?? NO_CATALOGUE;
    const encoding = ENCODINGS.find((each) => request.acceptsEncodings(each)) ?? 'identity';
    const forms = encoded.get(catalogue) ?? {};
    encoded.set(catalogue, forms);
    const bytes = await (forms[encoding] ??= ENCODERS[encoding](JSON.stringify(catalogue)));
    if (encoding !== 'identity') response.set('Content-Encoding', encoding);
    const lasting = request.query.v === version;
    response.set('Cache-Control', lasting ? 'max-age=31536000, immutable' : 'no-cache');
    response.vary('Accept-Encoding').type('json').send(bytes);
  });
}
