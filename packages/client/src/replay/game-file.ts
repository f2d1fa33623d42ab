import {
  type About,
  type Game,
  byteLength,
  type LogEntry,
  must,
  Refusal,
  type Section,
} from '@tiny-tables/rules/engine/index';
import { readPictureUrl } from '@tiny-tables/rules/adventure/picture';
import { t } from '@tiny-tables/rules/engine/messages';
import { sentences } from '@tiny-tables/rules/engine/words';
import { toBase64 } from '@tiny-tables/rules/files/base64';
import { withPictures } from '@tiny-tables/rules/files/game-pictures';
import { games } from '@tiny-tables/rules/games/index';
import {
  type Expected,
  type ExportedGame,
  type Moment,
  namesAt,
  type Perspective,
  readExport,
  Replay,
  htmlOf,
  markdownOf,
  pictureIn,
  picturesFor,
  type Story,
  storyOf,
  type Verdict,
  verify,
  warningAbout,
} from '@tiny-tables/rules/record/index';
import {
  MOST_UPLOAD_BYTES,
  summaryAt,
  type Transcript,
  uploadTooLarge,
} from '@tiny-tables/rules/record/transcript';
import { call, json } from '@tiny-tables/sdk/http';
import { fetchStoryPictures } from '@tiny-tables/sdk/material';
import type { GameAnswers, GameBody, GameSource } from '@tiny-tables/sdk/protocol/game-routes';
import { allGames } from '../browser/catalogue.js';
import { ROOT } from '../browser/router.js';

export { VERDICT_TITLES } from '@tiny-tables/rules/record/index';

/** What the page needs of a replay, whether it was worked out here or on the server. */
export interface Recording extends Pick<
  Replay,
  'file' | 'last' | 'seats' | 'perspectives' | 'at' | 'log' | 'afterword'
> {
  readonly about: About;
  summary(n: number, perspective: Perspective): Section[];
}

/** What takes a game's rules. The page has those of the built-in games, and asks the server about any other. */
interface Ruled {
  replay(): Promise<Recording>;
  /** Why the replay may not show what really happened, if the file gives cause. */
  warning(): string | undefined;
  outline(dice: boolean): Promise<Story>;
  verify(expected?: Expected): Promise<Verdict>;
}

export interface GameFile extends Ruled {
  readonly file: ExportedGame;
  /** The file as it is saved, with its pictures. */
  whole(): Promise<string>;
  tale(format: 'html' | 'md', dice: boolean): Promise<string>;
  /** Gives a picture of the file's own, if it has any. */
  readonly picture?: (id: string) => Promise<Blob>;
}

class LocalRecording extends Replay implements Recording {
  readonly about = this.game.about;

  summary(n: number, perspective: Perspective): Section[] {
    return summaryAt(this, n, perspective);
  }
}

function fromTranscript(about: About, file: ExportedGame, transcript: Transcript): Recording {
  const { seats, perspectives, moments, views, entries, sections, afterword } = transcript;
  const viewsOf = (perspective: Perspective): Transcript['views'][number] =>
    must(views[perspectives.indexOf(perspective)], 'that view');
  return {
    about,
    file,
    seats,
    perspectives,
    last: moments.length - 1,
    at: (n, perspective = null): Moment => {
      const { awaited, outcome, why } = must(moments[n], `move ${n}`);
      // Only a scene would read the layers.
      const view = { seat: perspective === 'all' ? null : perspective, open: {}, own: null };
      return { version: n, view, names: namesAt(file.cast, n), awaited, outcome, why };
    },
    log: (perspective = null): LogEntry[] =>
      viewsOf(perspective).flatMap(({ entry }) => entries[entry] ?? []),
    afterword: () => [...afterword],
    summary: (n, perspective) =>
      must(viewsOf(perspective)[n], `move ${n}`).summary.flatMap((index) => sections[index] ?? []),
  };
}

