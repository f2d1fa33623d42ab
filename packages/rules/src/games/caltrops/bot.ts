import {
  awaitedPrompt,
  type BotLevel,
  capital,
  type Choice,
  type Decision,
  list,
  must,
  percent,
  pick,
  type Prompt,
  type Random,
} from '../../engine/index.js';
import { rerollChances } from './coach.js';
import { facesOf } from './pools.js';
import { clanOf, livingTeams, type Master, rivalOf, TEAMS } from './state.js';
import { planFor } from './war.js';

const LINES = [
  'My clan has waited nine winters for this night.',
  'You burned our bridge. We learned to walk on water.',
  'The moon is behind a cloud. So are we.',
  'Count your guards again, old friend.',
  'We shared a teacher once. Only one of us listened.',
  'That creak on your roof is not the wind.',
  'I sent you a poem. You should have read the last line.',
  'Your gate is strong. A pity about your well.',
  'The crickets have stopped singing. Have you noticed?',
  'For every tile you broke, a blade.',
  'Pour the tea. This will be over before it cools.',
  'No more messengers. I have come myself.',
];

/** How finely a mix of picks is drawn from. */
const LOTS = 1_000_000;

const ROLEPLAY = 'Roleplay earns a caltrop and costs nothing.';

function lineFor({ open, seat }: Master): string {
  const offset = open.masters.indexOf(seat) * (LINES.length / 2);
  return must(LINES[(open.battle - 1 + offset) % LINES.length], 'a line');
}

function anyTeam({ open, seat }: Master, random: Random): Decision {
  const team = pick(random, livingTeams(clanOf(open, seat)));
  return { answer: { team }, reason: 'A pick left to chance cannot be read.' };
}

function solvedTeam({ open, seat }: Master, random: Random): Decision {
  const { mix } = planFor(clanOf(open, seat), clanOf(open, rivalOf(open, seat)), open.scoring);
  const shares = TEAMS.map((team, index) => ({ team, share: must(mix[index], 'a share') })).filter(
    ({ share }) => share * LOTS >= 1,
  );
  let lot = (random.roll(LOTS) - 1) / LOTS;
  const drawn = shares.find(({ share }) => (lot -= share) < 0) ?? shares.at(-1);
  const { team } = must(drawn, 'a living team');
  const parts = shares.map((each) => `${capital(each.team)} ${percent(each.share)}`);
  const reason =
    shares.length === 1
      ? `Perfect play always sends ${capital(team)} here.`
      : `Drawn from the mix that no rival can exploit: ${list(parts)}.`;
  return { answer: { team }, reason };
}

function lowestCaltrop({ open, seat }: Master): Decision {
  const faces = facesOf(open, seat);
  const die = String(faces.indexOf(Math.min(...faces)));
  return { answer: { die }, reason: 'The lowest caltrop has the most to gain.' };
}

function bestReroll(seen: Master): Decision {
  // Where nothing can win, it stops instead of dragging the duel out.
  const best = rerollChances(seen).reduce((a, b) => (b.chance >= a.chance ? b : a));
  const reason =
    best.chance === 0
      ? 'No reroll can save this duel.'
      : `It wins the duel ${percent(best.chance)} of the time, and nothing does better.`;
  return { answer: { die: best.value }, reason };
}

function answer(seen: Master, kind: string, random: Random, level: BotLevel): Decision {
  switch (kind) {
    case 'roleplay':
      return { answer: { line: lineFor(seen) }, reason: ROLEPLAY };
    case 'stance':
      return { answer: { stance: 'roleplay', line: lineFor(seen) }, reason: ROLEPLAY };
    case 'pick':
      return level === 'best' ? solvedTeam(seen, random) : anyTeam(seen, random);
    case 'reroll':
      return level === 'best' ? bestReroll(seen) : lowestCaltrop(seen);
    default:
      return { answer: {}, reason: 'There is nothing left to do but throw.' };
  }
}

/** Both levels always earn the roleplay caltrop. */
export function bot(
  seen: Master,
  prompts: readonly Prompt[],
  random: Random,
  level: BotLevel,
): Choice {
  const prompt = prompts.find(({ kind }) => kind === 'roleplay') ?? awaitedPrompt(prompts);
  return { prompt, ...answer(seen, prompt.kind, random, level) };
}
