import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { capital, games, list, Refusal } from '@tiny-tables/rules';
import { Command } from 'commander';
import manifest from '../../../../package.json' with { type: 'json' };
import { INSTALLATION } from '../games/installation.js';

const TEMPLATE = new URL('template/', INSTALLATION);

/** What the template calls itself. */
const SAMPLE = { id: 'night-ferry', title: 'Night Ferry' };

function namesFor(folder: string): typeof SAMPLE {
  const words =
    basename(folder)
      .normalize()
      .replaceAll("'", '’')
      .match(/[\p{L}\p{M}\p{N}’]+/gu) ?? [];
  const plain = words
    .join('-')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^a-z\d-]/g, '');
  const id = plain.slice(0, 56).replace(/^-+|-+$/g, '') || 'my-game';
  const taken = id === manifest.name || games.some(({ about }) => about.id === id);
  return { id: taken ? `my-${id}` : id, title: words.map(capital).join(' ') || SAMPLE.title };
}

function manifestFor(id: string): object {
  return {
    name: id,
    version: '0.1.0',
    type: 'module',
    main: 'game.js',
    scripts: {
      start: 'tiny-tables serve --game game.js',
      test: 'node --test',
      simulate: `tiny-tables simulate ${id} --game game.js`,
    },
    // Optional, so that npm uses the Tiny Tables that is there and does not look for another.
    peerDependencies: { [manifest.name]: `>=${manifest.version}` },
    peerDependenciesMeta: { [manifest.name]: { optional: true } },
  };
}

function filesFor({ id, title }: typeof SAMPLE): [name: string, text: string][] {
  const copies = readdirSync(TEMPLATE).map((name): [string, string] => {
    const text = readFileSync(new URL(name, TEMPLATE), 'utf8');
    return [name, text.replaceAll(SAMPLE.id, id).replaceAll(SAMPLE.title, title)];
  });
  return [...copies, ['package.json', `${JSON.stringify(manifestFor(id), null, 2)}\n`]];
}

function findsTinyTables(folder: string): boolean {
  const searched = createRequire(join(folder, 'game.js')).resolve.paths(manifest.name) ?? [];
  const above = searched.filter((modules) => folder.startsWith(resolve(modules, '..')));
  return above.some((modules) => existsSync(join(modules, manifest.name)));
}

/** Makes this Tiny Tables importable from the folder and runnable by its scripts, as `npm link` does. */
function linkInto(folder: string): void {
  const bin = join(folder, 'node_modules', '.bin');
  const [packageLink, commandLink] = [join(bin, '..', manifest.name), join(bin, manifest.name)];
  mkdirSync(bin, { recursive: true });
  // Links to an installation that has moved may still be there.
  for (const link of [packageLink, commandLink]) {
    if (lstatSync(link, { throwIfNoEntry: false })) unlinkSync(link);
  }
  symlinkSync(fileURLToPath(INSTALLATION), packageLink, 'junction');
  const command = join('..', manifest.name, manifest.bin['tiny-tables']);
  if (process.platform === 'win32') {
    writeFileSync(`${commandLink}.cmd`, `@node "%~dp0${command}" %*\r\n`);
  } else {
    symlinkSync(command, commandLink);
  }
}

/** `npm install` removes the link, and a copy of the folder from git never had it. */
function isUnlinkedGame(folder: string): boolean {
  const file = join(folder, 'package.json');
  if (!existsSync(file) || findsTinyTables(folder)) return false;
  try {
    const { peerDependencies = {} } = JSON.parse(readFileSync(file, 'utf8')) as {
      peerDependencies?: object;
    };
    return manifest.name in peerDependencies;
  } catch {
    return false;
  }
}

function writeGame(folder: string, names: typeof SAMPLE): void {
  const files = filesFor(names);
  const inTheWay = files.map(([name]) => name).filter((name) => existsSync(join(folder, name)));
  if (inTheWay.length > 0) throw new Error(`it already has ${list(inTheWay)}. Name a new folder`);
  mkdirSync(folder, { recursive: true });
  if (!findsTinyTables(folder)) linkInto(folder);
  for (const [name, text] of files) writeFileSync(join(folder, name), text);
  const ignored = join(folder, '.gitignore');
  if (!existsSync(ignored)) writeFileSync(ignored, 'node_modules\ndata\n');
}

export const newGame = new Command('new-game')
  .description('write a small game, with its tests, to make your own')
  .argument('<folder>', 'where to write it; the game is named after the folder')
  .addHelpText(
    'after',
    '\nGiven a game that has lost its link to Tiny Tables, it only links it again.',
  )
  .action((typed: string) => {
    const folder = resolve(typed);
    const names = namesFor(folder);
    try {
      if (isUnlinkedGame(folder)) {
        linkInto(folder);
        console.log(`Linked the game in ${folder} to this Tiny Tables. Its files are unchanged.`);
        return;
      }
      writeGame(folder, names);
    } catch (error) {
      const cause = error instanceof Error ? error.message : String(error);
      throw new Refusal('bad-folder', `Cannot write a game in ${typed}: ${cause}.`);
    }
    const path = relative('.', folder) && typed;
    const lines = [
      `Wrote ${names.title} in ${folder}. Its rules are in game.js.`,
      '',
      ...(path ? [`  cd ${/^[\w./-]+$/.test(path) ? path : `"${path}"`}`] : []),
      '  npm start   to play it',
      '  npm test    to check it',
      '',
      `The guide is ${fileURLToPath(new URL('docs/writing-a-game.md', INSTALLATION))}`,
    ];
    console.log(lines.join('\n'));
  });
