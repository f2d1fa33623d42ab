import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../support/server.js';
import { manual, read } from './manual.js';

function anchorsOf(page) {
  const headings = [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) => heading);
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

test.each(['README.md', ...manual])('every link in %s leads somewhere', (page) => {
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(
    ([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('the README lists every page of the manual', () => {
  expect(manual.filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
});
