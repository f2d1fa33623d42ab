import '../site/table-row.css';
import { language, msg, t, translate } from '@tiny-tables/rules/engine/messages';
import { list } from '@tiny-tables/rules/engine/words';
import type { About, Holdup, TableSummary, MyTable } from '@tiny-tables/sdk';
import { listTables, myTables } from '@tiny-tables/sdk/http';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { savedSeats, saveSeat, SEATS_SHOWN, tablePath } from '../browser/saved-seats.js';
import { href, ROOT } from '../browser/router.js';
import { useLoad } from '../ui/loading.js';
import { useRefreshes } from '../ui/refreshes.js';

interface ListProps {
  readonly games: readonly About[];
}

const SHOWN_AT_FIRST = 3;

interface TableRowProps extends ListProps {
  readonly table: TableSummary;
  readonly code: string;
  readonly children: ComponentChildren;
}

function TableRow({ games, table, code, children }: TableRowProps): JSX.Element {
  const game = table.kit ?? games.find(({ id }) => id === table.game)?.title ?? table.game;
  const people = list(table.cast) || t('Hosted by {name}', { name: table.hostName });
  return (
    <li data-game={table.game}>
      <a class="table-row" href={href(tablePath(code))}>
        <span class="cover" />
        <span class="table-row-words">
          <strong>
            <bdi>{table.title ?? game}</bdi>
          </strong>
          <span class="hint">{table.title ? `${game} · ${people}` : people}</span>
          <span class="small">{children}</span>
        </span>
      </a>
    </li>
  );
}

/** What a holdup says to those who can end it, and to the rest. */
const HOLDUPS: Record<Holdup, { mine: string; others: string }> = {
  'x-card': { mine: msg('The X-card is raised'), others: msg('The X-card is raised') },
  pause: { mine: msg('Paused until you resume'), others: msg('Paused until {names} resumes') },
  fault: { mine: msg('A bot cannot move'), others: msg('A bot cannot move') },
  'seat-request': { mine: msg('Answer a request for a seat'), others: msg('Waiting for {names}') },
  lobby: { mine: msg('Waiting for you to start'), others: msg('Waiting for {names} to start') },
};

function isCalled({ myTurn, holdup }: MyTable): boolean {
  return myTurn || (holdup?.mine ?? false);
}

function standing({ status, myTurn, holdup, waitingFor, missingGame }: MyTable): string {
  if (missingGame) return t('Kept, but its game is not on this server now');
  if (status === 'ended') return t('Finished');
  if (myTurn) return t('Your turn');
  if (holdup) {
    const { mine, others } = HOLDUPS[holdup.cause];
    return translate(holdup.mine ? mine : others, { names: list(holdup.names) });
  }
  if (status === 'lobby') return t('Not started yet');
  return waitingFor.length > 0
    ? t('Waiting for {names}', { names: list(waitingFor) })
    : t('Under way');
}

function urgency(table: MyTable): number {
  return Number(isCalled(table)) - Number(table.status === 'ended');
}

/** Saves the places that were kept for this browser at its groups' next games. True if any is new. */
function saveNextSeats(tables: readonly (MyTable & { token: string })[]): boolean {
  const unsaved = tables.flatMap(({ next, token }) => {
    const known = savedSeats
      .peek()
      .some((seat) => seat.token === token && seat.table === next?.table);
    return next && !known ? { ...next, token } : [];
  });
  for (const { table, code, token } of unsaved) saveSeat({ codes: [code], table, token });
  return unsaved.length > 0;
}

async function loadMine(): Promise<(MyTable & { code: string })[]> {
  const recent = savedSeats.peek().slice(0, SEATS_SHOWN);
  const asked = recent.map(({ codes: [code], token }) => ({ code, token }));
  const answers = asked.length > 0 ? await myTables(ROOT, asked) : [];
  const tables = asked.flatMap((seat, index) =>
    answers[index] ? { ...answers[index], ...seat } : [],
  );
  // The group may have gone on more than once.
  if (saveNextSeats(tables)) return loadMine();
  return tables
    .sort((one, other) => urgency(other) - urgency(one))
    .filter((each, index, all) => all.findIndex(({ table }) => table === each.table) === index);
}

export function YourTables({ games }: ListProps): JSX.Element | null {
  const { value: tables = [] } = useLoad(loadMine, [useRefreshes(), language()]);
  const [all, setAll] = useState(false);
  if (tables.length === 0) return null;
  return (
    <section class="stack" aria-labelledby="your-tables">
      <div class="row">
        <h2 id="your-tables" class="grow">
          {t('Your tables')}
        </h2>
        {tables.length > SHOWN_AT_FIRST && (
          <button type="button" class="button quiet small" onClick={() => setAll(!all)}>
            {all ? t('Show fewer') : t('Show all {count}', { count: tables.length })}
          </button>
        )}
      </div>
      <ul class="plain table-rows">
        {(all ? tables : tables.slice(0, SHOWN_AT_FIRST)).map((table) => (
          <TableRow key={table.code} games={games} table={table} code={table.code}>
            <span class={isCalled(table) ? 'badge strong' : undefined}>{standing(table)}</span>
          </TableRow>
        ))}
      </ul>
    </section>
  );
}

export function ListedTables({ games }: ListProps): JSX.Element | null {
  const { value: tables = [] } = useLoad(() => listTables(ROOT), [useRefreshes(), language()]);
  if (tables.length === 0) return null;
  return (
    <section class="stack" aria-labelledby="open-tables">
      <h2 id="open-tables">{t('Public tables')}</h2>
      <ul class="plain table-rows">
        {tables.map((table) => {
          const code = table.code ?? table.watchCode ?? '';
          return (
            <TableRow key={code} games={games} table={table} code={code}>
              <span class={table.code ? 'badge strong' : 'badge'}>
                {table.code
                  ? t('Join: {seats, plural, one {# seat} other {# seats}} free', {
                      seats: table.freeSeats,
                    })
                  : t('Watch')}
              </span>
            </TableRow>
          );
        })}
      </ul>
    </section>
  );
}
