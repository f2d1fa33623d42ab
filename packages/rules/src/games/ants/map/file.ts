import { t } from '../../../engine/messages.js';
import { checkFileSize, type FileKind, readJson } from '../../../files/json.js';
import { type AntsMap, MAP_LIMITS } from './map.js';
import { BAD_MAP, parseDraft, parseMap } from './parse.js';
import { pathName } from './problems.js';

const MAP_FILE: FileKind = {
  code: BAD_MAP,
  noun: 'map',
  mostBytes: MAP_LIMITS.bytes,
  owner: ([key, index]) =>
    key === 'paths' && typeof index === 'number' ? pathName(index) : t('The map'),
};

/** Call it with a file's size before reading the file. */
export function checkMapSize(bytes: number): void {
  checkFileSize(MAP_FILE, bytes);
}

/** The map in a file's bytes or text, in canonical form. Comments and trailing commas are skipped. */
export function readMap(file: Uint8Array | string): AntsMap {
  return parseMap(readJson(MAP_FILE, file));
}

/** The map in a file, with its paths in the file's order, even if its layout is not yet legal. */
export function readDraft(file: Uint8Array | string): AntsMap {
  return parseDraft(readJson(MAP_FILE, file));
}

/** A map's file, with one path to a line. */
export function writeMap({ format, name, colony, paths }: AntsMap): string {
  const lines = paths.map(({ from, steps, sense, peril, resource, amount }) => {
    const pairs = Object.entries({ from, steps, sense, peril, resource, amount });
    return `    { ${pairs.map(([key, value]) => `"${key}": ${JSON.stringify(value)}`).join(', ')} }`;
  });
  return `{
  "format": ${format},
  "name": ${JSON.stringify(name)},
  "colony": "${colony}",
  "paths": [
${lines.join(',\n')}
  ]
}
`;
}
