// Each game's rules page, colours, cover and bundled adventures, and the listed kits.
import { ENGLISH, Refusal, t } from '@tiny-tables/rules/engine/index';
import type { ListedKit } from '@tiny-tables/sdk/protocol/material-routes';
import { type Request, type Response, Router } from 'express';
import { rulesHtml, themeSheet } from '../games/appearance.js';
import type { InstalledGame } from '../games/catalogue.js';
import type { ServerContext } from '../rooms/context.js';
import { adventuresIn, findAdventure, kitsIn } from '../rooms/shelf.js';
import { summaryOfKit } from '../table/kit.js';
import { languageOf } from './language.js';

/** Nothing here changes while the server runs, so each answer is made once and no limit applies. */
export function gamePages(context: ServerContext): Router {
  const { installed: games, languages } = context;
  const sheet = themeSheet(games);
  const pages = new Map<string, { html: string | null; language: string }>();

  function named(id: string): InstalledGame {
    const found = games.find(({ game }) => game.about.id === id);
    if (!found) throw new Refusal('not-found', t('This server has no game of that name.'));
    return found;
  }

  function languageFor(request: Request, response: Response): string {
    response.set('Cache-Control', 'no-cache').vary('Accept-Language');
    return languageOf(request, context);
  }

  return Router()
    .get('/games.css', (_, response) =>
      response.set('Cache-Control', 'no-cache').type('css').send(sheet),
    )
    .get('/games/:id/rules', (request, response) => {
      const { id } = request.params;
      const wanted = languageFor(request, response);
      const translated = languages.byTag.get(wanted)?.prose.rulesOf(named(id));
      const rules = translated ?? named(id).rules;
      const language = translated ? wanted : ENGLISH;
      const key = `${language} ${id}`;
      if (!pages.has(key)) pages.set(key, { html: rules ? rulesHtml(rules) : null, language });
      response.json(pages.get(key));
    })
    .get('/games/:id/adventures', (request, response) => {
      const all = [
        ...adventuresIn(context, named(request.params.id), languageFor(request, response)),
      ];
      response.json(all.map(([id, { title, blurb }]) => ({ id, title, blurb })));
    })
    .get('/games/:id/adventures/:adventure', (request, response) => {
      const { id, adventure } = request.params;
      response.json(
        findAdventure(context, named(id), adventure, languageFor(request, response)).adventure,
      );
    })
    .get('/kits', (request, response) => {
      const offered = context.games.some(({ takesKit }) => takesKit);
      const kits = offered ? [...kitsIn(context, languageFor(request, response))] : [];
      response.json(
        kits.map(([id, { kit, tile }]): ListedKit => ({
          ...summaryOfKit({ kit }),
          id,
          title: kit.title || id,
          tile,
        })),
      );
    })
    .get('/kits/:id/rules', (request, response) => {
      const listed = kitsIn(context, languageFor(request, response)).get(request.params.id);
      if (!listed) throw new Refusal('not-found', t('This server has no kit of that name.'));
      response.json({ rules: listed.kit.rules });
    })
    .get('/games/:id/cover', ({ params: { id } }, response) => {
      const { cover } = named(id);
      if (!cover) throw new Refusal('not-found', t('That game has no cover.'));
      // The style sheet puts the picture's hash in its address.
      response.set('Cache-Control', 'max-age=31536000, immutable');
      response.type(cover.extension).send(cover.bytes);
    });
}
