import {
  list,
  msg,
  type Names,
  type Option,
  type SeatId,
  t,
  translate,
} from '../../engine/index.js';
import { perLanguage } from '../per-language.js';
import { canBeMet, casualties, succeeds } from './check.js';
import type { Recruit } from './events.js';
import { nameOf } from './names.js';
import { troubleTitle } from './story-tables.js';
import {
  type Adventurer,
  attemptOf,
  type Check,
  type Place,
  type Who,
  type Foe,
  GOBLIN_DIE,
  goblinOf,
  type Open,
  successesLeft,
  type Trait,
  TRAITS,
} from './state.js';

export const TRAIT_LABELS = { brawn: msg('Brawn'), guile: msg('Guile'), agility: msg('Agility') };
export const CLASS_LABELS = { brawn: msg('Fighter'), guile: msg('Wizard'), agility: msg('Rogue') };

/** The same, as they stand in a sentence. */
const TRAIT_WORDS = {
  brawn: msg('trait^brawn'),
  guile: msg('trait^guile'),
  agility: msg('trait^agility'),
};
const CLASS_WORDS = {
  brawn: msg('class^fighter'),
  guile: msg('class^wizard'),
  agility: msg('class^rogue'),
};

export const traitLabel = (trait: Trait): string => translate(TRAIT_LABELS[trait]);
export const traitWord = (trait: Trait): string => translate(TRAIT_WORDS[trait]);
export const className = (trait: Trait): string => translate(CLASS_WORDS[trait]);

export const traitOptions = perLanguage((): readonly Option[] =>
  TRAITS.map((trait) => ({ value: trait, label: traitLabel(trait) })),
);

export function difficultyOptions({ difficultyDie }: Open): Option[] {
  return Array.from({ length: difficultyDie }, (_, index) => {
    const value = String(index + 1);
    return { value, label: value, ...(!canBeMet(index + 1) && { detail: t('Cannot be met.') }) };
  });
}

export function sceneTitle(scene: number, fight: boolean, title?: string): string {
  if (title) return t('Scene {scene}: {title}', { scene, title });
  return fight ? t('Scene {scene}: the fight', { scene }) : t('Scene {scene}', { scene });
}

/** A scene, as a sentence recalls it. */
export function placeName({ scene, title, stock }: Place): string {
  const name = title ?? (stock === undefined ? undefined : troubleTitle(stock));
  return name ? t('scene^“{title}”', { title: name }) : t('scene {scene}', { scene });
}

/** A goblin's name, with its gang's if the name alone would not say who is meant. */
export function whoTitle(who: Who, names: Names): string {
  return who.of
    ? t('{player}’s {goblin}', { player: names(who.of), goblin: nameOf(who) })
    : nameOf(who);
}

export function checkTitle({ trait, difficulty }: Check): string {
  return t('{trait} check, difficulty {difficulty}', { trait: traitLabel(trait), difficulty });
}

export function checkSentence({ trait, difficulty }: Check): string {
  return t('{trait} check, difficulty {difficulty}.', { trait: traitLabel(trait), difficulty });
}

/** What it takes to meet a difficulty, or that nothing can. */
export function demand(difficulty: number): string {
  if (!canBeMet(difficulty))
    return t('Difficulty {difficulty} cannot be met: no goblin rolls above a 6.', { difficulty });
  if (difficulty === 1) return t('Any roll succeeds.');
  return difficulty === GOBLIN_DIE
    ? t('The highest die must be a 6.')
    : t('The highest die must be {difficulty} or more.', { difficulty });
}

export function foeTitle(foe: Foe): string {
  const [name, role] = [nameOf(foe), className(foe.trait)];
  // "The Iron Abbess the fighter" would read badly.
  return /^the /i.test(name)
    ? t('{name} ({role})', { name, role })
    : t('{name} the {role}', { name, role });
}

/** How a standing adventurer is doing, where one success is not enough. */
export function stamina(open: Open, { id }: Adventurer): string | undefined {
  if (open.toughness <= 1) return undefined;
  return t('Takes {left, plural, one {# more success} other {# more successes}}.', {
    left: successesLeft(open, id),
  });
}

export function goblinTitle(goblin: Recruit): string {
  return t('{name} ({role})', { name: nameOf(goblin), role: traitWord(goblin.specialty) });
}

/** What comes of a player's dice if they stand as they are. */
export function verdict(open: Open, seat: SeatId): string {
  const { rolls, difficulty } = attemptOf(open, seat);
  const { failed, toll } = casualties(rolls, difficulty, open.dangerous);
  const doomed = list(failed.map(({ goblin }) => nameOf(goblinOf(open, seat, goblin))));
  if (succeeds(rolls, difficulty)) {
    if (toll === 0) return t('A success, and nobody dies.');
    return toll === 1
      ? t('A success, but the double kills 1 goblin.')
      : t('A success, but the triple kills 2 goblins.');
  }
  if (open.dangerous) return t('A failure: {doomed} will die.', { doomed, count: failed.length });
  if (toll === 0) return t('A failure: {doomed} dies for rolling lowest.', { doomed });
  return toll === 1
    ? t('A failure: {doomed} dies for rolling lowest and the double kills 1 goblin.', { doomed })
    : t('A failure: {doomed} dies for rolling lowest and the triple kills 2 goblins.', { doomed });
}
