import { signal } from '@preact/signals';
import { msg } from '@tiny-tables/rules/engine/messages';

export const SAVE_A_FILE = msg(
  'This browser may delete drafts after a week away. Save a file to be safe.',
);

/** True once the browser has been asked to keep this site's storage, and until it agrees. */
export const mayBeDeleted = signal(false);

let asked = false;

/**
 * Safari deletes a site's storage seven days after the last visit, and any browser may when its
 * disk is full. Call this only when there is a draft to lose, since Firefox asks the person.
 */
export async function askToPersist(): Promise<void> {
  if (asked) return;
  asked = true;
  // A page on plain http cannot ask.
  mayBeDeleted.value = !isSecureContext || !(await navigator.storage.persisted());
  if (isSecureContext) mayBeDeleted.value = !(await navigator.storage.persist());
}
