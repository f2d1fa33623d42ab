import type { IncomingMessage } from 'node:http';
import { Refusal, t } from '@tiny-tables/rules/engine/index';
import express, { type Express, type RequestHandler, Router } from 'express';
import helmet from 'helmet';
import type { RoomLocator } from '../rooms/room-locator.js';
import type { Settings } from '../runtime/settings.js';
import type { ServerContext } from '../rooms/context.js';
import { hashToken } from '../table/secrets.js';
import { api } from './api.js';
import { gamePages } from './games.js';
import { locales } from './locales.js';
import type { Page } from './page.js';
import { pushRenewal } from './push-renewal.js';
import { refusals } from './refusals.js';
import { tales } from './tale.js';
import { warnOfUntrustedProxy } from './untrusted-proxy.js';

const STREAM_VIEW = /\/stream\/[^/]+\/?$/;

/** OBS adds its custom CSS as a `<style>`. The stream view has no controls that one could disguise. */
function styleSources({ url = '' }: IncomingMessage): string {
  return STREAM_VIEW.test(url.replace(/\?.*/, '')) ? "'self' 'unsafe-inline'" : "'self'";
}

function headers({ PUBLIC_URL, NODE_ADDRESS }: Settings): RequestHandler {
  const secure = PUBLIC_URL?.origin.startsWith('https:') ?? false;
  // A table may be on any server of the cluster, and this one does not know the others' hosts.
  const otherHosts = NODE_ADDRESS && !NODE_ADDRESS.startsWith('/') ? ['ws:', 'wss:'] : [];
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        connectSrc: ["'self'", ...otherHosts],
        imgSrc: ["'self'", 'data:', 'blob:'],
        styleSrc: [styleSources],
        objectSrc: ["'none'"],
        baseUri: ["'self'"],
        formAction: ["'self'"],
        frameAncestors: ["'self'"],
      },
    },
    // On plain http, browsers ignore these and say so in the console.
    crossOriginOpenerPolicy: secure,
    originAgentCluster: secure,
    strictTransportSecurity: secure && { includeSubDomains: false },
  });
}

const notFound: RequestHandler = () => {
  throw new Refusal('not-found', t('There is nothing at this address.'));
};

function metrics({ settings, metrics: { registry } }: ServerContext): RequestHandler {
  const expected = settings.METRICS_TOKEN && hashToken(`Bearer ${settings.METRICS_TOKEN}`);
  return async (request, response, next) => {
    // Hashes are compared, so the time taken says nothing about the token.
    if (hashToken(request.get('authorization') ?? '') !== expected) return next();
    response.type(registry.contentType).send(await registry.metrics());
  };
}

export function createApp(context: ServerContext, rooms: RoomLocator, page: Page): Express {
  const routes = Router()
    .get('/healthz', async (_request, response) => {
      await rooms.check();
      await context.store.ping();
      response.set('Cache-Control', 'no-store').type('text').send('ok');
    })
    .get('/metrics', metrics(context), notFound)
    .get('/api/site', (_, response) => response.set('Cache-Control', 'no-store').json(page.site()))
    .use('/api/locales', locales(context.languages))
    .use('/api', gamePages(context), api(context, rooms, page.build))
    .post('/api/push-renewal', pushRenewal(context))
    .use('/api', notFound)
    .use('/tale', tales(context))
    .use(page.router, notFound);

  // A proxy may pass the sub-path on or strip it, so the site answers both ways.
  return express()
    .use(warnOfUntrustedProxy(context.settings, context.log))
    .use(headers(context.settings))
    .use(context.settings.PUBLIC_URL?.path || '/', routes)
    .use(routes)
    .use(refusals(context));
}
