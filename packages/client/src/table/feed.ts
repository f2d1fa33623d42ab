import { type Signal, signal } from '@preact/signals';
import { must } from '@tiny-tables/rules/engine/refusal';
import type { Table } from '@tiny-tables/sdk';
import { useEffect, useMemo } from 'preact/hooks';
import type { Feed, Frame, Happening } from '../games/contract.js';

type Listener = Parameters<Feed['subscribe']>[0];

/** A live table's frames, as one seat or a spectator sees them. */
class LiveFeed implements Feed {
  frame: Frame;
  readonly #listeners = new Set<Listener>();
  #cast = '';

  constructor(private readonly table: Table) {
    this.frame = this.#read();
  }

  subscribe(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Gives a function that stops the following. */
  follow(): () => void {
    const { table } = this;
    const catchUp = (): void => {
      if (table.view !== this.frame.view || this.#readCast() !== this.#cast) this.#push([]);
    };
    const stops = [table.on('move', ({ told }) => this.#push(told)), table.on('change', catchUp)];
    catchUp();
    return () => stops.forEach((stop) => stop());
  }

  #push(told: readonly Happening[]): void {
    // Another seat gets a feed and a scene of its own.
    if (this.table.view?.seat !== this.frame.view.seat) return;
    this.frame = this.#read();
    for (const listener of [...this.#listeners]) listener(this.frame, told);
  }

  #read(): Frame {
    const { version, view, names, prompts, waitingFor, outcome } = this.table;
    this.#cast = this.#readCast();
    return { version, view: must(view, 'a game'), names, prompts, awaited: waitingFor, outcome };
  }

  #readCast(): string {
    return this.table.info.seats.map(({ name }) => name).join('\n');
  }
}

/** `shown` is the last move that the canvas has acted out, and so the last that words may tell. */
export function useFeed(table: Table): { feed: Feed; shown: Signal<number> } {
  const live = useMemo(
    () => ({ feed: new LiveFeed(table), shown: signal(table.version) }),
    [table],
  );
  useEffect(() => live.feed.follow(), [live]);
  return live;
}
