// Works out who this browser is at the table that a link leads to.
import { t } from '@tiny-tables/rules/engine/messages';
import {
  type MyTable,
  myTables,
  peekTable,
  recallSeat,
  Refusal,
  type Table,
  type TableSummary,
} from '@tiny-tables/sdk';
import { parseCode } from '@tiny-tables/sdk/protocol/codes';
import { ROOT } from '../browser/router.js';
import {
  forgetSeat,
  savedSeatAt,
  savedSeats,
  saveSeat,
  SEATS_SHOWN,
  tabTokenAt,
} from '../browser/saved-seats.js';
import { enter, takeOpened } from './opening.js';

export type Identity = MyTable & { readonly code: string; readonly token: string };

export type Arrival =
  | { readonly kind: 'known'; readonly table: Table }
  | { readonly kind: 'ambiguous'; readonly identities: readonly Identity[] }
  | {
      readonly kind: 'newcomer';
      readonly code: string;
      readonly summary: TableSummary & { readonly invite: boolean };
    };

/** A personal link's secret. It leaves the address bar before anything else is done. */
function takeToken(): string | undefined {
  const token = new URLSearchParams(location.hash.slice(1)).get('token');
  if (location.hash) history.replaceState(null, '', location.pathname);
  return token ?? undefined;
}

/** Asks which tables the seats are at that were saved without their table's id. */
async function learnTableIds(): Promise<void> {
  const asked = savedSeats
    .peek()
    .filter(({ table }) => table === undefined)
    .slice(0, SEATS_SHOWN);
  if (asked.length === 0) return;
  const answers = await myTables(
    ROOT,
    asked.map(({ codes: [code], token }) => ({ code, token })),
  );
  savedSeats.value = savedSeats.peek().map((seat) => {
    const index = asked.indexOf(seat);
    return index < 0 ? seat : { ...seat, table: answers[index]?.table ?? '' };
  });
}

/** Every token that this browser holds for a table, under any of its codes. */
async function tokensFor(code: string, id: string | undefined): Promise<string[]> {
  // If these fail, the seats saved under this very code are still found.
  const [cookie] = await Promise.all([
    id && recallSeat(ROOT, id).catch(console.warn),
    learnTableIds().catch(console.warn),
  ]);
  const saved = savedSeats
    .peek()
    .filter(({ codes, table }) => codes.includes(code) || (id && table === id));
  return [...saved.map(({ token }) => token), ...(cookie ? [cookie] : [])];
}

async function identitiesOf(code: string, tokens: readonly string[]): Promise<Identity[]> {
  const asked = [...new Set(tokens)].slice(0, SEATS_SHOWN).map((token) => ({ code, token }));
  const answers = asked.length > 0 ? await myTables(ROOT, asked) : [];
  return asked.flatMap(({ token }, index) =>
    answers[index] ? { ...answers[index], code, token } : [],
  );
}

async function resume(code: string, token: string): Promise<Table | undefined> {
  try {
    return await enter(code, { token });
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== 'unknown-token') throw error;
    forgetSeat({ codes: [code], token });
    return undefined;
  }
}

export async function arrive(typed: string): Promise<Arrival> {
  const brought = takeToken();
  const code = parseCode(typed);
  const own = tabTokenAt(code);
  const isOwn = own !== undefined && (brought ?? own) === own;
  const resumed = takeOpened(code) ?? (isOwn ? await resume(code, own) : undefined);
  if (resumed) return { kind: 'known', table: resumed };

  // A code that has been replaced tells a stranger nothing, but still lets in those who were here.
  const [peeked] = await Promise.allSettled([peekTable(ROOT, code)]);
  const id = peeked.status === 'fulfilled' ? peeked.value.table : savedSeatAt(code)?.table;
  const tokens = [...new Set([...(brought ? [brought] : []), ...(await tokensFor(code, id))])];
  const identities = tokens.length > 1 ? await identitiesOf(code, tokens) : [];
  const linked = identities.find(({ token }) => token === brought);
  if (identities.length > 1 && (linked || !brought)) {
    if (linked) saveSeat({ codes: [code], table: linked.table, token: linked.token });
    return { kind: 'ambiguous', identities };
  }

  const token = brought ?? identities[0]?.token ?? tokens[0];
  const table = token ? await resume(code, token) : undefined;
  if (table) return { kind: 'known', table };
  if (brought) {
    throw new Refusal(
      'unknown-token',
      t(
        'This personal link leads to no seat. It may have been cut short: copy all of it from your other device.',
      ),
    );
  }
  if (peeked.status === 'rejected') throw peeked.reason;
  return { kind: 'newcomer', code, summary: peeked.value };
}
