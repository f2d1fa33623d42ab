import {
  type ChoiceField,
  GM,
  lineField,
  list,
  must,
  type Names,
  type Option,
  type Prompt,
  prompt,
  type SeatId,
  sentences,
  t,
  type TextField,
  TOLD_ALOUD,
  translate,
} from '../../engine/index.js';
import { beatPrompt, lastWordsPrompt } from './beats.js';
import { casualties, deathsOf, playableTrick, rerollable } from './check.js';
import { mayMuster, musterPrompt } from './muster.js';
import { nameOf } from './names.js';
import { partyFields } from './party.js';
import { rulings } from './rulings.js';
import {
  attemptOf,
  type Check,
  inFight,
  MOST_CHECKS,
  placeOf,
  prizeFor,
  tricksOf,
  foeOf,
  gangOf,
  goblinOf,
  graveOf,
  hasGoblins,
  living,
  MOST_SENT,
  type Open,
  partySize,
  sceneOf,
  type Seat,
} from './state.js';
import { suggestions } from './story.js';
import {
  checkTitle,
  demand,
  difficultyOptions,
  foeTitle,
  placeName,
  stamina,
  traitLabel,
  traitOptions,
  traitWord,
  verdict,
} from './wording.js';

export function prompts(seen: Seat, names: Names): Prompt[] {
  const { open, seat } = seen;
  const offered =
    seat === GM
      ? [gmPrompt(open), ...rulings(open, names)]
      : [
          playerPrompt(seen),
          mayMuster(seen) ? musterPrompt(seen, 'offered') : undefined,
          lastWordsPrompt(seen),
        ];
  return offered.filter((each) => each !== undefined);
}

export function lapsed(kind: string): string | undefined {
  return kind === 'reroll'
    ? t('A die may be rerolled only once, and only until its check is settled.')
    : undefined;
}

function gmPrompt(open: Open): Prompt | undefined {
  if (open.phase === 'setting') return scenePrompt(open);
  if (open.phase === 'beat') return beatPrompt(open);
  return open.phase === 'telling' ? tellScene(open) : undefined;
}

function playerPrompt(seen: Seat): Prompt | undefined {
  const { open, seat } = seen;
  const step = open.attempts[seat]?.step;
  if (step === 'rerolling') return reroll(seen);
  if (step === 'mourning') return mourn(seen);
  switch (open.phase) {
    case 'check':
      return !step && hasGoblins(open, seat) ? send(seen) : undefined;
    case 'fight':
      if (open.bout?.seat !== seat) return undefined;
      return foeOf(open) ? send(seen) : challenge(seen);
    default:
      return undefined;
  }
}

function leadIn(open: Open): TextField {
  const label = open.scene === 0 ? t('How the story begins') : t('How the last scene ended');
  return lineField(label, suggestions(open));
}

function titleField(): TextField {
  return { type: 'text', kind: 'title', name: 'title', label: t('Title of the scene') };
}

export function scenePrompt(open: Open): Prompt {
  return open.scene + 1 === open.fight ? bringParty(open) : setScene(open);
}

function nextField(): ChoiceField {
  return {
    type: 'choice',
    name: 'next',
    label: t('After this scene'),
    options: [
      { value: 'fight', label: t('The fight') },
      { value: 'scene', label: t('Another scene') },
    ],
    initial: 'fight',
  };
}

function setScene(open: Open): Prompt {
  const mayLengthen = open.scene + 2 === open.fight && open.fight <= MOST_CHECKS;
  return prompt('scene', open.scene + 1, {
    title: t('Set scene {scene}', { scene: open.scene + 1 }),
    help: t(
      'Leave its check to the dice, or set it: the story says which. You describe the scene next.',
    ),
    fields: [
      leadIn(open),
      titleField(),
      {
        type: 'choice',
        name: 'trait',
        label: t('Trait'),
        options: [{ value: 'roll', label: t('leave to the dice^Roll') }, ...traitOptions()],
        initial: 'roll',
      },
      {
        type: 'choice',
        name: 'difficulty',
        label: t('Difficulty'),
        options: [
          { value: 'roll', label: t('leave to the dice^Roll') },
          ...difficultyOptions(open),
        ],
        initial: 'roll',
      },
      ...(mayLengthen ? [nextField()] : []),
    ],
    submit: t('with its check^Set the scene'),
  });
}

