import { signal } from '@preact/signals';
import { language } from '@tiny-tables/rules/engine/messages';
import type { About, Table } from '@tiny-tables/sdk';
import { useEffect, useRef } from 'preact/hooks';
import { type ShownAbout, translatedAbout, withKit } from '../browser/catalogue.js';
import { reloadIfOutdated } from '../browser/upgrades.js';
import type { GameClient } from '../stage/contract.js';
import { reportIdleness } from './idle.js';
import { eraseKeptWords } from './kept-words.js';

/** A connected table, with what the page knows of its game. */
export class Session {
  readonly #changes = signal(0);
  readonly #table: Table;

  constructor(
    table: Table,
    private readonly game: About,
    readonly client: GameClient | undefined,
  ) {
    this.#table = table;
    table.on('change', () => (this.#changes.value = this.#changes.peek() + 1));
  }

  /** In the reader's language, and under its kit's title if it has one. */
  get about(): ShownAbout {
    return withKit(translatedAbout(this.game), this.table.info.kit);
  }

  /** A component that reads this is drawn again whenever the table changes. */
  get table(): Table {
    void this.#changes.value;
    return this.#table;
  }
}

export interface SessionProps {
  readonly session: Session;
}

/** Keeps a table's connection healthy for as long as it is on the page, and then closes it. */
export function useConnection(table: Table): void {
  const reader = language();
  const asked = useRef(table.language);
  useEffect(() => {
    if (asked.current === reader) return;
    asked.current = reader;
    // If it cannot be sent, the next connection asks in that language.
    table.setLanguage(reader).catch(console.warn);
  }, [table, reader]);

  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const wake = (): void => table.wake();
    document.addEventListener('visibilitychange', () => document.hidden || wake(), { signal });
    for (const type of ['online', 'offline', 'pageshow']) addEventListener(type, wake, { signal });
    reportIdleness(table, signal);
    table.on('change', () => {
      reloadIfOutdated(table.build);
      if (table.closedBecause?.code === 'deleted') eraseKeptWords(table);
    });
    reloadIfOutdated(table.build);
    return () => {
      leaving.abort();
      void table.leave();
    };
  }, [table]);
}
