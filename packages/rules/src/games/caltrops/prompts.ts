import {
  type Field,
  lineField,
  msg,
  must,
  type Option,
  type Prompt,
  prompt,
  t,
  type TextField,
  TOLD_ALOUD,
  translate,
} from '../../engine/index.js';
import { perLanguage, remembered } from '../per-language.js';
import { facesOf, poolSize, scoreOf } from './pools.js';
import {
  BEATS,
  type ClanNames,
  clanOf,
  type Master,
  nameOf,
  type Open,
  rivalOf,
  sideOf,
  type Team,
  TEAMS,
} from './state.js';
import { tales } from './story.js';
import { FEUDS } from './story-tables.js';
import { TEAM_LABELS, teamName, teamTitle } from './wording.js';

const CALTROPS = [
  msg('First caltrop'),
  msg('Second caltrop'),
  msg('Third caltrop'),
  msg('Fourth caltrop'),
];
const NAME_LABELS = { clan: msg('Your clan'), ...TEAM_LABELS };

export function prompts(seen: Master): Prompt[] {
  return [...fighting(seen), ...narrating(seen), naming(seen)];
}

function fighting(seen: Master): Prompt[] {
  const { open, seat } = seen;
  const side = sideOf(open, seat);
  switch (open.phase) {
    case 'pick':
      return side.roleplayed ? [pickTeam(seen)] : [roleplay(open.battle), pickTeam(seen)];
    case 'stance':
      return side.ready ? [] : [stance(seen)];
    case 'throw':
      return side.faces ? [] : [throwPrompt(seen)];
    case 'reroll':
      return open.duel?.defender === seat ? [reroll(seen)] : [];
    case 'over':
      return [];
  }
}

const roleplay = perLanguage((battle: number) =>
  prompt('roleplay', battle, {
    title: t('Roleplay for an extra caltrop'),
    help: t('Any line that you say before the reveal earns it. So does acting it out aloud.'),
    fields: [lineField(t('Your line'))],
    submit: t('Tell it'),
    submitBlank: translate(TOLD_ALOUD),
    sort: 'speech',
  }),
);

const unnamedTeam = perLanguage((team: Team, ninjas: number): Option => {
  const option = { value: team, label: teamName(team) };
  if (ninjas === 0)
    return { ...option, disabled: t('Your {team} team is destroyed.', { team: teamName(team) }) };
  const beaten = teamName(BEATS[team]);
  const detail =
    ninjas === 1
      ? t('Lone survivor, 2 caltrops. Beats {beaten}.', { beaten })
      : t('Whole team, 1 caltrop. Beats {beaten}.', { beaten });
  return { ...option, detail };
});

function teamFields(options: readonly Option[]): Field[] {
  return [{ type: 'choice', name: 'team', label: t('Team'), options, secret: true }];
}

const unnamedTeams = perLanguage((...ninjas: number[]) =>
  teamFields(TEAMS.map((team, at) => unnamedTeam(team, must(ninjas[at], 'a team')))),
);

function pickFields({ open, seat }: Master): Field[] {
  const clan = clanOf(open, seat);
  if (!open.story.names[seat]) return unnamedTeams(...TEAMS.map((team) => clan[team]));
  return teamFields(
    TEAMS.map((team) => {
      const option = unnamedTeam(team, clan[team]);
      const name = nameOf(open, seat, team);
      return name ? { ...option, label: teamTitle(team, name) } : option;
    }),
  );
}

function pickTeam(seen: Master): Prompt {
  const { open, own } = seen;
  const picked = own.pick !== null;
  return prompt('pick', `${open.battle}.${own.picks}`, {
    title: picked ? t('Change your pick') : t('Pick a team in secret'),
    help: t('The advantage earns a caltrop. The losing team loses a ninja.'),
    fields: pickFields(seen),
    submit: t('Send them'),
    // A patch cannot take a key away, so without a sort the next battle's prompt would be sent whole.
    sort: picked ? 'offered' : 'awaited',
  });
}

const throwTitle = perLanguage((dice: number) =>
  t('Throw {dice, plural, one {# caltrop} other {# caltrops}}', { dice }),
);

