import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

/** The top two levels take many times as long, at every first start, for a few bytes in a hundred. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

/** Writes a gzip and a Brotli copy of each text asset, for the server to choose from. */
export function compression(): Plugin {
  return {
    name: 'compression',
    async writeBundle({ dir = '' }, bundle) {
      const texts = Object.values(bundle).filter(({ fileName }) =>
        /\.(js|css|svg)$/.test(fileName),
      );
      for (const file of texts) {
        const path = join(dir, file.fileName);
        const content = file.type === 'chunk' ? file.code : file.source;
        await writeFile(`${path}.gz`, await promisify(gzip)(content));
        await writeFile(`${path}.br`, await promisify(brotliCompress)(content, BROTLI));
      }
    },
  };
}
