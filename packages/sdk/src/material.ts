// Adventures, kits, handouts and pictures, which travel over HTTP.
import type { Adventure } from '@tiny-tables/rules/engine/index';
import { t } from '@tiny-tables/rules/engine/messages';
import { Refusal } from '@tiny-tables/rules/engine/refusal';
import { fromBase64, toBase64 } from '@tiny-tables/rules/files/base64';
import { withPictures } from '@tiny-tables/rules/files/game-pictures';
import type { z } from 'zod';
import { call, download, json, patiently, type Server } from './http.js';
import { UPLOAD_PATIENCE_MS } from './protocol/constants.js';
import type {
  BundledAdventure,
  ListedKit,
  MaterialAnswers,
  materialBodies,
} from './protocol/material-routes.js';

const MB = 1024 * 1024;
/** A proxy may cut off anything larger without a word of why. The server has the exact limits. */
const MOST_SENT = 12 * MB;

/** A finished game's code, or a place at a table. */
interface Viewer {
  readonly code: string;
  readonly token?: string;
}

/** Its bytes, a `data:` URL, or the id of a picture that the table has. */
export type PictureSource = Blob | Uint8Array | string;

export function upload<Answer>(server: Server, route: string, body: object): Promise<Answer> {
  const request = json(body);
  if (typeof request.body === 'string' && request.body.length > MOST_SENT) {
    throw new Refusal(
      'too-large',
      t('An adventure can take at most 10 MB, a picture 2 MB, and a kit 1 MB.'),
    );
  }
  return call(server, `material/${route}`, request, UPLOAD_PATIENCE_MS);
}

export function fetchMaterial<Route extends keyof typeof materialBodies>(
  server: Server,
  route: Route,
  body: z.input<(typeof materialBodies)[Route]>,
): Promise<MaterialAnswers[Route]> {
  return patiently(() => call(server, `material/${route}`, json(body)));
}

/** Gives the id under which the table has the picture. */
export async function storePicture(
  server: Server,
  viewer: Viewer,
  source: PictureSource,
): Promise<string> {
  if (typeof source === 'string' && /^[\da-f]{64}$/.test(source)) return source;
  const bytes = source instanceof Blob ? new Uint8Array(await source.arrayBuffer()) : source;
  const picture = typeof bytes === 'string' ? bytes : `data:;base64,${toBase64(bytes)}`;
  return (
    await upload<MaterialAnswers['upload-picture']>(server, 'upload-picture', {
      ...viewer,
      picture,
    })
  ).id;
}

/** A picture that this viewer has been shown. */
export async function fetchPicture(server: Server, viewer: Viewer, id: string): Promise<Blob> {
  const { type, base64 } = await fetchMaterial(server, 'picture', { ...viewer, id });
  return new Blob([fromBase64(base64)], { type });
}

/** The pictures in a game's story, as `storyHtml` and `storyMarkdown` take them. */
export async function fetchStoryPictures(
  server: Server,
  viewer: Viewer,
): Promise<Record<string, string>> {
  const pictures: Record<string, string> = {};
  for (const id of (await fetchMaterial(server, 'story-pictures', viewer)).ids) {
    const { type, base64 } = await fetchMaterial(server, 'picture', { ...viewer, id });
    pictures[id] = `data:${type};base64,${base64}`;
  }
  return pictures;
}

/** A finished game as JSON text, by either of its codes. It has the story's pictures, unless told not to. */
export async function fetchExport(
  url: string,
  code: string,
  { pictures = true } = {},
): Promise<string> {
  const file = (await download(url, 'replay', { code })).export;
  return pictures ? withPictures(file, await fetchStoryPictures(url, { code })) : file;
}

/** The adventures that come with a game. */
export function listAdventures(url: string, game: string): Promise<readonly BundledAdventure[]> {
  return call(url, `games/${encodeURIComponent(game)}/adventures`, {});
}

export function fetchAdventure(url: string, game: string, id: string): Promise<Adventure> {
  return call(url, `games/${encodeURIComponent(game)}/adventures/${encodeURIComponent(id)}`, {});
}

/** The kits that come with the server, and those that it was started with. */
export function listKits(url: string): Promise<readonly ListedKit[]> {
  return call(url, 'kits', {});
}

/** A listed kit's rules, as Markdown. */
export async function fetchKitRules(url: string, id: string): Promise<string> {
  const route = `kits/${encodeURIComponent(id)}/rules`;
  return (await call<MaterialAnswers['rules']>(url, route, {})).rules;
}
