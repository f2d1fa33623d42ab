import { msg, type Option, type Prompt, prompt, t, translate } from '../../../engine/index.js';
import { type Adjustable, adjustables, amountNow, type Truce, trucesOpen } from '../rulings.js';
import type { Open } from '../state.js';
import { amountOf, nameOf } from '../wording.js';

const LARGEST_CHANGE = 30;

const TRUCE_LABELS: Readonly<Record<Truce, string>> = {
  parley: msg('A parley'),
  'foes-flee': msg('The enemies flee'),
  'party-flees': msg('The party flees'),
};

function adjustable(open: Open, value: Adjustable): Option {
  const now = amountNow(open, value);
  if (value === 'carried')
    return { value, label: t('Food carried'), detail: amountOf('food', now) };
  if (value === 'stores') return { value, label: t('The stores'), detail: amountOf('food', now) };
  return { value, label: nameOf(value, open), detail: t('{hp} HP', { hp: now }) };
}

function adjustment(open: Open): Prompt {
  const options = adjustables(open).map((what) => adjustable(open, what));
  const range = { min: -LARGEST_CHANGE, max: LARGEST_CHANGE };
  return prompt('ruling-amount', open.rulings ?? 0, {
    title: t('Ruling: change HP or food'),
    help: t('Everyone sees it in the log as your ruling.'),
    fields: [
      { type: 'choice', name: 'what', label: t('What changes'), options },
      { type: 'number', name: 'by', label: t('Add or take away'), ...range, initial: 1 },
    ],
    submit: t('Make the ruling'),
    sort: 'ruling',
  });
}

function truce(open: Open): Prompt {
  const options = trucesOpen(open).map((value) => ({
    value,
    label: translate(TRUCE_LABELS[value]),
  }));
  return prompt('ruling-truce', open.battles, {
    title: t('Ruling: end the battle'),
    help: open.battle?.last
      ? t('This is the last battle, so ending it saves the colony.')
      : t('Unless it flees, the party takes the food from enemies already beaten.'),
    fields: [{ type: 'choice', name: 'how', label: t('How it ends'), options }],
    submit: t('End the battle'),
    sort: 'ruling',
  });
}

export function rulingPrompts(open: Open): Prompt[] {
  return [adjustment(open), ...(open.battle ? [truce(open)] : [])];
}
