import type { Prompt } from '@tiny-tables/rules/engine/index';
import { kindOf } from '@tiny-tables/rules/engine/prompts';
import { must } from '@tiny-tables/rules/engine/refusal';
import type { Snapshot, Update } from './protocol/messages.js';

/** This viewer's copy of the game. Each move makes a new one; nothing is changed in place. */
export class GameMirror {
  current: Snapshot | null = null;
  readonly #lastOfKind = new Map<string, Prompt>();

  reset(snapshot: Snapshot | null): void {
    this.current = snapshot;
    snapshot?.prompts.forEach((prompt) => this.#expand(prompt));
  }

  apply({ n, open, own, prompts, awaited, outcome }: Update): void {
    const before = must(this.current, 'a snapshot before an update');
    const { view } = before;
    this.current = {
      version: n,
      view: {
        seat: view.seat,
        open: open ? { ...view.open, ...open } : view.open,
        own: own ? { ...view.own, ...own } : view.own,
      },
      prompts: prompts?.map((prompt) => this.#expand(prompt)) ?? before.prompts,
      awaited,
      outcome,
    };
  }

  #expand(sent: Prompt | string): Prompt {
    if (typeof sent === 'string') {
      return { ...must(this.#lastOfKind.get(kindOf(sent)), 'an earlier prompt'), id: sent };
    }
    this.#lastOfKind.set(sent.kind, sent);
    return sent;
  }
}
