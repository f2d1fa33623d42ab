/** The party, and the other numbers that the game's authors gave. Those we added are in balance.ts. */
import { msg } from '../../engine/messages.js';

export const MEMBERS = ['worker', 'soldier', 'flier', 'weevil'] as const;
export type MemberId = (typeof MEMBERS)[number];

export const ABILITIES = ['defend', 'command', 'fly', 'push'] as const;
export type Ability = (typeof ABILITIES)[number];

export interface MemberSheet {
  readonly name: string;
  readonly bite: number;
  readonly carry: number;
  readonly exo: number;
  readonly ability: Ability;
}

export const PARTY: Readonly<Record<MemberId, MemberSheet>> = {
  worker: { name: msg('Worker'), bite: 2, carry: 5, exo: 0, ability: 'defend' },
  soldier: { name: msg('Soldier'), bite: 3, carry: 4, exo: 2, ability: 'command' },
  flier: { name: msg('Flying Ant'), bite: 1, carry: 3, exo: -1, ability: 'fly' },
  weevil: { name: msg('Weevil'), bite: 1, carry: 4, exo: 4, ability: 'push' },
};

export const FULL_HP = 10;

/** Cells walked in a turn. */
export const MOVE = 4;

/** Every roll in the game is of this die. */
export const D10 = 10;

/** What the resource roll can hide a resource behind. */
export const HIDING = { least: 6, most: 9 } as const;

export const TWISTS = ['weevils', 'neighbours', 'ant-farm'] as const;
export type Twist = (typeof TWISTS)[number];
