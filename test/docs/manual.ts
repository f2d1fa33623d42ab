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

/** Today's manual, and the examples of each release's, which must go on working. Never edit those. */
export const EDITIONS = [
  'docs',
  ...readdirSync(join(__dirname, 'fixtures')).map((name) => `test/docs/fixtures/${name}`),
];

/** The different examples in one language, from every page of every edition. */
export function examples(language) {
  const pages = EDITIONS.flatMap((edition) => filesUnder(edition, /\.md$/));
  return [...new Set(pages.flatMap((page) => samples(page, language)))];
}

/** What marks each of the manual's programs, all of which a test runs. */
export const PROGRAMS = {
  bot: /name: 'Robin'/,
  bareClient: /consumeSeatReservation/,
  gettingIn: /const fan = await joinTable/,
  openTable: /title: 'The miller'/,
  checker: /verifyExport\(text\)/,
  coin: /export default defineGame/,
  coinTest: /gameChecks\(coin/,
  coinServer: /startServer\(\{ games: \[coin\]/,
};

/** The different versions of one program, as rows for `test.each`. */
export function versionsOf(program) {
  const sources = examples('js').filter((source) => PROGRAMS[program].test(source));
  return sources.map((source, index) => ({ source, version: index + 1 }));
}
