import { closeSync, fsyncSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { newFolder } from './rig.js';

const PAGE = Buffer.alloc(4_096, 1);
const FLUSHES = 200;

/** Milliseconds to add a page to a file and flush it, on the disk that the servers use. */
export function timeFlushes(): number[] {
  const file = openSync(join(newFolder(), 'flushed'), 'w');
  const times = Array.from({ length: FLUSHES }, () => {
    const start = performance.now();
    writeSync(file, PAGE);
    fsyncSync(file);
    return performance.now() - start;
  });
  closeSync(file);
  return times;
}
