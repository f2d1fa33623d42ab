import {
  awaitedPrompt,
  type BotLevel,
  type Choice,
  type Decision,
  list,
  msg,
  must,
  percent,
  pick,
  type Prompt,
  type Random,
  sentences,
  t,
  translate,
  wordings,
} from '../../engine/index.js';
import { rerollChances } from './coach.js';
import { facesOf } from './pools.js';
import { clanOf, livingTeams, type Master, nameOf, rivalOf, type Team, TEAMS } from './state.js';
import { tales } from './story.js';
import { CLANS, FEUDS, TAUNTS } from './story-tables.js';
import { planFor } from './war.js';
import { teamName } from './wording.js';

/** How finely a mix of picks is drawn from. */
const LOTS = 1_000_000;

const ROLEPLAY = msg('Roleplay earns a caltrop and costs nothing.');

function lineFor({ open, seat }: Master): string {
  const offset = open.masters.indexOf(seat) * (TAUNTS.length / 2);
  return translate(must(TAUNTS[(open.battle - 1 + offset) % TAUNTS.length], 'a line'));
}

function anyTeam({ open, seat }: Master, random: Random): Decision {
  const team = pick(random, livingTeams(clanOf(open, seat)));
  return { answer: { team }, reason: t('A pick left to chance cannot be read.') };
}

/** The teams that perfect play sends here, and how often. */
function solvedMix({ open, seat }: Master): { team: Team; share: number }[] {
  const { mix } = planFor(clanOf(open, seat), clanOf(open, rivalOf(open, seat)), open.scoring);
  return TEAMS.map((team, index) => ({ team, share: must(mix[index], 'a share') })).filter(
    ({ share }) => share * LOTS >= 1,
  );
}

function solvedTeam(seen: Master, random: Random): Team {
  const shares = solvedMix(seen);
  let lot = (random.roll(LOTS) - 1) / LOTS;
  const drawn = shares.find(({ share }) => (lot -= share) < 0) ?? shares.at(-1);
  return must(drawn, 'a living team').team;
}

function bestTeam(seen: Master, random: Random): Decision {
  const team = solvedTeam(seen, random);
  const shares = solvedMix(seen).map((each) => `${teamName(each.team)} ${percent(each.share)}`);
  const reason =
    shares.length === 1
      ? t('Perfect play always sends {team} here.', { team: teamName(team) })
      : t('Drawn from the mix that no rival can exploit: {mix}.', { mix: list(shares) });
  return { answer: { team }, reason };
}

/** It is also the hint, which should name a team even while there is roleplay to do first. */
function roleplay(seen: Master, random: Random): Decision {
  const next = t('Then send {team}.', { team: teamName(solvedTeam(seen, random)) });
  return { answer: { line: lineFor(seen) }, reason: sentences([translate(ROLEPLAY), next]) };
}

function banner({ open, seat }: Master, random: Random): Decision {
  const taken = nameOf(open, rivalOf(open, seat), 'clan') ?? '';
  const free = CLANS.filter(({ clan }) => !wordings(clan).includes(taken));
  const names = Object.entries({ ...pick(random, free), line: pick(random, FEUDS) });
  return { answer: Object.fromEntries(names.map(([field, text]) => [field, translate(text)])) };
}

function lowestCaltrop({ open, seat }: Master): Decision {
  const faces = facesOf(open, seat);
  const die = String(faces.indexOf(Math.min(...faces)));
  return { answer: { die }, reason: t('The lowest caltrop has the most to gain.') };
}

function bestReroll(seen: Master): Decision {
  // Where nothing can win, it stops instead of dragging the duel out.
  const best = rerollChances(seen).reduce((a, b) => (b.chance >= a.chance ? b : a));
  const reason =
    best.chance === 0
      ? t('No reroll can save this duel.')
      : t('It wins the duel {chance} of the time, and nothing does better.', {
          chance: percent(best.chance),
        });
  return { answer: { die: best.value }, reason };
}

function answer(seen: Master, kind: string, random: Random, level: BotLevel): Decision {
  switch (kind) {
    case 'name':
      return banner(seen, random);
    case 'narrate': {
      const [line = ''] = tales(seen, must(seen.open.rights[seen.seat], 'a battle to tell'));
      return { answer: { line } };
    }
    case 'roleplay':
      return roleplay(seen, random);
    case 'stance':
      return { answer: { stance: 'roleplay', line: lineFor(seen) }, reason: translate(ROLEPLAY) };
    case 'pick':
      return level === 'best' ? bestTeam(seen, random) : anyTeam(seen, random);
    case 'reroll':
      return level === 'best' ? bestReroll(seen) : lowestCaltrop(seen);
    default:
      return { answer: {}, reason: t('There is nothing left to do but throw.') };
  }
}

/** Both levels tell their part of the story first, and always earn the roleplay caltrop. */
export function bot(
  seen: Master,
  prompts: readonly Prompt[],
  random: Random,
  level: BotLevel,
): Choice {
  const prompt =
    prompts.find(({ kind }) => kind === 'narrate' || (kind === 'name' && seen.open.battle === 1)) ??
    prompts.find(({ kind }) => kind === 'roleplay') ??
    awaitedPrompt(prompts);
  return { prompt, ...answer(seen, prompt.kind, random, level) };
}
