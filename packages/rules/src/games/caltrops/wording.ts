import { list, msg, t, translate } from '../../engine/index.js';
import { perLanguage } from '../per-language.js';
import { BASE_DICE, poolSize } from './pools.js';
import type { Pool, Team } from './state.js';

const TEAM_NAMES = { sword: msg('Sword'), shuriken: msg('Shuriken'), lotus: msg('Lotus') };

export const TEAM_LABELS = {
  sword: msg('Sword team'),
  shuriken: msg('Shuriken team'),
  lotus: msg('Lotus team'),
};

const BASE_REASONS = {
  team: msg('{dice} for a whole team'),
  lone: msg('{dice} for a lone survivor'),
  duel: msg('{dice} for the duel'),
};

export const teamName = perLanguage((team: Team) => translate(TEAM_NAMES[team]));

/** "Sword", or "the Long Knives (Sword)". */
export function teamTitle(team: Team, name: string | undefined): string {
  return name ? t('{name} ({team})', { name, team: teamName(team) }) : teamName(team);
}

/** A throw's faces. */
export const facesInWords = perLanguage((...faces: number[]) => list(faces));

const sizeAndReasons = perLanguage((base: Pool['base'], roleplay: boolean, advantage: boolean) =>
  t('{dice, plural, one {# caltrop} other {# caltrops}}: {reasons}', {
    dice: poolSize({ base, roleplay, advantage }),
    reasons: list([
      translate(BASE_REASONS[base], { dice: BASE_DICE[base] }),
      ...(roleplay ? [t('1 for roleplay')] : []),
      ...(advantage ? [t('1 for the advantage')] : []),
    ]),
  }),
);

/** "2 caltrops: 1 for a whole team and 1 for roleplay". */
export function poolInWords({ base, roleplay, advantage }: Pool): string {
  return sizeAndReasons(base, roleplay, advantage);
}
