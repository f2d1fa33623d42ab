import {
  capital,
  GM,
  msg,
  must,
  type Odds,
  type Option,
  type Prompt,
  prompt,
  sentences,
  t,
  total,
  translate,
  withSort,
} from '../../../engine/index.js';
import { battleOf, carried, foodIn, livingFoes, numbersOf, standing } from '../fighters.js';
import { MOVE } from '../party.js';
import { isHome, knownPath, knownRoute, placeOf } from '../paths.js';
import { gmPrompts, telling } from '../prompts/gm.js';
import { healPrompts, loadPrompts } from '../prompts/loads.js';
import { namePrompts } from '../prompts/names.js';
import type { KnownPath, Open, Seat } from '../state.js';
import { oddsOf } from '../coach.js';
import { storyOdds } from '../story/coach.js';
import { prompts as storyPrompts } from '../story/prompts.js';
import { amountOf, battleName, endName, pathName, the } from '../wording.js';
import { type Approach, APPROACHES, FOREGONE, STRENGTH } from './balance.js';
import { advantage, isForegone } from './play-out.js';
import { chanceOf, termsOf } from './standoff.js';

const PERILS = [msg('path^quiet'), msg('path^risky'), msg('path^deadly')];

export function prompts(seat: Seat): Prompt[] {
  const { open } = seat;
  if (seat.seat === GM) {
    if (open.phase !== 'entrance' || battleOf(open).round > 0) return storyPrompts(seat);
    const help = t('The party then chooses to fight, pay, parley, sneak or flee.');
    return gmPrompts(seat, [telling(seat, t('Bring on {foes}', { foes: enemiesIn(open) }), help)]);
  }
  switch (open.phase) {
    case 'move':
      return [fork(open), ...loadPrompts(open), ...namePrompts(open)];
    case 'standoff':
      return [standoff(open), ...healPrompts(open)];
    case 'entrance':
      return [];
    case 'scene':
      return open.trip === 0 ? farewell(seat) : storyPrompts(seat);
    case 'battle':
      return battle(seat);
    default:
      return storyPrompts(seat);
  }
}

function enemiesIn(open: Open): string {
  return battleName({ ...battleOf(open), names: open.names });
}

/** The first decision says what is at stake. */
function farewell(seat: Seat): Prompt[] {
  const help = t(
    'Her strength is {strength}. A trip with no food costs her {hunger}, a defeat {defeat}.',
    {
      strength: must(seat.open.strength, 'the queen’s strength'),
      hunger: STRENGTH.hunger,
      defeat: STRENGTH.defeat,
    },
  );
  return storyPrompts(seat).map((each) => (each.kind === 'scene' ? { ...each, help } : each));
}

function battle(seat: Seat): Prompt[] {
  const { open } = seat;
  const usual = storyPrompts(seat);
  const { side, auto } = battleOf(open);
  if (side === 'foes' || auto || !isForegone(open)) return usual;
  const playOut = prompt('play-out', open.beat, {
    title: advantage(open) > 1 ? t('They cannot win this') : t('It would take a miracle'),
    help: t('Everyone bites the weakest enemy until it is over.'),
    submit: t('Play it out'),
  });
  const orders = usual.filter(({ kind }) => kind === 'orders');
  return [
    playOut,
    ...orders.map((each) => withSort({ ...each, title: t('Give orders') }, 'offered')),
  ];
}

function routeOption(open: Open, path: KnownPath): Option {
  const { type, amount, peril, shape, number } = path;
  const steps = (knownRoute(open, number) ?? path.cells).length - 1;
  const moves = Math.max(1, Math.ceil(steps / MOVE));
  const isMeasured = shape && knownRoute(open, number) !== undefined;
  const prize =
    type === 'food' && !amount ? t('some food') : amountOf(must(type, 'a scent'), amount ?? 1);
  const danger = translate(must(PERILS[must(peril, 'a peril') - 1], 'a danger'));
  return {
    value: String(number),
    // A long list shows only its labels, so they hold what there is to choose by.
    label: isMeasured
      ? capital(
          t('{path}: {prize}, {danger}, {moves, plural, one {# move} other {# moves}}', {
            path: pathName(path),
            prize,
            danger,
            moves,
          }),
        )
      : capital(
          t('{path}: {prize}, {danger}, length unknown', { path: pathName(path), prize, danger }),
        ),
    detail: t('It leads to {end}.', { end: endName(path) }),
  };
}

