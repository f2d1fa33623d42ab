import {
  type Move,
  msg,
  type Prompt,
  prompt,
  t,
  type TextField,
  translate,
} from '../../../engine/index.js';
import { isMember } from '../fighters.js';
import { type MemberId, MEMBERS, PARTY } from '../party.js';
import { isHome } from '../paths.js';
import type { GivenNames, Open, Phase } from '../state.js';

const SUGGESTIONS: Readonly<Record<MemberId, readonly string[]>> = {
  worker: [msg('Pip'), msg('Midge'), msg('Tuppence'), msg('Dot')],
  soldier: [msg('Sergeant Nettle'), msg('Brick'), msg('Major Burr'), msg('Clamp')],
  flier: [msg('Thistledown'), msg('Zip'), msg('Breeze'), msg('Flit')],
  weevil: [msg('Anthony'), msg('Mr Ant'), msg('Norman'), msg('Antoinette')],
};

const QUIET_PHASES: readonly Phase[] = [
  'opening',
  'sense',
  'bank',
  'facts',
  'move',
  'encounter',
  'homecoming',
  'gain',
];

/** Offered all through the first trip, and after that at home. */
export function namePrompts(open: Open): Prompt[] {
  if (!QUIET_PHASES.includes(open.phase)) return [];
  if (open.twist || (open.trip > 1 && !isHome(open))) return [];
  const fields = MEMBERS.map((id): TextField => ({
    type: 'text',
    kind: 'name',
    name: id,
    label: translate(PARTY[id].name),
    ...(open.names?.[id] && { initial: open.names[id] }),
    suggestions: SUGGESTIONS[id].map((name) => translate(name)),
  }));
  const title = open.namings ? t('Rename the four') : t('Name the four');
  return [
    prompt('name', open.namings ?? 0, {
      title,
      fields,
      submit: t('Name them'),
      sort: 'story',
    }),
  ];
}

/** A member whose name is left empty goes by its role. */
export function namesIn(open: Open, move: Move): GivenNames {
  const given = MEMBERS.filter((id) => move.text(id) !== '');
  const enemies = Object.entries(open.names ?? {}).filter(([key]) => !isMember(key));
  return Object.fromEntries([...enemies, ...given.map((id) => [id, move.text(id)] as const)]);
}

export function namesObjection(move: Move): string | undefined {
  const given = MEMBERS.map((id) => move.text(id).toLowerCase()).filter((name) => name !== '');
  return new Set(given).size < given.length
    ? t('Give each of the four a different name.')
    : undefined;
}
