import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GARDEN } from '@tiny-tables/rules/games/ants/testing/maps';
import { useFolder } from '../support/folders.js';
import { runCli } from '../support/server.js';

const folder = useFolder();

function save(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

test('a new map passes the check unchanged, and only a seed repeats it', async () => {
  const [seeded, again, fresh, another] = await Promise.all(
    [['--seed', 'picnic'], ['--seed', 'picnic'], [], []].map((seed) =>
      runCli(['map', 'new', ...seed]),
    ),
  );
  expect(again).toEqual(seeded);
  expect(fresh.stdout).not.toBe(another.stdout);
  const checked = await runCli(['map', 'check', save('my picnic.json', seeded.stdout)]);
  expect(checked).toEqual({ status: 0, stdout: seeded.stdout, stderr: '' });
});

test('a map as someone typed it on Windows is printed in canonical form', async () => {
  const paths = GARDEN.paths.toReversed().map(({ from, steps, resource, amount, ...rest }) => ({
    ...rest,
    from: from.toLowerCase(),
    steps: [...steps.toLowerCase()].join(', '),
    resource: resource.toUpperCase(),
    amount: resource === 'food' ? amount : undefined,
  }));
  const typed = JSON.stringify({ ...GARDEN, paths }, null, '\t').replaceAll('\n', '\r\n');
  const { stdout } = await runCli(['map', 'check', save('typed.json', `\ufeff${typed}`)]);
  expect(JSON.parse(stdout)).toEqual(GARDEN);
});

test('a bad, huge or missing file ends with 1 and one line that names the cause', async () => {
  const crossing = {
    ...GARDEN,
    paths: GARDEN.paths.with(3, { ...GARDEN.paths[3], steps: 'WSSW' }),
  };
  const huge = save('huge.json', '');
  truncateSync(huge, 2 ** 28);
  for (const [file, cause] of [
    [save('crossing.json', JSON.stringify(crossing)), /^Path 4 \(from J8\) crosses path 3 at I10/],
    [huge, /^The file is over 64 KB/],
    [join(folder, 'absent.json'), /^Cannot read .*absent\.json .*no such file/],
  ]) {
    const { status, stdout, stderr } = await runCli(['map', 'check', file]);
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(cause)]);
  }
});
