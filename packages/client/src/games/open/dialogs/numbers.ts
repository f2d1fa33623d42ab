import { t } from '@tiny-tables/rules/engine/messages';
import { Refusal } from '@tiny-tables/rules/engine/refusal';

/** A whole number as people type it, full-width too. A blank is 0. */
export function wholeNumber(typed: string): number {
  const digits = typed
    .normalize('NFKC')
    .replace(/[−–ー]/, '-')
    .replace(/\s/g, '');
  if (/^([-+]?\d+)?$/.test(digits)) return Number(digits);
  throw new Refusal('bad-answer', t('“{typed}” is not a whole number.', { typed }));
}
