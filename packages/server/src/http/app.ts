import { Refusal } from '@tiny-tables/rules';
import express, { type Express, type RequestHandler } from 'express';
import helmet from 'helmet';
import type { Directory } from '../rooms/directory.js';
import type { Site } from '../site.js';
import { api, refusals } from './api.js';
import type { Page } from './page.js';

const headers = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      imgSrc: ["'self'", 'data:', 'blob:'],
      objectSrc: ["'none'"],
      baseUri: ["'self'"],
      formAction: ["'self'"],
      frameAncestors: ["'self'"],
    },
  },
  // Browsers ignore these two on plain http and say so in the console; TLS is the proxy's business.
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  strictTransportSecurity: false,
});

const notFound: RequestHandler = () => {
  throw new Refusal('not-found', 'There is nothing at this address.');
};

export function createApp(site: Site, directory: Directory, page: Page): Express {
  return express()
    .use(headers)
    .get('/healthz', async (_request, response) => {
      await site.store.ping();
      response.type('text').send('ok');
    })
    .use('/api', api(site, directory, page.build), notFound)
    .use(page.router, notFound)
    .use(refusals(site));
}