function bringParty(open: Open): Prompt {
  const size = partySize(open);
  return prompt('scene', open.fight, {
    title: t('{size, plural, one {Bring on the adventurer} other {Bring on the # adventurers}}', {
      size,
    }),
    help: t(
      'Name them and pick their classes, or leave that to the dice. You describe their entrance next.',
    ),
    fields: [leadIn(open), titleField(), ...partyFields(open)],
    submit: t('Kick in the door'),
  });
}

function tellScene(open: Open): Prompt {
  const fight = inFight(open);
  return prompt('open', open.scene, {
    title: fight ? t('Tell how the adventurers arrive') : checkTitle(sceneOf(open)),
    help: fight
      ? t('Describe them, here or aloud. Then the players send their goblins.')
      : t('Describe the trouble, here or aloud. Then the players send their goblins.'),
    fields: [lineField(t('The scene'), suggestions(open))],
    submit: t('Tell it'),
    submitBlank: translate(TOLD_ALOUD),
  });
}

/** Names one player's go at one check. Goblins picked for a check that has changed are not sent. */
function occasion({ scene, bout, changedChecks }: Open): string {
  return `${scene}.${bout?.number ?? 0}${changedChecks > 0 ? `-${changedChecks}` : ''}`;
}

function challenge({ open, seat }: Seat): Prompt {
  const gang = living(open, seat);
  const options = open.adventurers.map((foe): Option => {
    const option = { value: String(foe.id), label: foeTitle(foe) };
    if (open.defeated.includes(foe.id)) {
      return { ...option, disabled: t('{name} is already defeated.', { name: nameOf(foe) }) };
    }
    const specialists = gang.filter(({ specialty }) => specialty === foe.trait).length;
    const rerolls = t(
      '{trait}: {specialists, plural, =0 {none} other {#}} of your goblins may reroll.',
      { trait: traitLabel(foe.trait), specialists },
    );
    return { ...option, detail: sentences([rerolls, stamina(open, foe)]) };
  });
  const unlisted = t('There is no such adventurer.');
  return prompt('challenge', occasion(open), {
    title: t('Pick an adventurer to fight'),
    help: t(
      '{toughness, plural, one {One success defeats} other {# successes defeat}} an adventurer. You choose your goblins next.',
      { toughness: open.toughness },
    ),
    fields: [{ type: 'choice', name: 'foe', label: t('Adventurer'), options, unlisted }],
    submit: t('attack^Charge'),
  });
}

function titleWithPrize(check: Check, tricks: number): string {
  if (tricks === 0) return checkTitle(check);
  return t(
    '{trait} check, difficulty {difficulty}, for {tricks, plural, one {# trick} other {# tricks}}',
    { trait: traitLabel(check.trait), difficulty: check.difficulty, tricks },
  );
}

function send({ open, seat }: Seat): Prompt {
  const foe = foeOf(open);
  const { trait } = foe ?? sceneOf(open);
  const options = gangOf(open, seat).map((goblin): Option => {
    const { id, specialty } = goblin;
    const name = nameOf(goblin);
    const option = { value: String(id), label: name };
    if (graveOf(open, seat, id)) return { ...option, disabled: t('{name} is dead.', { name }) };
    const label = traitLabel(specialty);
    return {
      ...option,
      detail: specialty === trait ? t('{trait}, may reroll', { trait: label }) : label,
    };
  });
  const goal = foe
    ? t('Your highest die must meet their d8, and a 7 or 8 cannot be met.')
    : demand(sceneOf(open).difficulty);
  const cost = open.dangerous
    ? t('Failing kills all whom you send. Even in a success, a double kills one and a triple two.')
    : t('Failing kills the lowest roller; a double kills one more, a triple two.');
  const tricks = foe ? 0 : prizeFor(open, sceneOf(open).difficulty);
  const prize =
    tricks > 0 &&
    t('Passing earns {tricks, plural, one {# trick} other {# tricks}} for the fight.', { tricks });
  return prompt('send', occasion(open), {
    title: foe
      ? t('Fight {foe} with {trait}', { foe: foeTitle(foe), trait: traitWord(trait) })
      : titleWithPrize(sceneOf(open), tricks),
    help: sentences([goal, prize, cost]),
    fields: [
      {
        type: 'choices',
        name: 'goblins',
        label: open.dangerous ? t('Lives to risk') : t('Goblins to send'),
        options,
        min: 1,
        max: MOST_SENT,
        unlisted: t('That goblin is not in your gang.'),
      },
    ],
    submit: t('Send them'),
  });
}

