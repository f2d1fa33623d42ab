import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { games } from '@tiny-tables/rules';
import { ROOT, runCli } from '../support/server.js';
import { filesUnder, manual, read } from './manual.js';
import { hasLabel, wordingOf } from './wording.js';

/** The page shows its own words, and those of each game's prompts and options. */
const wording = [
  ...filesUnder('packages/client/src', /(?<!\.test|\.d)\.tsx?$/),
  ...filesUnder('packages/rules/src/games', /(about|prompts|rulings|gm)\.ts$/),
].flatMap((file) => wordingOf(read(file), file));

test.each([
  { source: '<button>\n  Take a\n  seat\n</button>', found: true },
  { source: '<Tool label="Take a seat" />', found: true },
  { source: '`Take a seat: ${game}`', found: true },
  { source: '// Take a seat', found: false },
  { source: '<button>{/* Take a seat */}Sit</button>', found: false },
  { source: '"Take a seatbelt"', found: false },
  { source: '"Do not Take a seat"', found: false },
])('a label is looked for only in what can be shown (%#)', ({ source, found }) => {
  expect(hasLabel(wordingOf(source, 'Door.tsx'), 'Take a seat')).toBe(found);
});

const GUIDES = 'playing hosting gm-guide play-by-post maps adventures kits languages fair-dice'
  .split(' ')
  .map((name) => `docs/${name}.md`);

test.each(['README.md', ...GUIDES])('what %s names in bold is on the page', (page) => {
  const labels = [...read(page).matchAll(/\*\*(.*?)\*\*/gs)].map(([, words]) =>
    words.replaceAll(/\s+/g, ' '),
  );
  expect(labels).not.toEqual([]);
  expect(labels.filter((label) => !hasLabel(wording, label))).toEqual([]);
});

test.each(games.map(({ about }) => about))('the rules of $title name its options', (about) => {
  const page = read(`docs/games/${about.id}.md`);
  const names = about.options
    .filter(({ choices }) => choices.length > 1)
    .flatMap(({ key, label }) => [`\`${key}\``, label]);
  expect(names.filter((name) => !page.includes(name))).toEqual([]);
});

test.each(['serve', 'simulate', 'verify', 'backup', 'map new'])(
  'the manual has every flag of %s',
  async (command) => {
    const { stdout } = await runCli([...command.split(' '), '--help']);
    const flags = stdout.match(/(?<=^ {2})--[\w-]+/gm);
    const documented = manual.flatMap((page) => read(page).match(/--[\w-]+/g) ?? []);
    expect(flags.filter((flag) => !documented.includes(flag))).toEqual([]);
  },
);

test('the manual has every setting', () => {
  const source = read('packages/server/src/runtime/settings.ts');
  const settings = source.match(/(?<=^ {4})[A-Z_]+(?=:)/gm);
  const documented = read('docs/server.md').match(/(?<=`)[A-Z_]+/g);
  expect(settings).toContain('PORT');
  expect(settings.filter((setting) => !documented.includes(setting))).toEqual([]);
});

test.each(['rules', 'sdk', 'server', 'client'])(
  'the architecture has every folder of %s',
  (name) => {
    const [, fromItsHeading] = read('docs/architecture.md').split(`### \`packages/${name}/src\``);
    const [section] = fromItsHeading.split('\n#');
    const folders = readdirSync(join(ROOT, 'packages', name, 'src'), { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && !entry.name.startsWith('__'))
      .map((entry) => `\`${entry.name}/\``);
    expect(folders.filter((folder) => !section.includes(folder))).toEqual([]);
  },
);
