import type { Section } from '@tiny-tables/rules/engine/index';
import type { Table } from '@tiny-tables/sdk';
import { useEffect, useState } from 'preact/hooks';
import type { PlainTable } from '../stage/contract.js';
import type { Session } from './session.js';

const RETRY_MS = 2_000;

/** Asks for the summary whenever it may have changed, one request at a time. Gives a way to stop. */
function followSummary(table: Table, show: (sections: readonly Section[]) => void): () => void {
  let asked: { view: unknown; cast: string } | undefined;
  let busy = false;
  let stopped = false;

  async function refresh(): Promise<void> {
    const { view } = table;
    const cast = [table.language, ...table.info.seats.map(({ name }) => name)].join('\n');
    if (busy || stopped || table.closedBecause || (asked?.view === view && asked?.cast === cast))
      return;
    busy = true;
    try {
      const sections = await table.summary({ rules: false });
      asked = { view, cast };
      if (!stopped) show(sections);
    } catch {
      // The last summary stays meanwhile, and the page reports a lost connection elsewhere.
      await new Promise((retry) => setTimeout(retry, RETRY_MS));
    }
    busy = false;
    void refresh();
  }

  const stop = table.on('change', () => void refresh());
  void refresh();
  return () => {
    stopped = true;
    stop();
  };
}

/** What the plain stage shows of a live table; `undefined` for a game that has browser code. */
export function usePlainTable({ table, client }: Session): PlainTable | undefined {
  const [sections, setSections] = useState<readonly Section[]>([]);
  useEffect(() => (client ? undefined : followSummary(table, setSections)), [table, client]);
  return client
    ? undefined
    : { seats: table.info.seats.map(({ id }) => id), sections, log: table.log };
}
