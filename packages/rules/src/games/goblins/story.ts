import { type Character, type Death, GM, must, rotated, t, translate } from '../../engine/index.js';
import { bestRoll } from './check.js';
import { FALLS, LAST_GOBLINS, LAST_STANDS, LAST_WORDS, REELINGS } from './fight-tables.js';
import { nameOf } from './names.js';
import {
  attemptOf,
  type Beat,
  goblinOf,
  type Grave,
  inFight,
  living,
  type Open,
  placeOf,
  sceneOf,
  type Seat,
} from './state.js';
import { AFTERMATHS, ENTRANCES, MELEE, PROLOGUES, TROUBLES } from './story-tables.js';
import { className, placeName, traitWord } from './wording.js';

/** A multiple of every table's length, so that each line is as likely as the next. */
export const TALES = 24;

const OFFERED = 4;

function offered(table: readonly string[], first: number): string[] {
  return rotated(table, first)
    .slice(0, OFFERED)
    .map((line) => translate(line));
}

function beatLines(open: Open, beat: Beat): string[] {
  if (beat.kind === 'last-goblin') return LAST_GOBLINS.map((line) => line(nameOf(beat.who)));
  const foe = nameOf(beat.foe);
  if (beat.kind !== 'fall')
    return (beat.kind === 'alone' ? LAST_STANDS : REELINGS).map((line) => line(foe));
  const { seat } = must(open.bout ?? undefined, 'a bout');
  const victor = goblinOf(open, seat, bestRoll(attemptOf(open, seat).rolls).goblin);
  const lines = FALLS[beat.foe.trait].map((line) => line(foe, nameOf(victor)));
  const alike = open.adventurers.filter(
    ({ id, trait }) => id < beat.foe.id && trait === beat.foe.trait,
  );
  return rotated(lines, alike.length);
}

function tableFor(open: Open): readonly string[] {
  if (open.scene === 0) return PROLOGUES;
  if (inFight(open)) return open.phase === 'telling' ? ENTRANCES : MELEE;
  const { trait, difficulty, tally } = sceneOf(open);
  const band = difficulty <= 2 ? 'easy' : difficulty <= 4 ? 'fair' : 'dire';
  if (!tally) return TROUBLES[trait][band].map(({ text }) => text);
  if (tally.failed === 0) return AFTERMATHS.triumph;
  return tally.passed === 0 ? AFTERMATHS.disaster : AFTERMATHS.muddle;
}

/**
 * Lines that fit this moment; the automatic GM tells the first. Each scene starts one line further
 * on, and a table has a line for each of the usual four checks, so it never tells one twice.
 */
export function suggestions(open: Open): string[] {
  const first = open.tale + open.scene;
  if (open.phase !== 'beat') return offered(tableFor(open), first);
  return rotated(beatLines(open, must(open.beats.at(-1), 'a beat')), first).slice(0, OFFERED);
}

export function lastWordsFrom(line: number): string[] {
  return offered(LAST_WORDS, line);
}

export function characters({ open, seat }: Seat): string[] {
  return (seat === GM ? open.adventurers : living(open, seat)).map(nameOf);
}

export function cast(open: Open): Character[] {
  return [
    ...open.players.flatMap((seat) =>
      (open.gangs[seat] ?? []).map((goblin) => ({
        name: nameOf(goblin),
        seat,
        role: traitWord(goblin.specialty),
      })),
    ),
    ...open.adventurers.map((foe): Character => ({
      name: nameOf(foe),
      seat: GM,
      role: className(foe.trait),
    })),
  ];
}

function howTheyFell(open: Open, { scene, cause, face, difficulty }: Grave): string {
  const named = placeOf(open, scene);
  const place = scene === open.fight && !named.title ? t('place^the fight') : placeName(named);
  if (cause === 'ruling') return t('Fell in {place}, by the GM’s ruling.', { place });
  if (cause === 'failure' || cause === 'rout')
    return t('Fell in {place}, rolling {face} against {difficulty}.', { place, face, difficulty });
  return cause === 'double'
    ? t('Fell in {place}, to a double {face}.', { place, face })
    : t('Fell in {place}, to a triple {face}.', { place, face });
}

export function dead(open: Open): Death[] {
  return open.graves.map((grave) => {
    const goblin = goblinOf(open, grave.seat, grave.goblin);
    return {
      name: nameOf(goblin),
      seat: grave.seat,
      role: traitWord(goblin.specialty),
      epitaph: howTheyFell(open, grave),
    };
  });
}
