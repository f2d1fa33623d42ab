/** Every number that the original game leaves open, and that we chose. classic/balance.ts changes some. */
import { msg } from '../../engine/messages.js';
import type { MemberId } from './party.js';

export const FOE_KINDS = [
  'aphid',
  'mite',
  'beetle',
  'wasp',
  'spider',
  'mantis',
  'weevil-queen',
  'weevil-guard',
  'war-machine',
  'dragonfly',
  'super-soldier',
  'hand',
  'taster',
  'grub',
  'sentry',
  'robot',
  'dust-bunny',
] as const;
export type FoeKind = (typeof FOE_KINDS)[number];

export interface FoeSheet {
  readonly name: string;
  readonly bite: number;
  readonly exo: number;
  readonly hp: number;
  /** What its body is worth. */
  readonly food: number;
  readonly flies: boolean;
}

export const FOES: Readonly<Record<FoeKind, FoeSheet>> = {
  aphid: { name: msg('aphid'), bite: 1, exo: -3, hp: 2, food: 0, flies: false },
  mite: { name: msg('mite'), bite: 2, exo: -2, hp: 2, food: 0, flies: false },
  beetle: { name: msg('beetle'), bite: 4, exo: 1, hp: 5, food: 1, flies: false },
  wasp: { name: msg('wasp'), bite: 4, exo: -1, hp: 4, food: 1, flies: true },
  spider: { name: msg('spider'), bite: 5, exo: -1, hp: 8, food: 2, flies: false },
  mantis: { name: msg('mantis'), bite: 6, exo: 0, hp: 10, food: 3, flies: false },
  'weevil-queen': { name: msg('weevil queen'), bite: 10, exo: 0, hp: 10, food: 0, flies: false },
  'weevil-guard': { name: msg('weevil guard'), bite: 6, exo: 0, hp: 10, food: 0, flies: false },
  'war-machine': { name: msg('war machine'), bite: 10, exo: 1, hp: 8, food: 0, flies: false },
  dragonfly: { name: msg('dragonfly'), bite: 5, exo: -1, hp: 7, food: 0, flies: true },
  'super-soldier': { name: msg('super-soldier'), bite: 6, exo: 0, hp: 10, food: 0, flies: false },
  hand: { name: msg('enemy^hand'), bite: 10, exo: -2, hp: 14, food: 0, flies: true },
  taster: { name: msg('royal taster'), bite: 3, exo: 0, hp: 7, food: 0, flies: false },
  grub: { name: msg('grub'), bite: 2, exo: -2, hp: 4, food: 0, flies: false },
  sentry: { name: msg('sentry'), bite: 2, exo: 0, hp: 3, food: 0, flies: false },
  robot: { name: msg('tin robot'), bite: 3, exo: 1, hp: 7, food: 0, flies: false },
  'dust-bunny': { name: msg('dust bunny'), bite: 6, exo: -2, hp: 11, food: 0, flies: false },
};

export interface Encounter {
  readonly id: string;
  /** The highest total of a d10 and the peril that gives this row. */
  readonly upTo: number;
  /** A number is the index of one of an adventure's own enemies. */
  readonly foes: readonly (FoeKind | number)[];
  /** The row is a scene, drawn from those not yet met. */
  readonly scene?: true;
}

/** The numbers in which the paces differ. */
export interface Tables {
  /** The enemies that are not as in `FOES`. */
  readonly foes: Readonly<Partial<Record<FoeKind, FoeSheet>>>;
  readonly encounters: readonly Encounter[];
  /** The most steps in a path of a map that the table makes for itself. */
  readonly longestPath: number;
  /**
   * What the leader of the last battle adds to its HP for every 10 food of the goal, since a longer
   * game brings a stronger party.
   */
  readonly growth?: Readonly<Partial<Record<FoeKind, number>>>;
  /** How much food a path holds for each piece on the map, if more than 1. */
  readonly harvest?: number;
  /** The gains that a homecoming can offer, if not all of them. */
  readonly gains?: readonly GainId[];
}

export const TABLES: Tables = {
  foes: {},
  encounters: [
    { id: 'none', upTo: 4, foes: [] },
    { id: 'scene', upTo: 9, foes: [], scene: true },
    { id: 'wasp-and-mites', upTo: 10, foes: ['wasp', 'mite', 'mite'] },
    { id: 'beetle-and-aphid', upTo: 11, foes: ['beetle', 'aphid'] },
    { id: 'spider', upTo: 12, foes: ['spider'] },
    { id: 'mantis', upTo: 13, foes: ['mantis'] },
  ],
  longestPath: 9,
  growth: { 'weevil-queen': 13, 'war-machine': 13, hand: 17 },
};

export const ITEMS = { honeydewHeals: 5, thornBite: 1, shellExo: 1 } as const;

export const BANK_LIMIT = 10;

/** The queen dies at this many defeats. */
export const FATAL_DEFEATS = 3;

/** What grows back where an item was. */
export const REGROWN_FOOD = 1;

/** Something small that the party keeps from a homecoming. */
export interface Gain {
  readonly name: string;
  /** Whose `bite`, `exo` or `hp` it raises. The other bonuses are the whole party's. */
  readonly member?: MemberId;
  readonly bite?: number;
  readonly exo?: number;
  readonly hp?: number;
  /** Added to every search. */
  readonly search?: number;
  /** Banked as each trip begins. */
  readonly bank?: number;
  /** HP regained by everyone standing after a battle is won. */
  readonly rally?: number;
}

export const GAIN_IDS = [
  'worker-bite',
  'worker-exo',
  'worker-hp',
  'soldier-bite',
  'soldier-hp',
  'flier-bite',
  'flier-exo',
  'flier-hp',
  'weevil-bite',
  'weevil-hp',
  'search',
  'bank',
  'rally',
] as const;
export type GainId = (typeof GAIN_IDS)[number];

export const GAINS: Readonly<Record<GainId, Gain>> = {
  'worker-bite': { name: msg('Grown-up jaws'), member: 'worker', bite: 1 },
  'worker-exo': { name: msg('A second moult'), member: 'worker', exo: 1 },
  'worker-hp': { name: msg('The queen’s blessing'), member: 'worker', hp: 2 },
  'soldier-bite': { name: msg('A whetstone'), member: 'soldier', bite: 1 },
  'soldier-hp': { name: msg('A medal to live up to'), member: 'soldier', hp: 2 },
  'flier-bite': { name: msg('Diving lessons'), member: 'flier', bite: 1 },
  'flier-exo': { name: msg('Waxed wings'), member: 'flier', exo: 2 },
  'flier-hp': { name: msg('A drop of royal jelly'), member: 'flier', hp: 2 },
  'weevil-bite': { name: msg('False mandibles'), member: 'weevil', bite: 1 },
  'weevil-hp': { name: msg('A padded disguise'), member: 'weevil', hp: 2 },
  search: { name: msg('An old forager’s tricks'), search: 1 },
  bank: { name: msg('Scouts at the gate'), bank: 3 },
  rally: { name: msg('A nurse’s kit'), rally: 1 },
};

export const GAINS_OFFERED = 3;
