import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Site } from '@tiny-tables/sdk/protocol/site';
import { type Request, Router } from 'express';
import expressStaticGzip from 'express-static-gzip';
import { INSTALLATION } from '../games/installation.js';
import type { ServerContext } from '../rooms/context.js';

export interface Page {
  /** Changes with the page's scripts, whose hashed names are in its HTML. */
  readonly build: string;
  readonly site: () => Site;
  readonly router: Router;
}

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** A person has opened this address in a browser, where a program would ask for anything. */
export function isNavigation(request: Request): boolean {
  return request.method === 'GET' && (request.get('accept')?.includes('text/html') ?? false);
}

function siteOf(build: string, context: ServerContext): Site {
  const { PUBLIC_URL } = context.settings;
  const { offered, version } = context.languages;
  const publicUrl = PUBLIC_URL ? `${PUBLIC_URL.origin}${PUBLIC_URL.path}/` : null;
  return { build, publicUrl, temporary: context.shared, languages: offered, catalogues: version };
}

function metaTags({ build, publicUrl, temporary, languages, catalogues }: Site): string {
  return [
    `<meta name="build" content="${build}">`,
    `<meta name="languages" content="${languages.join(' ')}">`,
    `<meta name="catalogues" content="${catalogues}">`,
    publicUrl ? `<meta name="public-url" content="${publicUrl}">` : '',
    // Chat apps fetch a preview's picture only from a whole address.
    publicUrl ? `<meta property="og:image" content="${publicUrl}icon-512.png">` : '',
    temporary ? '<meta name="temporary-address" content="">' : '',
  ].join('');
}

/** Serves the built page. In development people are given Vite's instead. */
export function loadPage(context: ServerContext): Page {
  const folder = fileURLToPath(new URL('dist/public', INSTALLATION));
  const index = join(folder, 'index.html');
  if (!existsSync(index)) return { build: '', site: () => siteOf('', context), router: Router() };
  const html = readFileSync(index, 'utf8');
  const build = createHash('sha256').update(html).digest('hex').slice(0, 12);
  const site = (): Site => siteOf(build, context);
  const subPath = context.settings.PUBLIC_URL?.path;

  const assets = expressStaticGzip(folder, {
    enableBrotli: true,
    orderPreference: ['br'],
    index: false,
    serveStatic: {
      index: false,
      setHeaders(response, file) {
        const hashed = basename(dirname(file)) === 'assets';
        response.setHeader(
          'Cache-Control',
          hashed ? `max-age=${YEAR_SECONDS}, immutable` : 'no-cache',
        );
      },
    },
  });

  const router = Router()
    .use(assets)
    // Any address that is not a file's is the page's to route, so it can say "not found" itself.
    .get(/^\//, (request, response, next) => {
      const { path } = request;
      if (/\.\w+$/.test(path) && !isNavigation(request)) return next();
      // Where no sub-path is configured, a relative base works under any.
      const base = subPath ? `${subPath}/` : '../'.repeat(path.split('/').length - 2) || './';
      const head = `<head><base href="${base}">${metaTags(site())}`;
      response.set('Cache-Control', 'no-cache').type('html').send(html.replace('<head>', head));
    });
  return { build, site, router };
}
