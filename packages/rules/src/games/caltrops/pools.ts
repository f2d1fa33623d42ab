import { must, type SeatId } from '../../engine/index.js';
import {
  BEATS,
  type Clan,
  type Open,
  type Pool,
  type Scoring,
  sideOf,
  type Team,
} from './state.js';

export const BASE_DICE = { team: 1, lone: 2, duel: 3 } as const;

/** The fewer ninjas, the deadlier: a lone survivor throws more than a whole team. */
export function battlePool(clan: Clan, team: Team, against: Team, roleplay: boolean): Pool {
  return { base: clan[team] === 1 ? 'lone' : 'team', roleplay, advantage: BEATS[team] === against };
}

export function duelPool(roleplay: boolean): Pool {
  return { base: 'duel', roleplay, advantage: false };
}

export function poolSize({ base, roleplay, advantage }: Pool): number {
  return BASE_DICE[base] + Number(roleplay) + Number(advantage);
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
