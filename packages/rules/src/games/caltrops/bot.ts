import {
  type Choice,
  must,
  pick,
  type Prompt,
  type Random,
  type SeenBySeat,
} from '../../engine/index.js';
import { facesOf } from './pools.js';
import { type Caltrops, clanOf, livingTeams } from './state.js';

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

/** Always earns the roleplay die, picks a living team at random and rerolls its lowest caltrop. */
export function bot(
  { open, seat }: SeenBySeat<Caltrops>,
  prompts: readonly Prompt[],
  random: Random,
): Choice {
  const prompt = must(
    prompts.find(({ kind, optional }) => kind === 'roleplay' || !optional),
    'an awaited prompt',
  );
  const offset = open.masters.indexOf(seat) * (LINES.length / 2);
  const line = must(LINES[(open.battle - 1 + offset) % LINES.length], 'a line');
  switch (prompt.kind) {
    case 'roleplay':
      return { prompt, answer: { line } };
    case 'stance':
      return { prompt, answer: { stance: 'roleplay', line } };
    case 'pick':
      return { prompt, answer: { team: pick(random, livingTeams(clanOf(open, seat))) } };
    case 'reroll': {
      const faces = facesOf(open, seat);
      return { prompt, answer: { die: String(faces.indexOf(Math.min(...faces))) } };
    }
    default:
      return { prompt, answer: {} };
  }
}
