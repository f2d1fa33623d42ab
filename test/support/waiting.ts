import { setTimeout as sleep } from 'node:timers/promises';

/** How long a test waits for any one thing. Raise `TEST_WAIT_MS` on a slow machine. */
export const WAIT_MS = Number(process.env.TEST_WAIT_MS ?? 60_000);

/** Resolves with the first truthy value of `condition`. */
export async function waitFor(condition, what = String(condition)) {
  const deadline = Date.now() + WAIT_MS;
  for (let pause = 2; Date.now() < deadline; pause = Math.min(100, pause * 2)) {
    const value = await condition();
    if (value) return value;
    await sleep(pause);
  }
  throw new Error(`Gave up waiting for ${what}`);
}
