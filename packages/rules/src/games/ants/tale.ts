/** Who is in the tale's cast, and on its roll of the dead. */
import { type Character, type Death, GM, msg, t, translate } from '../../engine/index.js';
import { isMember } from './fighters.js';
import { type MemberId, MEMBERS } from './party.js';
import { type Open, PLAYER } from './state.js';
import { nameOf } from './wording.js';

const ROLES: Readonly<Record<MemberId, string>> = {
  worker: msg('a young worker'),
  soldier: msg('a soldier'),
  flier: msg('a flying ant'),
  weevil: msg('a weevil in disguise'),
};

function queen(): Character {
  return { name: t('The queen'), seat: GM };
}

function member(open: Open, id: MemberId): Character {
  return { name: nameOf(id, open), seat: PLAYER, role: translate(ROLES[id]) };
}

export function cast(open: Open): Character[] {
  const enemies = Object.entries(open.names ?? {}).flatMap(([key, name]): Character[] =>
    name && !isMember(key) ? [{ name, seat: GM }] : [],
  );
  return [...MEMBERS.map((id) => member(open, id)), queen(), ...enemies];
}

/** The fallen are nursed back to health, unless the queen dies and there is nobody left to do it. */
export function dead(open: Open): Death[] {
  if (open.result !== 'lost') return [];
  const fell = open.twist
    ? t('Fell with the truth in sight.')
    : t('Fell in the garden, far from home.');
  const fallen = MEMBERS.filter((id) => open.party[id].hp === 0);
  const epitaph = open.twist
    ? t('Died with the stores full, before she could be saved.')
    : t('Died of hunger, with her face to the gate.');
  return [...fallen.map((id) => ({ ...member(open, id), epitaph: fell })), { ...queen(), epitaph }];
}
