import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { CLI, NODE_FLAGS } from '../support/server.js';

export const SHELL_GAME = join(__dirname, 'shell-game.js');

/** What `new-game` wrote in the last release, which must go on working. Never edit it. */
export const DRAGON_HOARD = join(__dirname, 'dragon-hoard/game.js');

/** Runs Node in a user's folder, to its end. */
export function runNode(cwd, args, env = {}) {
  return new Promise((done) => {
    const options = { cwd, env: { PATH: process.env.PATH, ...env } };
    execFile(process.execPath, args, options, (error, stdout, stderr) =>
      done({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** Runs the built command there. */
export const run = (cwd, args, env) => runNode(cwd, [...NODE_FLAGS, CLI, ...args], env);
