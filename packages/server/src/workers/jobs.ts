// All work whose length a visitor's file decides. It is done on a worker thread, where it holds up no table.
import { parseAdventure, readPictureUrl } from '@tiny-tables/rules/adventure/index';
import { must, Refusal, t } from '@tiny-tables/rules/engine/index';
import type { Kit } from '@tiny-tables/rules/kit/kit';
import { readKit } from '@tiny-tables/rules/kit/read';
import { weighJson } from '@tiny-tables/rules/record/json-weight';
import { requirePlain } from '../runtime/failures.js';
import { packAdventure, type PackedAdventure, pictureFile } from '../table/material.js';
import type { StoredFile } from '../table/record.js';
import { type FindGame, gameFileJobs } from './game-files.js';
import { taleJobs } from './tale.js';

/** Room for tens of thousands of values, beside strings that fill the rest of the body. */
const SPARE_WEIGHT = 10e6;
/** What a body of nothing but strings weighs for each of its bytes. */
const STRING_WEIGHT = 4;

/** Megabytes of tiny values would fill the heap, and are refused before they are parsed. */
function parseLight(body: Uint8Array): unknown {
  if (weighJson(body).whole > STRING_WEIGHT * body.length + SPARE_WEIGHT) return undefined;
  try {
    return JSON.parse(new TextDecoder().decode(body));
  } catch {
    return undefined;
  }
}

const work = {
  ...gameFileJobs,
  ...taleJobs,

  parse(body: Uint8Array): unknown {
    const sent = parseLight(body);
    if (sent === undefined) throw new Refusal('bad-request', t('That request could not be read.'));
    requirePlain(sent, body.length);
    return sent;
  },

  adventure(
    { game, contents, pictures }: { game: string; contents: unknown; pictures: boolean },
    find: FindGame,
  ): PackedAdventure {
    return packAdventure(parseAdventure([must(find(game), 'the game')], contents), pictures);
  },

  kit(text: string): Kit {
    return readKit(text);
  },

  picture(url: string): StoredFile {
    return pictureFile(readPictureUrl(url));
  },
};

export type JobName = keyof typeof work;
export type Input<Name extends JobName> = Parameters<(typeof work)[Name]>[0];
export type Output<Name extends JobName> = Awaited<ReturnType<(typeof work)[Name]>>;

export const jobs: {
  [Name in JobName]: (input: Input<Name>, find: FindGame) => Output<Name> | Promise<Output<Name>>;
} = work;
