import {
  type Game,
  GM,
  language,
  type Options,
  parseOptions,
  playerSeats,
  Refusal,
  requireCleanText,
  type SeatId,
  t,
  translate,
} from '@tiny-tables/rules/engine/index';
import type { ParsedBody } from '@tiny-tables/sdk/protocol/routes';
import type { PackedKit } from '../table/kit.js';
import { speaker } from '../table/people.js';
import type { Codes, NewTable, Person, StoredKit, TableRecord } from '../table/record.js';
import { type Generators, hashToken, requireStrongToken } from '../table/secrets.js';
import { blankSeat, heldBy } from '../table/seats.js';
import { type Brought, withAdventure } from './adventure.js';
import { mayHaveGm } from './kit.js';

export function blankRecord(
  game: Game,
  codes: Codes,
  host: Person,
  options: Options,
  generate: Generators,
  kit: StoredKit | undefined,
): TableRecord {
  const players = playerSeats(game.about.players.max);
  const seats: SeatId[] = mayHaveGm(game, kit) ? [GM, ...players] : players;
  return {
    id: generate.id(),
    game: game.about.id,
    ...codes,
    host: speaker(host),
    seats: seats.map(blankSeat),
    ...(kit && { kit }),
    options,
    prepared: null,
    settings: {
      locked: false,
      listed: false,
      spectators: true,
      coach: true,
      paused: false,
      turnSeconds: 0,
      language: language(),
    },
    xCard: false,
    ballot: null,
    seed: generate.seed(),
    nonces: {},
    header: null,
    cast: [],
    fingerprint: null,
    rematch: null,
    requests: [],
    talkBytes: 0,
    lastTalkAt: 0,
  };
}

export function newPerson(id: string, name: string, token: string, code: string): Person {
  requireStrongToken(token);
  return { id, name, tokenHash: hashToken(token), code, muted: false, removed: false };
}

export function parsePrepared(game: Game, input: unknown, seat: SeatId | undefined): object | null {
  if (!game.prepared)
    throw new Refusal(
      'bad-option',
      t('{title} needs nothing prepared.', { title: translate(game.about.title) }),
    );
  if (seat !== GM)
    throw new Refusal(
      'not-gm',
      t('Only the GM can bring the {thing}.', { thing: game.prepared.key }),
    );
  return input === null || input === undefined ? null : game.prepared.parse(input);
}

/** The table's language is the one in force. */
export function newTable(
  game: Game,
  wanted: ParsedBody<'create'>,
  generate: Generators,
  { adventure, packed }: { readonly adventure?: Brought; readonly packed?: PackedKit } = {},
): NewTable {
  const kit = packed?.kit;
  if (wanted.seat === 'gm' && !mayHaveGm(game, kit)) {
    throw new Refusal(
      'no-such-seat',
      t('{title} has no GM.', { title: kit?.title ?? translate(game.about.title) }),
    );
  }
  const seat = wanted.seat === 'gm' ? GM : 'p1';
  const key = game.prepared?.key;
  const open = Object.entries(wanted.options).filter(
    ([option]) =>
      option !== key &&
      !(game.adventure && option === 'adventure') &&
      !(game.takesKit && option === 'kit'),
  );
  const options = parseOptions(game.about.options, Object.fromEntries(open));
  const brought = key === undefined ? null : (wanted.options[key] ?? null);

  const codes = generate.codes();
  const name = requireCleanText(wanted.name, 'name');
  const host = newPerson(generate.id(), name, wanted.token, codes.inviteCode);
  const blank = blankRecord(game, codes, host, options, generate, kit);
  const record = {
    ...blank,
    prepared: brought === null ? null : parsePrepared(game, brought, seat),
    ...(adventure && withAdventure(game, options, adventure, host.id)),
    seats: blank.seats.map((each) => (each.id === seat ? { ...each, ...heldBy(host) } : each)),
  };
  return { record, people: [host], files: [...(adventure?.files ?? []), ...(packed?.files ?? [])] };
}
