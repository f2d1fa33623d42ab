import { signal } from '@preact/signals';
import { must } from '@tiny-tables/rules/engine/refusal';
import type { Table } from '@tiny-tables/sdk';
import { useEffect, useMemo } from 'preact/hooks';
import type { Feed, Frame, Happening } from '../games/contract.js';
import type { Session } from './session.js';

type Listener = Parameters<Feed['subscribe']>[0];

/** A live table's frames, as one seat or a spectator sees them. */
export class LiveFeed implements Feed {
  frame: Frame;
  readonly #shown = signal(0);
  /** The frame before each result that the canvas has yet to show. */
  #beforeResults: Frame[] = [];
  readonly #listeners = new Set<Listener>();
  #cast = '';

  constructor(
    private readonly table: Table,
    private readonly results: readonly string[],
  ) {
    this.frame = this.#read();
    this.#shown.value = this.frame.version;
  }

  /** The last move that the canvas has acted out, and so the last that the story may tell. */
  get shown(): number {
    return this.#shown.value;
  }

  readonly onShown = (version: number): void => {
    this.#beforeResults = this.#beforeResults.filter((frame) => frame.version >= version);
    this.#shown.value = Math.max(this.#shown.peek(), version);
  };

  beforeResult(): Frame | undefined {
    return this.shown < this.frame.version ? this.#beforeResults[0] : undefined;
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
    const before = this.frame;
    this.frame = this.#read();
    const ended = this.frame.outcome && !before.outcome;
    if (ended || told.some(({ event }) => this.results.includes(event.type))) {
      this.#beforeResults.push(before);
    }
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

export function useFeed({ table, client }: Session): LiveFeed {
  const feed = useMemo(() => new LiveFeed(table, client?.results ?? []), [table]);
  useEffect(() => feed.follow(), [feed]);
  return feed;
}
