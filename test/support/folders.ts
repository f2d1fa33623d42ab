import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export function newFolder() {
  return mkdtempSync(join(tmpdir(), 'tiny-tables-'));
}

export function removeFolder(folder) {
  rmSync(folder, { recursive: true, force: true });
}

/** An empty folder for a whole suite. */
export function useFolder() {
  const folder = newFolder();
  afterAll(() => removeFolder(folder));
  return folder;
}
