import { spawnSync } from 'node:child_process';
import { ROOT } from '../support/server.js';
import { read } from './manual.js';

test.each(['18.20.5', '20.9.0'])('on Node %s, setting up names the README’s version', (version) => {
  const [, oldest] = /With Node (\S+) or later/.exec(read('README.md'));
  const pretend = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  const args = ['--import', pretend, 'scripts/ready.js'];
  expect(spawnSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: `Tiny Tables needs Node ${oldest} or later, and this is Node ${version}.\n`,
  });
});
