import { type Decision, must, t } from '../../../engine/index.js';
import { casualties, rerollable, succeeds } from '../check.js';
import { nameOf } from '../names.js';
import { ordealOf } from '../odds.js';
import { attemptOf, GOBLIN_DIE, living, type Seat, standing } from '../state.js';

/** Fights the nearest adventurer, sends a pair, and rerolls or plays a trick only to turn a failure round. */
export function easy({ open, seat }: Seat, kind: string): Decision {
  if (kind === 'challenge') {
    const foe = must(standing(open)[0], 'an adventurer');
    return {
      answer: { foe: String(foe.id) },
      reason: t('{name} is nearest.', { name: nameOf(foe) }),
    };
  }
  if (kind === 'send') {
    const { trait, difficulty } = ordealOf(open, seat);
    const hard = difficulty !== null && difficulty >= GOBLIN_DIE;
    const goblins = living(open, seat)
      .sort((one, other) => Number(other.specialty === trait) - Number(one.specialty === trait))
      .slice(0, hard ? 1 : 2)
      .map(({ id }) => String(id));
    const reason = hard
      ? t('It will likely fail, so risk only one.')
      : t('Send two, specialists first.');
    return { answer: { goblins }, reason };
  }
  const { rolls, difficulty } = attemptOf(open, seat);
  if (kind === 'mourn') {
    const { matching, toll } = casualties(rolls, difficulty, open.dangerous);
    const goblins = matching.slice(0, toll).map(({ goblin }) => String(goblin));
    return { answer: { goblins }, reason: t('Someone has to go.') };
  }
  if (succeeds(rolls, difficulty)) return { answer: { goblin: 'stop' }, reason: t('It succeeds.') };
  const [die] = rerollable(open, seat);
  if (!die) return { answer: { goblin: 'trick' }, reason: t('Nothing else is left to try.') };
  const { goblin } = die;
  return { answer: { goblin: String(goblin) }, reason: t('It fails as it stands.') };
}
