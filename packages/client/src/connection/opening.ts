import { signal } from '@preact/signals';
import { must } from '@tiny-tables/rules/engine/refusal';
import { type BotLevel, hasBots } from '@tiny-tables/rules/engine/game';
import {
  type About,
  type CreateOptions,
  createTable,
  type HostedTable,
  type JoinOptions,
  joinTable,
  listAdventures,
  recallSeat,
  Refusal,
  rememberSeat,
  type Table,
} from '@tiny-tables/sdk';
import { keepTabTo, type SavedSeat, saveSeat, tablePath } from '../browser/saved-seats.js';
import { freshest } from '../browser/played-adventures.js';
import { myName, rememberName } from '../browser/preferences.js';
import { stored } from '../browser/storage.js';
import { publicHref } from '../browser/public-address.js';
import { navigate, ROOT } from '../browser/router.js';
import { aboutGame } from '../browser/catalogue.js';

/** A table that was connected just before its page was shown. */
let waiting: { code: string; table: Table } | undefined;

export function takeOpened(code: string): Table | undefined {
  const table = waiting?.code === code ? waiting.table : undefined;
  if (table) waiting = undefined;
  return table;
}

/** The id of a table whose seat this browser has no way to keep. */
export const unsavedAt = signal<string | undefined>(undefined);

/** Saves a seat in the browser's storage, and in a cookie, which outlasts Safari's clearing of that. */
export function remember(table: Table, code: string): void {
  const { id, token, contribution } = table;
  const newest = table.code ?? table.watchCode ?? code;
  const seat: SavedSeat = { codes: [newest, code], table: id, token, contribution };
  keepTabTo(seat);
  const saved = saveSeat(seat);
  void rememberSeat(ROOT, id, token)
    .then(async () => saved || (await recallSeat(ROOT, id)) === token)
    .catch(() => saved)
    .then((kept) => (unsavedAt.value = kept ? undefined : id));
}

/** The token is in the fragment, which no server or proxy is sent. */
export function personalLink(table: Table): string {
  const code = table.code ?? table.watchCode;
  return `${code ? publicHref(tablePath(code)) : location.href}#token=${table.token}`;
}

function goTo(table: Table, code: string, options?: { replace: boolean }): void {
  remember(table, code);
  void waiting?.table.leave();
  waiting = { code, table };
  navigate(tablePath(code), options);
}

const hostPassword = stored('host-password', '');

/** The password is asked for only when the server turns down a request without it, and then kept. */
async function createWithPassword(wanted: CreateOptions): Promise<HostedTable> {
  const create = async (password: string): Promise<HostedTable> => {
    const table = await createTable(ROOT, { ...wanted, password });
    hostPassword.value = password;
    return table;
  };
  try {
    return await create(hostPassword.peek());
  } catch (error) {
    const code = error instanceof Refusal ? error.code : '';
    if (code !== 'password-needed' && code !== 'wrong-password') throw error;
    hostPassword.value = '';
    return (await import('./PasswordDialog.js')).askForPassword(create);
  }
}

export async function openTable(wanted: CreateOptions): Promise<void> {
  const table = await createWithPassword(wanted);
  rememberName(wanted.name);
  goTo(table, table.code, { replace: true });
}

/** The bundled adventure that the automatic GM should tell in this browser, if any. */
async function nextAdventure({ id, gm }: About): Promise<string | undefined> {
  const bundled = gm ? await listAdventures(ROOT, id) : [];
  return freshest(
    id,
    bundled.map((each) => each.id),
  );
}

interface SoloChoices {
  /** Its contents, the id of a bundled one, or `null` for none. */
  readonly adventure?: object | string | null;
  readonly options?: CreateOptions['options'];
  readonly players?: number;
  readonly level?: BotLevel;
}

/** A started game, with bots in the other seats. */
export async function openSolo(about: About, chosen: SoloChoices = {}): Promise<void> {
  const { adventure = await nextAdventure(about), players = about.players.best, level } = chosen;
  const options = { ...chosen.options, ...(adventure && { adventure }) };
  const table = await createWithPassword({ game: about.id, name: myName(), options });
  try {
    for (let seated = 1; seated < players; seated++) await table.addBot({ level });
    await table.start();
  } catch (error) {
    await table.leave();
    throw error;
  }
  goTo(table, table.code);
}

export async function enter(code: string, options: JoinOptions): Promise<Table> {
  const table = await joinTable(ROOT, code, options);
  remember(table, code);
  return table;
}

export async function returnToSeat(code: string, token: string): Promise<void> {
  goTo(await joinTable(ROOT, code, { token }), code, { replace: true });
}

async function startAlone(table: Table): Promise<void> {
  const about = await aboutGame(table.info.game);
  if (!hasBots(about)) return;
  const adventure = await nextAdventure(about);
  if (adventure) await table.setAdventure(adventure);
  await table.start();
}

/**
 * The same token works at the rematch. With only bots to wait for, it starts at once, unless the
 * lobby has an adventure to offer again.
 */
export async function followRematch(from: Table, code: string): Promise<void> {
  // A spectator who was away when it opened is not known there, and comes in by name.
  const { token, me, seat } = from;
  const table = await joinTable(ROOT, code, { token, name: me.name, watch: !seat });
  const others = table.info.seats.filter(({ person }) => person && person !== table.me.id);
  const alone = table.isHost && others.length === 0 && table.seat !== 'gm';
  // If it cannot start, the lobby is there to say why.
  if (alone && table.status === 'lobby' && !table.info.adventure)
    await startAlone(table).catch(() => undefined);
  goTo(table, code);
}

export async function openNextGame(from: Table, game: About): Promise<void> {
  await from.rematch({ game: game.id });
  await followRematch(from, must(from.me.rematch ?? undefined, 'a rematch'));
}
