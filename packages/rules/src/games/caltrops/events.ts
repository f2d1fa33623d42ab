import type { SeatId } from '../../engine/index.js';
import { facesOf } from './pools.js';
import {
  type BySeat,
  clanOf,
  type Open,
  type Own,
  type Pool,
  type Side,
  sideOf,
  type StoryRight,
  type Team,
} from './state.js';

export interface Entrant {
  readonly seat: SeatId;
  /** `null` in the duel, which the masters fight themselves. */
  readonly team: Team | null;
  readonly pool: Pool;
}

export type OpenEvent =
  | { type: 'battle-began'; battle: number }
  | { type: 'roleplayed'; seat: SeatId; aloud: boolean }
  | { type: 'readied'; seat: SeatId; duel: boolean }
  | { type: 'revealed'; entrants: readonly Entrant[] }
  | { type: 'thrown'; seat: SeatId; faces: readonly number[]; score: number }
  | { type: 'tied'; score: number; tosses: number }
  | {
      type: 'ninja-fell';
      battle: number;
      winner: SeatId;
      loser: SeatId;
      team: Team;
      left: number;
    }
  | { type: 'narrated'; seat: SeatId }
  | { type: 'duel-began'; battle: number; attacker: SeatId; defender: SeatId; rerolls: number }
  | { type: 'reroll-offered' }
  | {
      type: 'rerolled';
      seat: SeatId;
      die: number;
      from: number;
      faces: readonly number[];
      score: number;
      rerolls: number;
      tosses: number;
    }
  | { type: 'stood'; seat: SeatId }
  | { type: 'won'; winner: SeatId; loser: SeatId; conceded: boolean };

export type OwnEvent = { type: 'picked'; team: Team; picks: number } | { type: 'pick-spent' };

const FRESH: Side = { ready: false, roleplayed: false, team: null, pool: null, faces: null };

export function freshSides(masters: readonly SeatId[]): BySeat<Side> {
  return Object.fromEntries(masters.map((seat) => [seat, FRESH]));
}

function withSide(open: Open, seat: SeatId, change: Partial<Side>): Pick<Open, 'sides'> {
  return { sides: { ...open.sides, [seat]: { ...sideOf(open, seat), ...change } } };
}

export function evolveOpen(open: Open, event: OpenEvent): Partial<Open> {
  switch (event.type) {
    case 'battle-began':
      return { phase: 'pick', battle: event.battle, sides: freshSides(open.masters) };
    case 'roleplayed':
      return withSide(open, event.seat, { roleplayed: true });
    case 'readied':
      return withSide(open, event.seat, { ready: true });
    case 'revealed': {
      const sides = event.entrants.map(({ seat, team, pool }): [SeatId, Side] => [
        seat,
        { ...sideOf(open, seat), team, pool },
      ]);
      return { phase: 'throw', sides: Object.fromEntries(sides) };
    }
    case 'thrown':
      return withSide(open, event.seat, { faces: event.faces });
    case 'tied':
      return { tosses: event.tosses };
    case 'ninja-fell': {
      const { battle, winner, loser, team, left } = event;
      const fight: StoryRight = { battle, part: 'fight' };
      const lastMoment: StoryRight = { battle, part: 'last-moment' };
      return {
        clans: { ...open.clans, [loser]: { ...clanOf(open, loser), [team]: left } },
        lastThrows: { [winner]: facesOf(open, winner), [loser]: facesOf(open, loser) },
        rights: { [winner]: fight, [loser]: lastMoment },
      };
    }
    case 'narrated': {
      const rights = Object.entries(open.rights).filter(([seat]) => seat !== event.seat);
      return { rights: Object.fromEntries(rights) };
    }
    case 'duel-began': {
      const { battle, defender, rerolls } = event;
      const sides = freshSides(open.masters);
      return { phase: 'stance', battle, sides, duel: { defender, rerolls } };
    }
    case 'reroll-offered':
      return { phase: 'reroll' };
    case 'rerolled': {
      const { seat, faces, rerolls, tosses } = event;
      return { ...withSide(open, seat, { faces }), duel: { defender: seat, rerolls }, tosses };
    }
    case 'stood':
      return {};
    case 'won':
      return { phase: 'over', result: { winner: event.winner, conceded: event.conceded } };
  }
}

export function evolveOwn(_: Own, event: OwnEvent): Partial<Own> {
  switch (event.type) {
    case 'picked':
      return { pick: event.team, picks: event.picks };
    case 'pick-spent':
      return { pick: null, picks: 0 };
  }
}
