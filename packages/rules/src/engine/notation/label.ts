import { t } from '../messages.js';
import { tidyText } from '../text.js';
import { refuse } from './roll.js';
import type { Scanner } from './scanner.js';

const ADVANTAGE = /^\(?(with +)?(adv|dis|disadv|(dis)?advantage)\b/;

/** Words that may have been meant to change the roll. To take them as a label would give a wrong one. */
const LIKE_NOTATION = [
  /(?<![\p{L}\d])(\d*d *[\d%]|\d+df\b)/u,
  /[-+*/×÷<>=≥≤] *\p{N}/u,
  /^(?!ac|dc|tn|vs)([a-z]{1,3}|[a-z] +)\d/,
  /^([kd][hl]|c[sf]|explod(e|es|ing)|twice|doubled?|halved?|half)$/,
  /^(and|plus|minus|times|re-?roll|explode)\b.*\d/,
  /\b(keep|drop|take)\w* +(the +)?(high|low|best|worst|\d)/,
];

/** Anything else that follows a roll is a part of it that could not be read. */
const BEGINS_A_LABEL = /^["'“‘„«「『(¿¡]?[\p{L}\p{Extended_Pictographic}]/u;

export function tidyLabel(typed: string): string {
  return tidyText(typed.replace(/\s+/g, ' '), 'label');
}

/** The label in square brackets that comes next, if one does. */
export function bracketedLabel(scanner: Scanner): string {
  const from = scanner.next;
  return scanner.take(/^\[[^[\]]*\]/) ? tidyLabel(scanner.since(from).slice(1, -1)) : '';
}

/** All that follows a roll, which must be a label or nothing. */
export function closingLabel(scanner: Scanner): string {
  if (scanner.rest === '') return '';
  if (scanner.take(/^[#\\]/)) return tidyLabel(scanner.typed.slice(scanner.at));
  // Dice Maiden begins a label with ` !`, and a lone letter may be the label's first word.
  const mayBeItsStart = / [!a-z]$/.test(scanner.taken);
  const roll = scanner.since(0);
  const parted = scanner.take(/^[:,](?= +\p{L})/u) ?? scanner.next > scanner.at;
  const { rest } = scanner;
  if (!BEGINS_A_LABEL.test(rest) || (!parted && /^[a-z(]/.test(rest))) scanner.unreadable();
  const label = tidyLabel(scanner.typed.slice(scanner.next));
  if (ADVANTAGE.test(rest)) {
    refuse(
      t(
        '“{label}” cannot be read as part of a roll. Write 2d20kh for advantage and 2d20kl for disadvantage, or put # before a label.',
        { label },
      ),
    );
  }
  if (mayBeItsStart || LIKE_NOTATION.some((pattern) => pattern.test(rest.trimEnd()))) {
    const part = mayBeItsStart ? `${roll.slice(-1)} ${label}` : label;
    refuse(
      t('“{part}” could be part of the roll or its label. Put # where the label begins.', { part }),
    );
  }
  return label;
}
