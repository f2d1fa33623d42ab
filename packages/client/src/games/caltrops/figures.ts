import type { Team } from '@tiny-tables/rules/games/caltrops/state';
import { type Figure, ovalPath } from '../../stage/figure.js';
import { type Livery, PALETTE } from './palette.js';
import { axes, brushed, inked, type Joint, katana, lotus, shuriken } from './weapons.js';

/** An elbow and a hand, or a knee and a foot. */
type Limb = readonly [Joint, Joint];

/** Everyone faces right, with their feet at 95. The first limb of a pair is the far one. */
interface Stance {
  readonly head: Joint;
  /** How far the head is bowed, in degrees. */
  readonly bow?: number;
  readonly chest: Joint;
  readonly hip: Joint;
  readonly arms: readonly [Limb, Limb];
  readonly legs: readonly [Limb, Limb];
  readonly weapon: Figure;
  readonly hat?: true;
}

export type Pose = Team | 'master' | 'victor' | 'beaten';

// prettier-ignore
const STANCES: Readonly<Record<Pose, Stance>> = {
  sword: {
    head: [49, 35], chest: [46, 53], hip: [42, 68],
    arms: [[[58, 56], [68, 54]], [[52, 63], [64, 59]]],
    legs: [[[31, 81], [18, 92]], [[60, 74], [61, 92]]],
    weapon: katana([68, 54], -58, 52),
  },
  shuriken: {
    head: [54, 40], chest: [49, 57], hip: [43, 72],
    arms: [[[64, 61], [77, 56]], [[32, 53], [25, 40]]],
    legs: [[[60, 78], [73, 92]], [[31, 79], [30, 92]]],
    weapon: [...shuriken([24, 28], 12), ...shuriken([88, 49], 10)],
  },
  lotus: {
    head: [45, 29], chest: [44, 47], hip: [44, 63],
    arms: [[[59, 55], [73, 52]], [[31, 55], [20, 51]]],
    legs: [[[43, 78], [42, 92]], [[61, 67], [54, 80]]],
    weapon: lotus([77, 47], 16),
  },
  master: {
    head: [46, 31], chest: [45, 49], hip: [43, 66],
    arms: [[[55, 58], [63, 61]], [[46, 62], [58, 64]]],
    legs: [[[33, 79], [24, 92]], [[56, 77], [60, 92]]],
    weapon: katana([63, 61], -38, 48),
    hat: true,
  },
  victor: {
    head: [46, 34], bow: -8, chest: [46, 51], hip: [46, 67],
    arms: [[[62, 51], [73, 42]], [[32, 58], [39, 66]]],
    legs: [[[55, 79], [59, 92]], [[38, 79], [33, 92]]],
    weapon: katana([73, 42], -72, 42),
    hat: true,
  },
  beaten: {
    head: [54, 53], bow: 24, chest: [45, 66], hip: [37, 80],
    arms: [[[61, 72], [76, 62]], [[47, 80], [52, 90]]],
    legs: [[[58, 79], [59, 92]], [[38, 91], [21, 92]]],
    weapon: katana([77, 61], 88, 35),
    hat: true,
  },
};

function path(...joints: readonly Joint[]): string {
  return `M${joints.map((joint) => joint.join(' ')).join('L')}`;
}

function arm(shoulder: Joint, [elbow, hand]: Limb, cloth: string): Figure {
  return brushed(path(shoulder, elbow, hand), cloth, 6.4);
}

function fist([, hand]: Limb): Figure {
  return [inked(ovalPath([...hand, 3.3, 3.3]), PALETTE.skin, 1.2)];
}

function leg(hip: Joint, [knee, foot]: Limb, cloth: string): Figure {
  const calf: Joint = [(knee[0] * 2 + foot[0]) / 3, (knee[1] * 2 + foot[1]) / 3];
  return [
    ...brushed(path(knee, foot), '#8d93ab', 5),
    ...brushed(`${path(foot)}l5 1`, '#1b2036', 4),
    ...brushed(path(hip, knee, calf), cloth, 10),
  ];
}

function scarf(chest: Joint, colour: string): Figure {
  const at = axes([chest[0] - 4, chest[1] - 6]);
  const long = `M${at(0, -2)}C${at(-12, -12)} ${at(-22, 0)} ${at(-38, -14)}C${at(-28, 8)} ${at(-14, -4)} ${at(0, 3)}Z`;
  const short = `M${at(0, 0)}C${at(-10, -2)} ${at(-18, 8)} ${at(-31, 3)}C${at(-20, 14)} ${at(-10, 4)} ${at(0, 4)}Z`;
  return [inked(short, colour), inked(long, colour)];
}