function stakes({ scoring, duel }: Open): string {
  if (scoring === 'total') {
    return duel ? t('The higher total wins the game.') : t('The higher total wins the battle.');
  }
  return duel
    ? t('The highest single caltrop wins the game.')
    : t('The highest single caltrop wins the battle.');
}

function throwPrompt({ open, seat }: Master): Prompt {
  return prompt('throw', open.battle, {
    title: throwTitle(poolSize(must(sideOf(open, seat).pool, 'a pool'))),
    help: stakes(open),
    submit: t('Throw'),
  });
}

function stance({ open }: Master): Prompt {
  const options = [
    {
      value: 'roleplay',
      label: t('Roleplay'),
      detail: t('4 caltrops. Type a line, or tell it aloud.'),
    },
    { value: 'decline', label: t('Decline'), detail: t('3 caltrops.') },
  ];
  return prompt('stance', open.battle, {
    title: t('Face your rival at the stronghold'),
    help: t('Whoever wins this duel wins the game.'),
    fields: [
      { type: 'choice', name: 'stance', label: t('Before the duel'), options, initial: 'roleplay' },
      lineField(t('Your line')),
    ],
    submit: t('Begin the duel'),
  });
}

function reroll({ open, seat }: Master): Prompt {
  const mine = scoreOf(open, seat);
  const theirs = scoreOf(open, rivalOf(open, seat));
  const dice = facesOf(open, seat).map((face, die) => ({
    value: String(die),
    label: translate(must(CALTROPS[die], 'a caltrop')),
    detail: t('It shows {face}.', { face }),
  }));
  const detail = mine === theirs ? t('Both masters throw again.') : t('You lose the duel.');
  const options = [...dice, { value: 'stop', label: t('Stop'), detail }];
  const { rerolls } = must(open.duel, 'a duel');
  return prompt('reroll', open.tosses, {
    title: t('You have {mine} against {theirs}', { mine, theirs }),
    help: t(
      'You have {rerolls, plural, one {# reroll} other {# rerolls}} left. The new face stands.',
      { rerolls },
    ),
    fields: [{ type: 'choice', name: 'die', label: t('Which to reroll'), options }],
    submit: t('Confirm'),
  });
}

function nameFields(given: ClanNames | undefined): TextField[] {
  return (['clan', ...TEAMS] as const).map((name) => ({
    type: 'text',
    kind: 'name',
    name,
    label: translate(NAME_LABELS[name]),
    ...(given?.[name] && { initial: given[name], clearable: true }),
  }));
}

const firstNaming = perLanguage(() => {
  const feuds = FEUDS.map((feud) => translate(feud));
  return prompt('name', 0, {
    title: t('Name your clan and the feud'),
    help: t('Any name can be given or changed later.'),
    fields: [...nameFields(undefined), lineField(t('What the feud is about'), feuds)],
    submit: t('Raise the banner'),
    sort: 'story',
  });
});

/** Each renaming gives a clan new names, so their fields are made once and not at every move. */
const renameFields = remembered<ClanNames, TextField[]>(nameFields);

function naming({ open, seat }: Master): Prompt {
  const given = open.story.names[seat];
  if (!given) return firstNaming();
  return prompt('rename', open.story.renamings[seat] ?? 0, {
    title: t('Change your clan’s names'),
    help: t(
      'Empty a box to drop its name. What has been told keeps the old names, in the story and in the game file.',
    ),
    fields: renameFields(given),
    submit: t('Use these from now on'),
    sort: 'story',
  });
}

function narrating(seen: Master): Prompt[] {
  const right = seen.open.rights[seen.seat];
  if (!right) return [];
  if (right.lines > 0) {
    return [
      prompt('tell-more', `${right.battle}.${right.lines}`, {
        title: t('Tell more of the last fight'),
        fields: [lineField(t('More of the last fight'))],
        submit: t('Tell it'),
        submitBlank: t('That is all'),
        sort: 'story',
      }),
    ];
  }
  const title =
    right.part === 'fight'
      ? t('Tell how you won the last fight')
      : t('Tell your ninja’s last moment');
  return [
    prompt('narrate', right.battle, {
      title,
      fields: [lineField(t('The last fight'), tales(seen, right))],
      submit: t('Tell it'),
      submitBlank: translate(TOLD_ALOUD),
      sort: 'story',
    }),
  ];
}