function fork(open: Open): Prompt {
  const { destination } = placeOf(open);
  // The way that the party is going comes first, and then the others from the nearest.
  const rank = (number: number): number =>
    number === destination ? 0 : (knownRoute(open, number)?.length ?? Infinity);
  const nearest = open.pickable.toSorted((a, b) => rank(a) - rank(b) || a - b);
  const routes = nearest.map((number) => routeOption(open, knownPath(open, number)));
  const steps = must(knownRoute(open, 'colony'), 'the way home').length - 1;
  const home = {
    value: 'colony',
    label: t('Turn back'),
    detail: sentences([
      t('{moves, plural, one {# move} other {# moves}}.', { moves: Math.ceil(steps / MOVE) }),
      homeWith(foodIn(carried(open))),
    ]),
  };
  const options = isHome(open) ? routes : [...routes, home];
  return prompt('move', open.beat, {
    title: isHome(open) ? t('Which way today?') : t('Go on, or turn aside?'),
    fields: [
      {
        type: 'choice',
        name: 'destination',
        label: t('Destination'),
        options,
        initial: String(destination ?? nearest[0]),
        unlisted: t('You know of no such way from here.'),
      },
    ],
    submit: t('Walk'),
  });
}

function homeWith(food: number): string {
  return food > 0
    ? t('Home with {food} food.', { food })
    : t('Home with no food: the queen’s strength −{hunger}.', { hunger: STRENGTH.hunger });
}

function prospect(open: Open): string {
  const lead = advantage(open);
  if (lead >= FOREGONE) {
    const wounds = total(standing(open), (id) => open.party[id].hp) / lead;
    return t('You will win, and lose about {hp} HP.', { hp: Math.round(wounds) });
  }
  return lead >= 1.5 ? t('It will be a hard fight.') : t('You could well lose.');
}

function approachOptions(open: Open): Record<Approach, Omit<Option, 'value'>> {
  const { price, canPay, envoy, wound, parley, points, sneak, dropped } = termsOf(open);
  const food = foodIn(carried(open));
  const spoils = total(livingFoes(open), (id) => numbersOf(open, id).food);
  return {
    fight: {
      label: t('Fight'),
      detail: sentences([prospect(open), t('+{spoils} food.', { spoils })]),
    },
    pay: {
      label: t('Pay {price} food', { price }),
      ...(canPay
        ? {
            detail:
              food >= price
                ? t('From what you carry.')
                : t('{number} of it from the stores.', { number: price - food }),
          }
        : { disabled: t('You have not that much, even at home.') }),
    },
    parley: {
      label: t('Parley'),
      detail: t('Roll {parley}+: pass, and learn a path; else {who} −{wound} HP, and fight.', {
        parley,
        who: the(envoy, open),
        wound,
      }),
    },
    sneak: {
      label: t('Sneak past'),
      ...(open.bank >= points
        ? { detail: t('Bank −{points}. Roll {sneak}+: pass; else fight.', { points, sneak }) }
        : { disabled: t('You would need {points} points in the bank.', { points }) }),
    },
    flee: {
      label: dropped > 0 ? t('Drop {dropped} food and flee', { dropped }) : t('Flee'),
      detail: homeWith(food - dropped),
    },
  };
}

function standoff(open: Open): Prompt {
  const each = approachOptions(open);
  const options = APPROACHES.map((value) => ({ value, ...each[value] })).toSorted(
    (a, b) => Number(!!a.disabled) - Number(!!b.disabled),
  );
  return prompt('standoff', open.beat, {
    title: t('Face to face with {foes}', { foes: enemiesIn(open) }),
    fields: [
      { type: 'choice', name: 'approach', label: t('What do you do?'), options, initial: 'fight' },
    ],
    submit: t('Do it'),
  });
}

export function odds(open: Open, asked: Prompt): Odds[] {
  if (asked.kind !== 'standoff') return storyOdds(open, asked);
  const terms = termsOf(open);
  const rolled = open.bank >= terms.points ? (['parley', 'sneak'] as const) : (['parley'] as const);
  return rolled.map((how) => oddsOf(asked, 'approach', how, chanceOf(terms[how]), 'pass'));
}
