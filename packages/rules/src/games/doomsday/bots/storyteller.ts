import { type Choice, pick, type Prompt, type Random, t } from '../../../engine/index.js';
import { DECK } from '../cards.js';
import { resultsOf, type Seated } from '../state.js';
import { aftermaths, pitches } from '../story/pitch.js';

/** The automatic GM, whose moves are only words. */
export function storyteller({ open, own }: Seated, prompt: Prompt, random: Random): Choice {
  if (prompt.kind !== 'obstacle') {
    const [line = ''] = aftermaths(own, resultsOf(open));
    return { prompt, answer: { line }, reason: t('It goes well if half of the cult succeeded.') };
  }
  // Anyone can read the story tables, so without a bluff the line would give the card away.
  const bluffs = random.roll(2) === 1;
  const card = (!bluffs && own.faceDown) || pick(random, DECK);
  const line = pick(random, pitches(own, card));
  const reason = bluffs ? t('A bluff keeps the cult guessing.') : t('It fits the face-down card.');
  return { prompt, answer: { line }, reason: own.faceDown ? reason : t('Any trouble will do.') };
}