function trickOptions(open: Open, seat: SeatId): Option[] {
  const trick = playableTrick(open, seat);
  if (!trick) return [];
  const { difficulty } = attemptOf(open, seat);
  const label = t('Play your trick from {place}', { place: placeName(placeOf(open, trick.scene)) });
  const detail = t('The adventurer rerolls that {difficulty}. Tricks in hand: {count}.', {
    difficulty,
    count: tricksOf(open, seat).length,
  });
  return [{ value: 'trick', label, detail }];
}

function reroll({ open, seat }: Seat): Prompt {
  const { rolls, trait, difficulty, tricked } = attemptOf(open, seat);
  const free = rerollable(open, seat);
  const dice = [...free, ...rolls.filter((roll) => !free.includes(roll))].map((roll): Option => {
    const goblin = goblinOf(open, seat, roll.goblin);
    const name = nameOf(goblin);
    const option = {
      value: String(roll.goblin),
      label: t('Reroll {name}’s {face}', { name, face: roll.face }),
    };
    if (free.includes(roll)) return option;
    const disabled = roll.rerolled
      ? t('{name} has already rerolled in this check.', { name })
      : t('{name}’s specialty is {specialty}, not {trait}.', {
          name,
          specialty: traitWord(goblin.specialty),
          trait: traitWord(trait),
        });
    return { ...option, disabled };
  });
  const stop = { value: 'stop', label: t('Keep these dice'), detail: verdict(open, seat) };
  const rerolls = rolls.filter(({ rerolled }) => rerolled).length + (tricked ? 1 : 0);
  return prompt('reroll', `${occasion(open)}.${rerolls}`, {
    title: t('You have {faces} against {difficulty}', {
      faces: list(rolls.map(({ face }) => face)),
      difficulty,
    }),
    help: sentences([
      demand(difficulty),
      t('Each {trait} goblin may reroll once, and keeps the new face.', {
        trait: traitWord(trait),
      }),
    ]),
    fields: [
      {
        type: 'choice',
        name: 'goblin',
        label:
          free.length > 0 ? t('Keep, or tap a goblin’s die to reroll it') : t('Keep or reroll'),
        options: [stop, ...trickOptions(open, seat), ...dice],
        unlisted: t('You did not send that goblin.'),
        ...(deathsOf(rolls, difficulty, open.dangerous) === 0 && { initial: 'stop' }),
      },
    ],
    submit: t('Confirm'),
  });
}

function mourn({ open, seat }: Seat): Prompt {
  const { rolls, difficulty } = attemptOf(open, seat);
  const { matching, toll } = casualties(rolls, difficulty, open.dangerous);
  const { face } = must(matching[0], 'a matching die');
  const options = matching.map(({ goblin }) => {
    const doomed = goblinOf(open, seat, goblin);
    return { value: String(goblin), label: nameOf(doomed), detail: traitLabel(doomed.specialty) };
  });
  return prompt('mourn', occasion(open), {
    title:
      toll === 1
        ? t('A double {face} kills one goblin', { face })
        : t('A triple {face} kills two goblins', { face }),
    help: t('Their specialties differ, so you choose whom to lose.'),
    fields: [
      {
        type: 'choices',
        name: 'goblins',
        label: t('Who dies'),
        options,
        min: toll,
        max: toll,
        unlisted: t('Only a goblin whose die matched can die of it.'),
      },
    ],
    submit: t('Say goodbye'),
  });
}
