import { must, type Option, type Prompt, prompt, sentences, t } from '../../../engine/index.js';
import { BANK_LIMIT } from '../balance.js';
import { standing } from '../fighters.js';
import { MOVE, PARTY } from '../party.js';
import { isHome, knownRoute, placeOf } from '../paths.js';
import { resultsOpen } from '../sensing.js';
import { siteOf } from '../site.js';
import type { KnownPath, Open } from '../state.js';
import { knownOf, signed, thingsIn } from '../wording.js';
import { loadPrompts } from './loads.js';

/** What the player may do in the phases that are the same at every pace. */
export function playerPrompts(open: Open): Prompt[] {
  if (open.phase === 'move') return [move(open), ...loadPrompts(open)];
  return open.phase === 'facts' || open.phase === 'encounter' ? loadPrompts(open) : [];
}

/** `use` says what the points are good for. */
export function bank(open: Open, use: string): Prompt {
  const { roll, min, max } = resultsOpen(open);
  const ways = [
    ...(min < roll ? [t('Go lower to bank the difference for later.')] : []),
    ...(max > roll ? [t('Go higher to spend banked points.')] : []),
  ];
  return prompt('bank', open.beat, {
    title: t('You rolled {roll} to sense for paths', { roll }),
    help: sentences([
      use,
      ...ways,
      t('The bank holds {bank} of {bankLimit}.', { bank: open.bank, bankLimit: BANK_LIMIT }),
    ]),
    fields: [{ type: 'number', name: 'result', label: t('Sense with'), min, max, initial: roll }],
    submit: t('Sense'),
  });
}

function pathOption(open: Open, path: KnownPath): Option {
  const label = t('Path {number}', { number: path.number });
  const option = { value: String(path.number), label };
  if (open.pickable.includes(path.number)) return { ...option, detail: knownOf(path) };
  return {
    ...option,
    disabled: path.spent
      ? t('Path {number} is spent.', { number: path.number })
      : t('Path {number} cannot be reached over the paths that you know.', { number: path.number }),
  };
}

function colonyOption(open: Open): Option {
  const option = { value: 'colony', label: t('The colony') };
  if (isHome(open)) return { ...option, disabled: t('You are in the colony.') };
  const steps = must(knownRoute(open, 'colony'), 'the way home').length - 1;
  return {
    ...option,
    detail: t('Turn back on foot: {cells, plural, one {# cell} other {# cells}}.', {
      cells: steps,
    }),
  };
}

function move(open: Open): Prompt {
  const pickableFirst = open.paths.toSorted(
    (a, b) => Number(open.pickable.includes(b.number)) - Number(open.pickable.includes(a.number)),
  );
  const options = [...pickableFirst.map((path) => pathOption(open, path)), colonyOption(open)];
  const initial = String(placeOf(open).destination ?? open.pickable[0]);
  return prompt('move', open.beat, {
    title: t('Where to?'),
    help: t(
      'The party walks {move} cells, and may then meet something. What a path holds is at its end.',
      { move: MOVE },
    ),
    fields: [
      {
        type: 'choice',
        name: 'destination',
        label: t('Destination'),
        options,
        initial,
        unlisted: t('You have not discovered such a path.'),
      },
    ],
    submit: t('Walk'),
  });
}

/** What is on the ground may have been set down by choice, or since picked up. */
function leavingTitle(open: Open): string {
  if (open.ground.length === 0) return t('Everything is packed');
  const hasRoom = standing(open).some((id) => open.party[id].load.length < PARTY[id].carry);
  const things = thingsIn(open.ground);
  return hasRoom
    ? t('You are leaving {things}', { things })
    : t('There is no room for {things}', { things });
}

function attempt(open: Open, search: string): { title: string; option?: Option } {
  const { done, barrier, found } = siteOf(open);
  if (done) return { title: leavingTitle(open) };
  if (barrier) {
    const detail = t('Everyone standing attacks it: {hp} HP, Exo {exo}.', {
      hp: barrier.hp,
      exo: signed(barrier.exo),
    });
    return {
      title: t('A barrier is in the way'),
      option: { value: 'break', label: t('Attack the barrier'), detail },
    };
  }
  return {
    title: found > 0 ? t('There is more hidden here') : t('Something is hidden here'),
    option: { value: 'search', label: t('Search'), detail: search },
  };
}

/** `search` says how a search works. */
export function site(open: Open, search: string): Prompt {
  const { title, option } = attempt(open, search);
  const leave = {
    value: 'leave',
    label: option ? t('Give up and go home') : t('Go home'),
    detail: t('At once and in safety, to unload and heal. This path is then spent.'),
  };
  const options = option ? [option, leave] : [leave];
  return prompt('site', open.beat, {
    title,
    help: option
      ? t('Every attempt is followed by an encounter check.')
      : t('Rearrange the loads first, if you would rather leave something else.'),
    fields: [
      { type: 'choice', name: 'choice', label: t('What now'), options, initial: options[0]?.value },
    ],
    submit: t('Go on'),
  });
}
