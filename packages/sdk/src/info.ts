import { BOT_LEVELS, type BotLevel } from '@tiny-tables/rules/engine/game';
import type { Options, SeatId } from '@tiny-tables/rules/engine/index';
import { isSeatId } from '@tiny-tables/rules/engine/seats';
import type { TableSettings } from './protocol/commands.js';
import type { TableKit } from './protocol/material-routes.js';
import type { Proposal } from './protocol/messages.js';
import type { Retold, TableState } from './protocol/state.js';

export interface Seat {
  readonly id: SeatId;
  /** The holder's public id, if a person holds it. */
  readonly person: string | null;
  readonly bot: BotLevel | null;
  /** Empty while the seat is free. One that is left vacant in mid-game keeps its name. */
  readonly name: string;
  /** `false` for someone who has the table open nowhere, or has long been idle wherever they do. */
  readonly connected: boolean;
  /** When the bot will move for this seat, by this device's clock. */
  readonly deadline: number | null;
  /** Once it has been nudged: when it may be again, by this device's clock. */
  readonly nudgeAt?: number;
}

/** What everyone at a table knows about it. */
export interface TableInfo {
  readonly game: string;
  readonly options: Options;
  /** In the lobby, every seat that the game has; from the start, those in play. */
  readonly seats: readonly Seat[];
  /** In a game that people can join late: the seat that `sit` or `giveSeat` would add. */
  readonly newSeat: SeatId | null;
  /** `gone`: away for so long that a seated player may take over. */
  readonly host: { readonly id: string; readonly name: string; readonly gone: boolean };
  /** How many spectators are connected. */
  readonly watching: number;
  readonly settings: TableSettings & { readonly language: string };
  readonly kit: TableKit | null;
  /** It has an `id` if it is bundled. */
  readonly adventure: { readonly title: string; readonly id?: string } | null;
  /** Whether the server takes pictures. */
  readonly pictures: boolean;
  readonly xCard: boolean;
  readonly proposal: Proposal | null;
  readonly seedHash: string;
  /** Published at the start. */
  readonly nonces: readonly string[];
  /** Published at the end, like the fingerprint, unless the game is sealed. */
  readonly seed: string | null;
  readonly fingerprint: string | null;
  /** Why the game's secrets stay shut after the end, if they do. */
  readonly sealed: string | null;
  /** Why a bot cannot move just now, as a sentence for the table. */
  readonly fault: string | null;
}

/** `clockLead` is how far this device's clock is ahead of the server's. */
export function readInfo(state: TableState, clockLead: number, reader: string): TableInfo {
  const { locked, listed, spectators, coach, paused, turnSeconds, title, language } = state;
  const settings = { locked, listed, spectators, coach, paused, turnSeconds, language };
  const { sealed, fault } = (JSON.parse(state.retold) as Retold)[reader] ?? state;
  return {
    game: state.game,
    options: JSON.parse(state.options) as Options,
    seats: Array.from(state.seats, (seat) => ({
      id: seat.id as SeatId,
      person: seat.person || null,
      bot: BOT_LEVELS.find((level) => level === seat.bot) ?? null,
      name: seat.name,
      connected: seat.connected,
      deadline: seat.deadline ? seat.deadline + clockLead : null,
      ...(seat.nudgeAt > 0 && { nudgeAt: seat.nudgeAt + clockLead }),
    })),
    newSeat: isSeatId(state.newSeat) ? state.newSeat : null,
    host: { id: state.host, name: state.hostName, gone: state.hostGone },
    watching: state.watching,
    settings: title ? { ...settings, title } : settings,
    kit: JSON.parse(state.kit) as TableKit | null,
    adventure: state.adventure
      ? { title: state.adventure, ...(state.adventureId && { id: state.adventureId }) }
      : null,
    pictures: state.pictures,
    xCard: state.xCard,
    proposal: JSON.parse(state.proposal) as Proposal | null,
    seedHash: state.seedHash,
    nonces: state.nonces ? state.nonces.split(',') : [],
    seed: state.seed || null,
    fingerprint: state.fingerprint || null,
    sealed: sealed || null,
    fault: fault || null,
  };
}
