import { KIT_LIMITS } from '../../kit/kit.js';

/** What can be made at the table is what a kit can hold, so that any table can be saved as one. */
export const LIMITS = {
  ...KIT_LIMITS,
  /** The choices of a vote. */
  choices: 50,
  /** The cards of one draw, or of one deal to each player. */
  draw: KIT_LIMITS.deal,
  /** How many of a seat's secret rolls can still be revealed. */
  secretRolls: 10,
} as const;

/** In place of a card's id, it stands for every player's sheet. */
export const EVERY_SHEET = 0;
