import { games } from '@tiny-tables/rules';
import { runCli } from '../support/server.js';
import { filesUnder, manual, read } from './manual.js';

test.each(['docs/playing.md', 'docs/maps.md'])('what %s names in bold is on the page', (page) => {
  const source = filesUnder('packages/client/src', /(?<!\.test)\.tsx?$/)
    .map(read)
    .join();
  const labels = [...read(page).matchAll(/\*\*(.*?)\*\*/gs)].map(([, words]) =>
    words.replaceAll(/\s+/g, ' '),
  );
  expect(labels).not.toEqual([]);
  expect(labels.filter((label) => !source.includes(label))).toEqual([]);
});

test.each(games.map(({ about }) => about))('the rules of $title name its options', (about) => {
  const page = read(`docs/games/${about.id}.md`);
  const names = about.options.flatMap(({ key, label }) => [`\`${key}\``, label]);
  expect(names.filter((name) => !page.includes(name))).toEqual([]);
});

test.each(['serve', 'simulate', 'verify', 'backup', 'map new'])(
  'the manual has every flag of %s',
  async (command) => {
    const { stdout } = await runCli([...command.split(' '), '--help']);
    const flags = stdout.match(/(?<=^ {2})--[\w-]+/gm);
    const pages = manual.map(read).join();
    expect(flags.filter((flag) => !pages.includes(flag))).toEqual([]);
  },
);
