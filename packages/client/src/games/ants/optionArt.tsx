import type { Field, Option, Prompt, Seen } from '@tiny-tables/rules/engine/index';
import { isMember } from '@tiny-tables/rules/games/ants/fighters';
import { GAIN_IDS, GAINS } from '@tiny-tables/rules/games/ants/balance';
import { choosableEncounters } from '@tiny-tables/rules/games/ants/tables';
import type { Ants } from '@tiny-tables/rules/games/ants/state';
import type { ComponentChild } from 'preact';
import type { Figure } from '../../stage/figure.js';
import { Picture } from '../../stage/Picture.js';
import type { Frame } from '../../stage/contract.js';
import { CREATURES, THINGS } from './figures/art.js';
import { ANTHILL, BARRIER, LEAF_PILE, SIGNPOST } from './figures/things.js';

const PLACES = new Map([
  ['colony', ANTHILL],
  ['leave', ANTHILL],
  ['break', BARRIER],
  ['search', LEAF_PILE],
]);

function figureFor({ open, own }: Seen<Ants>, field: Field, value: string): Figure | undefined {
  if (field.name === 'encounter') {
    const ref = choosableEncounters(open, own?.plan).find(({ id }) => id === value)?.foes[0];
    const kind = typeof ref === 'number' ? own?.plan?.enemies[ref]?.look : ref;
    return kind && CREATURES[kind];
  }
  if (open.quest?.scene && field.name === 'choice') return undefined;
  const gain = field.name === 'gain' && GAIN_IDS.find((id) => id === value);
  if (gain) return CREATURES[GAINS[gain].member ?? 'queen'];
  if (isMember(value)) return CREATURES[value];
  const foe = open.battle?.foes.find(({ id }) => id === value);
  if (foe) return CREATURES[foe.kind];
  const path = field.name === 'destination' ? open.paths[Number(value) - 1] : undefined;
  if (path) return path.type ? THINGS[path.type] : SIGNPOST;
  return PLACES.get(value);
}

export function optionArt(
  { view }: Frame<Ants>,
  _prompt: Prompt,
  field: Field,
  option: Option,
): ComponentChild {
  const figure = figureFor(view, field, option.value);
  return figure && <Picture figure={figure} size={32} />;
}
