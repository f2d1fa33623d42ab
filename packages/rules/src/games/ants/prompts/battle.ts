import {
  capital,
  type ChoiceField,
  msg,
  type Option,
  type Prompt,
  prompt,
  sentences,
  t,
  translate,
  withSort,
} from '../../../engine/index.js';
import {
  battleOf,
  commandable,
  foesInPlay,
  hpOf,
  isMember,
  livingFoes,
  readyMembers,
  standing,
  usableAbilities,
  USER_OF,
} from '../fighters.js';
import { type Ability, MEMBERS } from '../party.js';
import type { FighterId, Open } from '../state.js';
import { ABILITY_NAMES, nameOf, statsOf, the } from '../wording.js';

export function passOption(): Option {
  return { value: 'pass', label: t('order^Pass'), detail: t('Attack nobody') };
}

function whyNot(open: Open, id: FighterId, otherwise: (id: FighterId) => string): string {
  if (hpOf(open, id) === 0) return isMember(id) ? msg('{who} is down.') : msg('{who} is beaten.');
  return id === battleOf(open).pushed
    ? msg('{who} is pushed out of play until the round ends.')
    : otherwise(id);
}

/** Lists all of `fighters`. `otherwise` gives the message for why one that could be fighting is not `allowed`. */
function fighterOptions(
  open: Open,
  fighters: readonly FighterId[],
  allowed: readonly FighterId[],
  otherwise: (id: FighterId) => string,
): Option[] {
  return fighters.map((id) => {
    const option = { value: id, label: nameOf(id, open) };
    if (allowed.includes(id)) return { ...option, detail: statsOf(open, id) };
    return {
      ...option,
      disabled: capital(translate(whyNot(open, id, otherwise), { who: the(id, open) })),
    };
  });
}

export function actorField(
  open: Open,
  fighters: readonly FighterId[],
  ready: readonly FighterId[],
): ChoiceField {
  const options = fighterOptions(open, fighters, ready, (id) =>
    battleOf(open).acted.includes(id)
      ? msg('{who} has acted this round.')
      : msg('{who} has nobody in reach.'),
  );
  return { type: 'choice', name: 'actor', label: t('Who acts'), options, initial: ready[0] };
}

function targetField(
  open: Open,
  side: 'party' | 'foes',
  allowed: readonly FighterId[],
): ChoiceField {
  const fighters = side === 'party' ? MEMBERS : battleOf(open).foes.map(({ id }) => id);
  const options = fighterOptions(open, fighters, allowed, () =>
    msg('{who} already has a command to obey.'),
  );
  const [initial] = allowed.toSorted((a, b) => hpOf(open, a) - hpOf(open, b));
  return { type: 'choice', name: 'target', label: t('Target'), options, initial };
}

function attack(open: Open): Prompt {
  const target = targetField(open, 'foes', foesInPlay(open));
  return prompt('attack', open.beat, {
    title: t('Attack'),
    help: t(
      'A higher d10 than the enemy’s d10 plus Exo deals your Bite. Each member acts once a round.',
    ),
    fields: [
      actorField(open, MEMBERS, readyMembers(open)),
      { ...target, options: [...target.options, passOption()] },
    ],
    submit: t('Attack'),
  });
}

function hold(open: Open): Prompt {
  return prompt('hold', open.beat, {
    title: t('No enemy is in reach'),
    help: t('Use an ability, or let everyone who has not acted pass.'),
    submit: t('End the round'),
  });
}

function abilityForm(open: Open, ability: Ability): { help: string; target: ChoiceField } {
  switch (ability) {
    case 'defend':
      return {
        help: t('The next attack on the member you name fails. The GM is not told who.'),
        // No default, which would be a good guess at the secret.
        target: { ...targetField(open, 'party', standing(open)), initial: undefined, secret: true },
      };
    case 'command': {
      const allowed = commandable(open);
      const initial = allowed.includes('soldier') ? 'soldier' : allowed[0];
      return {
        help: t('The next attack by the member you name succeeds.'),
        target: { ...targetField(open, 'party', allowed), initial },
      };
    }
    case 'fly':
      return {
        help: t(
          'Safe this round from all but fliers, then a free attack on your target as the next round opens.',
        ),
        target: targetField(open, 'foes', livingFoes(open)),
      };
    case 'push':
      return {
        help: t('Until the round ends, the enemy can neither attack nor be attacked.'),
        target: targetField(open, 'foes', foesInPlay(open)),
      };
  }
}

function useAbility(open: Open, ability: Ability): Prompt {
  const { help, target } = abilityForm(open, ability);
  return prompt(ability, open.beat, {
    title: t('{ability} ({member})', {
      ability: translate(ABILITY_NAMES[ability]),
      member: nameOf(USER_OF[ability], open),
    }),
    help: sentences([help, t('Once a battle, in place of an attack.')]),
    fields: [target],
    submit: translate(ABILITY_NAMES[ability]),
    sort: 'offered',
  });
}

export function fightItOut(open: Open): Prompt {
  const { auto, handovers } = battleOf(open);
  return prompt('auto', `${open.battles}.${handovers}`, {
    title: auto ? t('The bot is fighting this battle') : t('Fight it out'),
    help: auto ? undefined : t('The bot plays the rest of this battle, until you take it back.'),
    submit: auto ? t('Take it back') : t('Fight it out'),
    sort: 'offered',
  });
}

export function singleAction(open: Open): Prompt {
  return foesInPlay(open).length > 0 ? attack(open) : hold(open);
}

/** The player's battle, an action at a time. */
export function battlePrompts(open: Open): Prompt[] {
  const { side, auto } = battleOf(open);
  if (side === 'foes') return [fightItOut(open)];
  const action = singleAction(open);
  const abilities = usableAbilities(open).map((ability) => useAbility(open, ability));
  return [auto ? withSort(action, 'delegated') : action, fightItOut(open), ...abilities];
}
