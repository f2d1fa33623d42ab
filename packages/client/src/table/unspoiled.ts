import type { Outcome, Prompt, Table } from '@tiny-tables/sdk';
import type { Frame } from '../games/contract.js';
import type { LiveFeed } from './feed.js';

/** The game as far as the page may tell it without giving away what the canvas is about to show. */
export interface Unspoiled {
  readonly frame: Frame;
  /** A result is on its way, and `frame` is from before it. */
  readonly suspense: boolean;
  readonly prompts: readonly Prompt[];
  readonly outcome: Outcome | undefined;
}

/** What was on offer before the throw and still is can be answered meanwhile, in its old words. */
function stillOffered(before: readonly Prompt[], now: readonly Prompt[]): Prompt[] {
  return before.flatMap((old) => {
    const same = now.find(({ id, kind, optional }) =>
      optional ? kind === old.kind : id === old.id,
    );
    return same ? { ...old, id: same.id, optional: same.optional } : [];
  });
}

export function unspoiled(table: Table, feed: LiveFeed): Unspoiled {
  const before = feed.beforeResult();
  if (!before) {
    return { frame: feed.frame, suspense: false, prompts: table.prompts, outcome: table.outcome };
  }
  const prompts = stillOffered(before.prompts, table.prompts);
  return { frame: before, suspense: true, prompts, outcome: undefined };
}
