import { t } from '../messages.js';
import { list, sentences } from '../words.js';
import type { Throw } from './evaluate.js';
import type { ThrownDie } from './pool.js';
import { type Roll, ROLL_LIMITS, type Rolled } from './roll.js';
import { retrace } from './rolled.js';

function faceText({ die, face }: Pick<ThrownDie, 'die' | 'face'>): string {
  if (die === 'coin') return face === 1 ? t('heads') : t('tails');
  return die === 'fate' && face > 0 ? `+${face}` : String(face);
}

/** What a throw came to: a number, a count of successes, or the side of a coin. */
export function totalText({ term }: Roll, { total }: Throw): string {
  const pool = term.kind === 'labelled' ? term.term : term;
  if (pool.kind !== 'pool') return String(total);
  if (pool.success) return t('{total, plural, =1 {# success} other {# successes}}', { total });
  if (pool.die !== 'coin') return String(total);
  return pool.amount === 1
    ? faceText({ die: 'coin', face: total })
    : t('{total, plural, =1 {# head} other {# heads}}', { total });
}

function throwText(roll: Roll, thrown: Throw): string {
  const result = totalText(roll, thrown);
  const kept = list(thrown.dice.filter(({ dropped }) => !dropped).map(faceText));
  const dropped = list(thrown.dice.filter(({ dropped }) => dropped).map(faceText));
  if (dropped) return t('{result} ({kept}; {dropped} not kept)', { result, kept, dropped });
  return kept === result ? result : t('{result} ({kept})', { result, kept });
}

type Said = Readonly<Record<'name' | 'dice' | 'result' | 'how', string>>;

/** The label comes last, so that nothing typed in it can pass for the result. */
function rollSentence(said: Said, label: string | undefined): string {
  const { name, dice, result, how } = said;
  if (!label) {
    return t(
      '{how, select, secret {{name} rolls {dice} in secret and gets {result}.} revealed {{name} reveals a secret roll of {dice}, which got {result}.} other {{name} rolls {dice} and gets {result}.}}',
      { how, name, dice, result },
    );
  }
  return t(
    '{how, select, secret {{name} rolls {dice} in secret and gets {result}: “{label}”.} revealed {{name} reveals a secret roll of {dice}, which got {result}: “{label}”.} other {{name} rolls {dice} and gets {result}: “{label}”.}}',
    { how, name, dice, result, label },
  );
}

export function rollText(name: string, rolled: Rolled & { readonly revealed?: true }): string {
  const { notation, label, secret, revealed, total } = rolled;
  const traced = retrace(rolled);
  const result = list(traced?.throws.map((each) => throwText(traced.roll, each)) ?? [total]);
  const dice = notation === 'coin' ? t('a coin') : notation;
  const how = secret ? 'secret' : revealed ? 'revealed' : 'open';
  const sentence = rollSentence({ name, dice, result, how }, label);
  if (!traced?.throws.some(({ capped }) => capped)) return sentence;
  const most = ROLL_LIMITS.explosions;
  return sentences([
    sentence,
    t('The dice stopped exploding at the limit of {most} a roll.', { most }),
  ]);
}
