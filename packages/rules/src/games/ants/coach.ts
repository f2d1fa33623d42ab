import {
  msg,
  type Odds,
  percent,
  type Prompt,
  sentences,
  t,
  translate,
} from '../../engine/index.js';
import { exoOf, foesInPlay, gained, livingFoes, readyMembers, standing } from './fighters.js';
import { barrierOdds, findChance, hitChance } from './odds.js';
import { siteOf } from './site.js';
import type { FighterId, Open } from './state.js';

const ODDS = {
  hit: msg('{chance} to hit.'),
  uncommanded: msg('{chance} to hit without a command.'),
  undefended: msg('{chance} to hit, unless defended.'),
  succeed: msg('{chance} to succeed.'),
  pass: msg('{chance} to pass.'),
  find: msg('{chance} to find a piece.'),
} as const;

export function oddsOf(
  { id }: Prompt,
  field: string,
  value: string,
  chance: number,
  of: keyof typeof ODDS,
): Odds {
  const text = translate(ODDS[of], { chance: percent(chance) });
  return { prompt: id, choice: { field, values: [value] }, chance, text };
}

function toHit(
  open: Open,
  prompt: Prompt,
  targets: readonly FighterId[],
  of: keyof typeof ODDS = 'hit',
): Odds[] {
  return targets.map((target) =>
    oddsOf(prompt, 'target', target, hitChance(exoOf(open, target)), of),
  );
}

function attackOdds(open: Open, prompt: Prompt): Odds[] {
  const commanded = readyMembers(open).filter((id) => open.party[id].commanded);
  const certain = commanded.map((id) => ({
    prompt: prompt.id,
    choice: { field: 'actor', values: [id] },
    chance: 1,
    text: t('Commanded: certain to hit.'),
  }));
  const of = commanded.length > 0 ? 'uncommanded' : 'hit';
  return [...toHit(open, prompt, foesInPlay(open), of), ...certain];
}

/** `points` are those that could be added to a search. */
export function siteOdds(open: Open, { id }: Prompt, points = 0): Odds[] {
  const site = siteOf(open);
  if (site.done) return [];
  if (!site.barrier) {
    const bonus = gained(open, 'search');
    const chance = findChance(site, bonus);
    const text = sentences([
      t('{chance} to find a piece, going by the searches so far.', { chance: percent(chance) }),
      points > 0 &&
        t('Up to {chance} with the bank.', { chance: percent(findChance(site, bonus + points)) }),
    ]);
    return [{ prompt: id, choice: { field: 'choice', values: ['search'] }, chance, text }];
  }
  const { chance, mean } = barrierOdds(open, site.barrier);
  const text = t('{chance} to break it now; {mean, number, ::.0} damage on average.', {
    chance: percent(chance),
    mean,
  });
  return [{ prompt: id, choice: { field: 'choice', values: ['break'] }, chance, text }];
}

export function odds(open: Open, prompt: Prompt): Odds[] {
  switch (prompt.kind) {
    case 'attack':
      return attackOdds(open, prompt);
    case 'fly':
      return open.party.flier.commanded ? [] : toHit(open, prompt, livingFoes(open));
    case 'strike':
      return toHit(open, prompt, standing(open), open.defending ? 'undefended' : 'hit');
    case 'site':
      return siteOdds(open, prompt);
    default:
      return [];
  }
}
