import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/server.js';

export const read = (file) => readFileSync(join(ROOT, file), 'utf8');

export const filesUnder = (folder, pattern) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));

export const manual = filesUnder('docs', /\.md$/);

/** A page's fenced blocks in one language, in order. */
export function samples(page, language) {
  const blocks = read(page).matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'));
  return [...blocks].map(([, source]) => source);
}
