import {
  capital,
  GM,
  must,
  type Option,
  type Prompt,
  prompt,
  t,
  type TextField,
  translate,
  withSort,
} from '../../../engine/index.js';
import { BANK_LIMIT, GAINS } from '../balance.js';
import { battleOf, readyFoes } from '../fighters.js';
import { enemyKey } from '../names.js';
import { battlePrompts, fightItOut, singleAction } from '../prompts/battle.js';
import { gmPrompts, strike, telling } from '../prompts/gm.js';
import { healPrompts, loadPrompts } from '../prompts/loads.js';
import { namePrompts } from '../prompts/names.js';
import { bank, playerPrompts, site } from '../prompts/player.js';
import type { Open, Seat } from '../state.js';
import { bandOf, foeName, gainText, taskOf, withNames } from '../wording.js';
import { homecomingText } from './homecoming.js';
import { partyOrders, tactics } from './order-prompts.js';
import { ordersInForce } from './orders.js';
import { questOf } from './quest.js';
import { hindrance, sceneOf, stakesOf } from './scenes/choices.js';
import { boostsOpen, searchTotal } from './search.js';

export function prompts(seat: Seat): Prompt[] {
  if (seat.seat !== GM) return [...partyPrompts(seat), ...namePrompts(seat.open)];
  return seat.open.phase === 'naming' ? [nameFoes(seat)] : gmPrompts(seat, routinePrompts(seat));
}

function routinePrompts(seat: Seat): Prompt[] {
  const { open, own } = seat;
  switch (open.phase) {
    case 'entrance':
      return [tactics(seat)];
    case 'battle': {
      const isUp = battleOf(open).side === 'foes';
      const single = isUp ? [{ ...strike(open), title: t('A single enemy’s attack') }] : [];
      if (ordersInForce(open, own) || readyFoes(open).length === 0) return single;
      return [tactics(seat), ...single.map((each) => withSort(each, 'offered'))];
    }
    case 'homecoming': {
      const news = homecomingText(must(questOf(open).homecoming, 'a homecoming'), open);
      return [
        telling(
          seat,
          t('Close the trip'),
          t('After your words, the table reads: {news}', { news }),
        ),
      ];
    }
    default:
      return [];
  }
}

function partyPrompts(seat: Seat): Prompt[] {
  const { open } = seat;
  switch (open.phase) {
    case 'bank':
      return [
        bank(open, t('A higher result finds more, and banked points also help a search.')),
        ...loadPrompts(open),
      ];
    case 'scene':
      // The last act's scenes follow one another, with no other chance to drink.
      return [scene(open), ...(open.twist ? healPrompts(open) : [])];
    case 'entrance':
      return [fightItOut(open)];
    case 'battle':
      return roundPrompts(seat);
    case 'site':
      return [
        site(open, t('A d10, plus any banked points, may find a piece.')),
        ...loadPrompts(open),
      ];
    case 'boost':
      return [boost(open)];
    case 'gain':
      return [gain(open)];
    case 'march': {
      // It gives the player time to take the twist in, and to repack, before the first scene.
      const title = taskOf(must(open.twist, 'a twist'));
      return [prompt('march', open.beat, { title, submit: t('Set out') }), ...loadPrompts(open)];
    }
    default:
      return playerPrompts(open);
  }
}

/** A player who takes a single action is asked for single actions until it next gives orders. */
function roundPrompts(seat: Seat): Prompt[] {
  const { open, own } = seat;
  const { side, auto } = battleOf(open);
  if (side === 'foes' || (auto && own.orders === null)) return battlePrompts(open);
  const round = partyOrders(seat);
  if (auto) return [withSort(round, 'delegated'), fightItOut(open)];
  if (own.orders === null) {
    return [...battlePrompts(open), withSort({ ...round, title: t('A whole round') }, 'offered')];
  }
  const help = t('You are then asked for each action, abilities too, until you give orders again.');
  const single = { ...singleAction(open), title: t('One action at a time'), help };
  return [round, fightItOut(open), withSort(single, 'offered')];
}

function nameFoes({ open, own }: Seat): Prompt {
  const fields = must(own.pending, 'an ambush').unnamed.map((index): TextField => {
    const { look } = must(own.plan?.enemies[index], 'an enemy');
    const name = foeName(look);
    const label = t('The one that looks like {foes}', { foes: bandOf([look]) });
    return { type: 'text', kind: 'name', name: enemyKey(index), label, initial: capital(name) };
  });
  return prompt('name-foes', open.beat, {
    title: t('Name the enemy'),
    fields,
    submit: t('Bring it on'),
  });
}

function scene(open: Open): Prompt {
  const { title, choices } = sceneOf(open);
  const options = choices.map((choice): Option => {
    const disabled = hindrance(open, choice);
    const option = { value: choice.id, label: withNames(choice.label, open) };
    return disabled ? { ...option, disabled } : { ...option, detail: stakesOf(open, choice) };
  });
  const initial = options.find(({ disabled }) => !disabled)?.value;
  return prompt('scene', open.beat, {
    title: withNames(title, open),
    fields: [{ type: 'choice', name: 'choice', label: t('What do you do?'), options, initial }],
    submit: t('Do it'),
  });
}

function boost(open: Open): Prompt {
  const total = searchTotal(open);
  const options = boostsOpen(open).map((points) => ({
    value: String(points),
    label:
      points === 0
        ? t('Keep {total}', { total })
        : t('Spend {points} for {total}', { points, total: total + points }),
  }));
  return prompt('boost', open.beat, {
    title: t('Your search comes to {total}', { total }),
    help: t(
      'It must beat the secret hiding number. Points are spent whether it does or not. The bank holds {bank} of {bankLimit}.',
      { bank: open.bank, bankLimit: BANK_LIMIT },
    ),
    fields: [{ type: 'choice', name: 'points', label: t('Banked points'), options, initial: '0' }],
    submit: t('Search'),
  });
}

function gain(open: Open): Prompt {
  const homecoming = must(questOf(open).homecoming, 'a homecoming');
  const options = homecoming.offer.map((value) => ({
    value,
    label: translate(GAINS[value].name),
    detail: gainText(value, open),
  }));
  const initial = homecoming.offer[0];
  return prompt('gain', open.beat, {
    title: t('Home again'),
    fields: [{ type: 'choice', name: 'gain', label: t('Choose one, for good'), options, initial }],
    submit: t('Take it'),
  });
}
