import { count, must, type SeatId } from '../../engine/index.js';
import {
  BEATS,
  type Clan,
  type Open,
  type Pool,
  type Scoring,
  sideOf,
  type Team,
} from './state.js';

export const BASE = {
  team: { dice: 1, reason: 'a whole team' },
  lone: { dice: 2, reason: 'a lone survivor' },
  duel: { dice: 3, reason: 'the duel' },
} as const;

/** The fewer ninjas, the deadlier: a lone survivor throws more than a whole team. */
export function battlePool(clan: Clan, team: Team, against: Team, roleplay: boolean): Pool {
  return { base: clan[team] === 1 ? 'lone' : 'team', roleplay, advantage: BEATS[team] === against };
}

export function duelPool(roleplay: boolean): Pool {
  return { base: 'duel', roleplay, advantage: false };
}

export function poolSize({ base, roleplay, advantage }: Pool): number {
  return BASE[base].dice + Number(roleplay) + Number(advantage);
}

/** "1 for a whole team", "1 for roleplay"… */
export function poolReasons({ base, roleplay, advantage }: Pool): string[] {
  return [
    `${BASE[base].dice} for ${BASE[base].reason}`,
    ...(roleplay ? ['1 for roleplay'] : []),
    ...(advantage ? ['1 for the advantage'] : []),
  ];
}

export function caltropsIn(pool: Pool): string {
  return count(poolSize(pool), 'caltrop');
}

export function score(faces: readonly number[], scoring: Scoring): number {
  return scoring === 'highest' ? Math.max(...faces) : faces.reduce((sum, face) => sum + face, 0);
}

export function diceOf(open: Open, seat: SeatId): number {
  return poolSize(must(sideOf(open, seat).pool, 'a pool'));
}

export function facesOf(open: Open, seat: SeatId): readonly number[] {
  return must(sideOf(open, seat).faces, 'a throw');
}

export function scoreOf(open: Open, seat: SeatId): number {
  return score(facesOf(open, seat), open.scoring);
}
