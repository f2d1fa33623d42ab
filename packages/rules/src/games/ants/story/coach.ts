import { type Odds, type Prompt } from '../../../engine/index.js';
import { orderValue } from '../battle.js';
import { odds, oddsOf, siteOdds } from '../coach.js';
import { exoOf, preyOf, readyFoes, readyMembers } from '../fighters.js';
import { beatChance, hitChance } from '../odds.js';
import { siteOf } from '../site.js';
import type { Open } from '../state.js';
import { ordersFor } from './orders.js';
import { choicesOpen, passChance } from './scenes/choices.js';
import { boostsOpen, searchTotal } from './search.js';

function orderOdds(open: Open, prompt: Prompt): Odds[] {
  return readyMembers(open).flatMap((member) =>
    ordersFor(open, member).flatMap((order) => {
      if (!order.target || (order.action !== 'attack' && order.action !== 'fly')) return [];
      const chance = open.party[member].commanded ? 1 : hitChance(exoOf(open, order.target));
      return [oddsOf(prompt, member, orderValue(order), chance, 'hit')];
    }),
  );
}

function tacticsOdds(open: Open, prompt: Prompt): Odds[] {
  const of = open.defending ? 'undefended' : 'hit';
  return readyFoes(open).flatMap((foe) =>
    preyOf(open, foe).map((target) => {
      const value = orderValue({ action: 'attack', target });
      return oddsOf(prompt, foe, value, hitChance(exoOf(open, target)), of);
    }),
  );
}

function sceneOdds(open: Open, prompt: Prompt): Odds[] {
  return choicesOpen(open)
    .filter(({ test }) => test)
    .map((choice) => oddsOf(prompt, 'choice', choice.id, passChance(open, choice), 'succeed'));
}

function boostOdds(open: Open, prompt: Prompt): Odds[] {
  return boostsOpen(open).map((points) => {
    const chance = beatChance(siteOf(open), searchTotal(open) + points);
    return oddsOf(prompt, 'points', String(points), chance, 'find');
  });
}

export function storyOdds(open: Open, prompt: Prompt): Odds[] {
  switch (prompt.kind) {
    case 'orders':
      return orderOdds(open, prompt);
    case 'tactics':
      return tacticsOdds(open, prompt);
    case 'scene':
      return sceneOdds(open, prompt);
    case 'site':
      return siteOdds(open, prompt, open.bank);
    case 'boost':
      return boostOdds(open, prompt);
    default:
      return odds(open, prompt);
  }
}