function face({ head, bow = 0, hat }: Stance, { cloth, bright }: Livery): Figure {
  const at = axes(head, bow);
  const slit = `M${at(-3, -3.5)}Q${at(6, -2)} ${at(12.6, -4)}Q${at(13.8, 0)} ${at(12.6, 3.6)}Q${at(4, 5.5)} ${at(-3, 3.5)}Q${at(-5.5, 0)} ${at(-3, -3.5)}Z`;
  const eyes = `M${at(-1, -1.6)}L${at(5, 0.6)}Q${at(1, 3.6)} ${at(-1, -1.6)}ZM${at(12, -1.6)}L${at(7.8, 0.6)}Q${at(11, 3.4)} ${at(12, -1.6)}Z`;
  const band = `M${at(-12, -5)}Q${at(1, -5)} ${at(11, -7)}`;
  const brim = `M${at(-25, -3)}L${at(0, -20)}L${at(25, -3)}Q${at(0, -6)} ${at(-25, -3)}Z`;
  const weave = [-13, -4, 5, 14].map((x) => `M${at(0, -19)}L${at(x, -5)}`).join('');
  return [
    inked(ovalPath([...head, 13.4, 13]), cloth),
    { d: `M${at(-9, -7)}Q${at(-4, -12.4)} ${at(4, -11)}`, stroke: '#ffffff55', width: 1.6 },
    inked(slit, PALETTE.skin, 1),
    { d: eyes, fill: PALETTE.ink },
    ...(hat
      ? [inked(brim, PALETTE.straw), { d: weave, stroke: '#8a6d35', width: 0.7 }]
      : [{ d: band, stroke: bright, width: 2.6 }]),
  ];
}

export function ninja(pose: Pose, livery: Livery): Figure {
  const stance = STANCES[pose];
  const { chest, hip, arms, legs, weapon } = stance;
  const { cloth, shade, bright } = livery;
  const [neck, waist] = [axes(chest), axes(hip)];
  return [
    ...scarf(chest, bright),
    ...arm(chest, arms[0], shade),
    ...leg(hip, legs[0], shade),
    ...leg(hip, legs[1], cloth),
    ...brushed(path(chest, hip), cloth, 16),
    ...brushed(`M${waist(-7, -2.5)}L${waist(8, -1)}`, bright, 2.8),
    ...brushed(`M${neck(-6, -6)}Q${neck(1, -2)} ${neck(9, -5)}`, bright, 4),
    ...face(stance, livery),
    ...arm([chest[0] - 2, chest[1] + 2], arms[1], cloth),
    ...weapon,
    ...arms.flatMap(fist),
  ];
}

/** Where a ninja stood: a cairn, and a scarf tied to a stick. */
export function grave({ bright }: Livery): Figure {
  return [
    inked('M50 56C41 50 36 62 25 55C32 68 42 58 50 62Z', bright),
    ...brushed('M51 52L50 80', '#6b5d52', 2.4),
    inked(ovalPath([50, 89, 17, 6]), '#4d5675'),
    inked(ovalPath([51, 80, 11, 5]), '#667092'),
  ];
}

/** A team that has been picked and not revealed. */
export const SMOKE: Figure = [
  inked(
    'M22 95C6 95 4 74 19 71C10 56 26 44 36 50C36 30 66 28 68 47C82 42 93 58 83 69C98 74 95 95 78 95Z',
    '#7c88b0',
  ),
  {
    d: 'M19 71q7 -1 9 6M36 50q4 2 4 7M83 69q-7 0 -9 6M44 42q7 -6 15 -1M38 88q6 -7 13 -2t13 0',
    stroke: PALETTE.mist,
    width: 1.6,
  },
  { d: 'M38 62Q56 58 74 62Q77 68 74 74Q56 78 38 74Q35 68 38 62Z', fill: PALETTE.ink },
  { d: 'M43 64L54 69Q45 74 43 64ZM70 64L60 69Q68 74 70 64Z', fill: PALETTE.paper },
];

export const LOW_SMOKE: Figure = [
  inked(
    'M12 95C0 95 0 80 11 79C10 67 25 63 31 70C35 58 53 58 57 68C65 60 80 65 79 74C88 70 95 77 92 83C101 86 98 95 89 95Z',
    '#7c88b0',
  ),
  {
    d: 'M11 79q6 -1 8 5M31 70q3 2 3 6M79 74q-6 0 -8 5M38 88q6 -7 13 -2t13 0',
    stroke: PALETTE.mist,
    width: 1.4,
  },
];

/** A caltrop for the page's controls. Its number goes at (47, 62). */
export function caltrop({ bright, cloth }: Livery): Figure {
  return [inked('M52 8L94 66L84 86Z', cloth, 3), inked('M52 8L84 86L6 82Z', bright, 3)];
}
