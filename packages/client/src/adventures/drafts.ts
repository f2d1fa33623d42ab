/** Adventures in the making. They are in IndexedDB, since pictures outgrow localStorage. */
import { signal } from '@preact/signals';
import { t } from '@tiny-tables/rules/engine/messages';
import { Refusal } from '@tiny-tables/rules/engine/refusal';
import { createStore, del, get, set, update, values } from 'idb-keyval';
import { nanoid } from 'nanoid';
import type { Values } from './values.js';

export interface Draft {
  readonly id: string;
  /** For optimistic locking between tabs. */
  readonly revision: number;
  readonly changedAt: number;
  readonly contents: Values;
}

const store = createStore('tiny-tables', 'adventures');
const otherTabs = new BroadcastChannel('tiny-tables:adventures');

/** Changes whenever another tab may have changed a draft, or this one has deleted one. */
export const draftChanges = signal(0);

function noteChange(): void {
  draftChanges.value++;
}

otherTabs.addEventListener('message', noteChange);
// A tab that the browser had put to sleep has missed its messages.
addEventListener('focus', noteChange);

export function titleOf({ contents: { title } }: Pick<Draft, 'contents'>): string {
  return (typeof title === 'string' && title.trim()) || t('Untitled');
}

/** The latest first. A browser that blocks storage has none. */
export async function listDrafts(): Promise<Draft[]> {
  const drafts = await values<Draft>(store).catch(() => []);
  return drafts.sort((one, other) => other.changedAt - one.changedAt);
}

export function loadDraft(id: string): Promise<Draft | undefined> {
  return get<Draft>(id, store);
}

export async function createDraft(contents: object): Promise<Draft> {
  const draft = { id: nanoid(10), revision: 0, changedAt: Date.now(), contents: { ...contents } };
  await set(draft.id, draft, store).catch(() => {
    throw new Refusal(
      'no-storage',
      t(
        'This browser cannot keep a draft. Let this site store data, or free some space, and try again.',
      ),
    );
  });
  otherTabs.postMessage(draft.id);
  return draft;
}

/** Stores new contents over `base`. If another tab got there first, they become a new draft. */
export async function saveDraft(base: Draft, contents: Values): Promise<Draft> {
  const next = { id: base.id, revision: base.revision + 1, changedAt: Date.now(), contents };
  let stored = next;
  await update<Draft>(
    base.id,
    (found) => (stored = found && found.revision > base.revision ? found : next),
    store,
  );
  if (stored !== next) return createDraft(contents);
  otherTabs.postMessage(base.id);
  return next;
}

export async function deleteDraft(id: string): Promise<void> {
  await del(id, store);
  otherTabs.postMessage(id);
  noteChange();
}