const PATIENCE_MS = 120_000;

function ask<Route extends keyof GameAnswers>(
  route: Route,
  body: GameBody<Route>,
): Promise<GameAnswers[Route]> {
  if ('file' in body.source && byteLength(body.source.file) > MOST_UPLOAD_BYTES)
    throw uploadTooLarge();
  return call(ROOT, `games/${route}`, json(body), PATIENCE_MS);
}

function onServer(file: ExportedGame, source: GameSource): Ruled {
  const { game } = file.header;
  const offered = async (): Promise<About | undefined> =>
    (await allGames()).find(({ id }) => id === game);
  return {
    async replay() {
      // A file that the server could do nothing with is not sent.
      const about = await offered();
      if (!about)
        throw new Refusal(
          'bad-export',
          t('This Tiny Tables has no game called “{game}”.', { game }),
        );
      return fromTranscript(about, file, await ask('replay', { source }));
    },
    // The server replays only a file that verifies in full.
    warning: () => undefined,
    outline: (dice) => ask('outline', { source, dice }),
    async verify(expected) {
      // The dice and the hashes need no rules, so the server is not trusted for those.
      const here = verify(file, undefined, expected);
      if (here.status !== 'partial' || !(await offered())) return here;
      const there = await ask('verify', { source, expected });
      if (there.status !== 'verified') return there;
      const who = t(
        'The server checked the moves against the rules, and this device checked the rest.',
      );
      return { ...there, message: sentences([there.message, who]) };
    },
  };
}

function onThisDevice(file: ExportedGame, game: Game): Ruled {
  return {
    replay: () => Promise.resolve(new LocalRecording(file, game)),
    warning: () => warningAbout(file, game),
    outline: (dice) => Promise.resolve(storyOf(new Replay(file, game), { dice })),
    verify: (expected) => Promise.resolve(verify(file, game, expected)),
  };
}

/** A game's cover as a `data:` URL. A tale is still worth saving without one. */
async function coverOf(game: string): Promise<string | undefined> {
  const response = await fetch(`${ROOT}api/games/${game}/cover`).catch(() => undefined);
  if (!response?.ok) return undefined;
  const blob = await response.blob();
  return `data:${blob.type};base64,${toBase64(new Uint8Array(await blob.arrayBuffer()))}`;
}

/** The server needs no pictures to run a game's rules, and they would take a file over its limit. */
function withoutPictures(text: string, { pictures }: ExportedGame): string {
  if (!pictures) return text;
  const whole = JSON.parse(text) as object;
  return JSON.stringify({ ...whole, pictures: undefined });
}

function pictureOf(file: ExportedGame, id: string): Promise<Blob> {
  const url = pictureIn(file, id);
  if (!url) return Promise.reject(new Refusal('not-found', t('The file has no such picture.')));
  const { type, bytes } = readPictureUrl(url);
  return Promise.resolve(new Blob([bytes], { type }));
}

/** `table` says where the server has the same game and its pictures, if it is one of its tables'. */
export function openGameFile(text: string, table?: { code: string; token?: string }): GameFile {
  const file = readExport(text);
  const game = games.find(({ about }) => about.id === file.header.game);
  const ruled = game
    ? onThisDevice(file, game)
    : onServer(file, table ?? { file: withoutPictures(text, file) });
  const shown = async (): Promise<Record<string, string>> =>
    table ? fetchStoryPictures(ROOT, table) : {};
  return {
    ...ruled,
    file,
    whole: async () => withPictures(text, await shown()),
    async tale(format, dice) {
      const [story, pictures] = await Promise.all([ruled.outline(dice), shown()]);
      const find = picturesFor(file, pictures);
      if (format === 'md') return markdownOf(story, find);
      return htmlOf(story, { find, cover: await coverOf(file.header.game) });
    },
    picture: file.pictures && ((id) => pictureOf(file, id)),
  };
}
