import { type Odds, percent, type Prompt } from '../../engine/index.js';
import { exoOf, foesInPlay, livingFoes, readyMembers, standing } from './fighters.js';
import { barrierOdds, findChance, hitChance } from './odds.js';
import { siteOf } from './site.js';
import type { FighterId, Open, Seat } from './state.js';

function toHit(open: Open, { id }: Prompt, targets: readonly FighterId[], note = ''): Odds[] {
  return targets.map((target) => {
    const chance = hitChance(exoOf(open, target));
    const choice = { field: 'target', values: [target] };
    return { prompt: id, choice, chance, text: `${percent(chance)} to hit${note}.` };
  });
}

function attackOdds(open: Open, prompt: Prompt): Odds[] {
  const commanded = readyMembers(open).filter((id) => open.party[id].commanded);
  const certain = commanded.map((id) => ({
    prompt: prompt.id,
    choice: { field: 'actor', values: [id] },
    chance: 1,
    text: 'Commanded: certain to hit.',
  }));
  const note = commanded.length > 0 ? ' without a command' : '';
  return [...toHit(open, prompt, foesInPlay(open), note), ...certain];
}

function siteOdds(open: Open, { id }: Prompt): Odds[] {
  const site = siteOf(open);
  if (site.done) return [];
  if (!site.barrier) {
    const chance = findChance(site);
    const text = `${percent(chance)} to find a piece, going by the searches so far.`;
    return [{ prompt: id, choice: { field: 'choice', values: ['search'] }, chance, text }];
  }
  const { chance, mean } = barrierOdds(open, site.barrier);
  const text = `${percent(chance)} to break it now; ${mean.toFixed(1)} damage on average.`;
  return [{ prompt: id, choice: { field: 'choice', values: ['break'] }, chance, text }];
}

export function coach({ open }: Seat, prompts: readonly Prompt[]): Odds[] {
  return prompts.flatMap((prompt) => {
    switch (prompt.kind) {
      case 'attack':
        return attackOdds(open, prompt);
      case 'fly':
        return open.party.flier.commanded ? [] : toHit(open, prompt, livingFoes(open));
      case 'strike':
        return toHit(open, prompt, standing(open), open.defending ? ', unless defended' : '');
      case 'site':
        return siteOdds(open, prompt);
      default:
        return [];
    }
  });
}
