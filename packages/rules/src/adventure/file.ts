import type { Adventure, AdventureFormat } from '../engine/adventure.js';
import type { Game } from '../engine/game.js';
import { t, translate } from '../engine/messages.js';
import { list } from '../engine/words.js';
import { checkFileSize, type FileKind, readJson } from '../files/json.js';
import {
  isObject,
  quoted,
  readPart,
  refuseValue,
  requireFormatOne,
  spelling,
  textOf,
} from '../files/values.js';
import { BAD_ADVENTURE, readValues, refuseAdventure } from './values.js';

export const MOST_ADVENTURE_BYTES = 10 * 1024 * 1024;

const ADVENTURE_FILE: FileKind = {
  code: BAD_ADVENTURE,
  noun: 'adventure',
  mostBytes: MOST_ADVENTURE_BYTES,
  owner([key, index]) {
    if (key === undefined) return t('The adventure');
    return typeof index === 'number'
      ? t('Item {number} of {key}', { number: index + 1, key: quoted(key) })
      : quoted(key);
  },
};

/** Call it with a file's size before reading the file. */
export function checkAdventureSize(bytes: number): void {
  checkFileSize(ADVENTURE_FILE, bytes);
}

function formatOf(game: Game): AdventureFormat {
  return (
    game.adventure ??
    refuseAdventure(t('{game} takes no adventures.', { game: translate(game.about.title) }))
  );
}

/** The format is read first, since a newer one may have other games and keys. */
function gameOf(games: readonly Game[], input: unknown): Game {
  if (!isObject(input)) {
    refuseAdventure(
      t('The adventure must be an object with the keys format, game and title, not {value}.', {
        value: quoted(input),
      }),
    );
  }
  if ('paths' in input && !('game' in input)) {
    refuseAdventure(t('This is a map, not an adventure. An adventure can hold it as its “map”.'));
  }
  const part = readPart(BAD_ADVENTURE, input, t('The adventure'), Object.keys(input));
  requireFormatOne(part);
  const wanted = spelling(textOf(part, 'game'));
  const game = games.find(({ about }) => [about.id, about.title].map(spelling).includes(wanted));
  const ids = games.filter((each) => each.adventure).map(({ about }) => about.id);
  if (!game && ids.length === 0) refuseAdventure(t('This game takes no adventures.'));
  return game ?? refuseValue(part, 'game', list(ids, 'or'));
}

/** The canonical form of an adventure for one of `games`, or a refusal that says what is wrong and where. */
export function parseAdventure(games: readonly Game[], input: unknown): Adventure {
  const game = gameOf(games, input);
  const format = formatOf(game);
  const keys = ['format', 'game', ...format.keys.map(({ key }) => key)];
  const values = readValues(readPart(BAD_ADVENTURE, input, t('The adventure'), keys), format.keys);
  const title = typeof values.title === 'string' ? values.title : game.about.title;
  const adventure: Adventure = { format: 1, game: game.about.id, title, ...values };
  const problem = format.problem?.(adventure);
  return problem === undefined ? adventure : refuseAdventure(problem);
}

/** The adventure in a file's bytes or text. Comments and trailing commas are skipped. */
export function readAdventure(games: readonly Game[], file: Uint8Array | string): Adventure {
  return parseAdventure(games, readJson(ADVENTURE_FILE, file));
}

export function writeAdventure(adventure: Adventure): string {
  return `${JSON.stringify(adventure, null, 2)}\n`;
}

/** A short adventure that shows a game's keys, for someone to write over. */
export function newAdventure(game: Game): Adventure {
  return parseAdventure([game], { format: 1, game: game.about.id, ...formatOf(game).starter });
}
