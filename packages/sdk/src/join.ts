import { language as spoken, t } from '@tiny-tables/rules/engine/messages';
import { Refusal } from '@tiny-tables/rules/engine/refusal';
import { nanoid } from 'nanoid';
import { post } from './http.js';
import { upload } from './material.js';
import type { Answers } from './protocol/routes.js';
import { DEFAULT_TIMING, type ConnectionTiming } from './reconnecting-client.js';
import { Table } from './table.js';

const TOKEN_LENGTH = 32;

/** In characters. It fits an ordinary request however it has to be escaped. */
const LONGEST_PLAIN_KIT = 32_000;

export interface CreateOptions {
  readonly game: string;
  readonly name: string;
  /**
   * The game's own; `adventure`, a file's parsed contents or the id of a bundled one; and at the
   * open table `kit`, a kit's text or the id of a listed one.
   */
  readonly options?: Readonly<Record<string, unknown>>;
  readonly seat?: 'gm' | 'player';
  /** The server's `HOST_PASSWORD`, if it has one. */
  readonly password?: string;
  /** Yours, which the table takes as its own too. One that the server lacks gives English. */
  readonly language?: string;
  readonly timing?: Partial<ConnectionTiming>;
}

export interface JoinOptions {
  /** For a newcomer. */
  readonly name?: string;
  /** For someone who has been here before. If the table does not know it, `name` is used. */
  readonly token?: string;
  /** Watch, even if the code could give a seat. */
  readonly watch?: boolean;
  /** Watch as a screen, which is never offered a seat, a whisper or the table. */
  readonly stream?: boolean;
  /** Take the GM's seat, if it is free. */
  readonly seat?: 'gm' | 'player';
  /** Such as `es` or `ja`. One that the server lacks gives English. */
  readonly language?: string;
  readonly timing?: Partial<ConnectionTiming>;
}

/** Its creator always knows both of a table's codes. */
export type HostedTable = Table & { readonly code: string; readonly watchCode: string };

/** Opens a private table and joins it as its host. */
export async function createTable(
  url: string,
  { timing, language = spoken(), ...wanted }: CreateOptions,
): Promise<HostedTable> {
  const token = nanoid(TOKEN_LENGTH);
  const body = { ...wanted, token };
  const server = { url, language };
  const { adventure, kit } = wanted.options ?? {};
  const { code } =
    typeof adventure === 'object' || (typeof kit === 'string' && kit.length > LONGEST_PLAIN_KIT)
      ? await upload<Answers['create']>(server, 'create', body)
      : await post(server, 'create', body);
  return (await joinTable(url, code, { token, language, timing })) as HostedTable;
}

/** Joins by an invite code (the first free player's seat, else as a spectator) or a watch code. */
export async function joinTable(
  url: string,
  code: string,
  { name, token, watch, stream, seat, language = spoken(), timing }: JoinOptions = {},
): Promise<Table> {
  const server = { url, language };
  const times = { ...DEFAULT_TIMING, ...timing };
  if (token !== undefined) {
    try {
      return await new Table(server, { code, token, watch, seat }, times).open();
    } catch (error) {
      const stranger = error instanceof Refusal && error.code === 'unknown-token';
      if (!stranger || name === undefined) throw error;
    }
  }
  // The client makes the token, so that asking twice after a lost answer takes only one seat.
  const newcomer = {
    code,
    token: nanoid(TOKEN_LENGTH),
    name: name ?? t('Guest'),
    watch,
    stream,
    seat,
  };
  const table = new Table(server, newcomer, times);
  try {
    return await table.open();
  } catch (error) {
    // The caller never learns the token, so nobody could use the seat. If this fails, a host can free it.
    if (table.id)
      await post(url, 'cancel-join', { code, token: newcomer.token }).catch(() => undefined);
    throw error;
  }
}
