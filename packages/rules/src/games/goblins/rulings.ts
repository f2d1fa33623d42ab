import {
  type Move,
  must,
  type Names,
  type Option,
  type Prompt,
  prompt,
  type SeatId,
  t,
} from '../../engine/index.js';
import { nameOf } from './names.js';
import {
  inFight,
  gangOf,
  type Goblin,
  graveOf,
  type Open,
  sceneOf,
  standing,
  unsettled,
} from './state.js';
import { difficultyOptions, foeTitle, traitOptions } from './wording.js';

function asRuling(): Pick<Prompt, 'submit' | 'sort'> {
  return { submit: t('Rule it'), sort: 'ruling' };
}

/** Ends the value of a dead goblin, so that a late ruling cannot revive whom it meant to kill. */
export const DEAD = '.dead';

/** Every goblin of every gang, with the value that stands for it in a ruling. */
function everyGoblin(open: Open): (Goblin & { seat: SeatId; value: string })[] {
  return open.players.flatMap((seat) =>
    gangOf(open, seat).map((goblin) => ({
      ...goblin,
      seat,
      value: `${seat}.${goblin.id}${graveOf(open, seat, goblin.id) ? DEAD : ''}`,
    })),
  );
}

export function goblinNamed(open: Open, choice: string): Goblin & { seat: SeatId } {
  return must(
    everyGoblin(open).find(({ value }) => value === choice || value === choice + DEAD),
    'a goblin',
  );
}

function changeCheck(open: Open, when: string): Prompt[] {
  const isSet = !inFight(open) && (open.phase === 'telling' || open.phase === 'check');
  if (!isSet || open.players.some((seat) => open.attempts[seat])) return [];
  const { trait, difficulty } = sceneOf(open);
  return [
    prompt('ruling-check', when, {
      title: t('Change the check'),
      help: t('You can until somebody rolls. The story calls it a ruling.'),
      fields: [
        {
          type: 'choice',
          name: 'trait',
          label: t('Trait'),
          options: traitOptions(),
          initial: trait,
        },
        {
          type: 'choice',
          name: 'difficulty',
          label: t('Difficulty'),
          options: difficultyOptions(open),
          initial: String(difficulty),
        },
      ],
      ...asRuling(),
    }),
  ];
}

function lifeAndDeath(open: Open, when: number, names: Names): Prompt[] {
  const options = everyGoblin(open).map((each): Option => {
    const { seat, id, value } = each;
    const name = nameOf(each);
    const rolling = unsettled(open, seat)?.rolls.some(({ goblin }) => goblin === id);
    return {
      value,
      label: graveOf(open, seat, id) ? t('Revive {name}', { name }) : t('Kill {name}', { name }),
      detail: t('{name}’s gang', { name: names(seat) }),
      ...(rolling && { disabled: t('{name}’s roll is not settled yet.', { name }) }),
    };
  });
  return [
    prompt('ruling-goblin', when, {
      title: t('Revive or kill a goblin'),
      help: t('The story calls it a ruling. Killing the last goblin ends the game.'),
      fields: [
        {
          type: 'choice',
          name: 'goblin',
          label: t('Goblin'),
          options,
          unlisted: t('That goblin has died or been revived since: choose again.'),
        },
      ],
      ...asRuling(),
    }),
  ];
}

function defeatFoe(open: Open, when: number): Prompt[] {
  const fought = open.bout && unsettled(open, open.bout.seat)?.foe;
  const options = standing(open)
    .filter(({ id }) => id !== fought)
    .map((foe) => ({ value: String(foe.id), label: foeTitle(foe) }));
  if (open.phase !== 'fight' || options.length === 0) return [];
  return [
    prompt('ruling-foe', when, {
      title: t('Defeat an adventurer'),
      help: t('The story calls it a ruling. Defeating the last one ends the game.'),
      fields: [{ type: 'choice', name: 'foe', label: t('Adventurer'), options }],
      ...asRuling(),
    }),
  ];
}

/** What the GM may overrule now. */
export function rulings(open: Open, names: Names): Prompt[] {
  if (open.scene === 0) return [];
  const when = open.rulings;
  // The id keeps a late ruling from changing the next scene's check.
  return [
    ...changeCheck(open, `${open.scene}.${when}`),
    ...lifeAndDeath(open, when, names),
    ...defeatFoe(open, when),
  ];
}

export function objectionToRuling(open: Open, move: Move): string | undefined {
  if (move.kind !== 'ruling-check') return undefined;
  const { trait, difficulty } = sceneOf(open);
  const same = move.text('trait') === trait && move.number('difficulty') === difficulty;
  return same ? t('That is the check already: choose another trait or difficulty.') : undefined;
}
