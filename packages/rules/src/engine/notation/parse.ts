import { total } from '../lists.js';
import { t } from '../messages.js';
import { TEXT_LIMITS } from '../text.js';
import { bracketedLabel, closingLabel, tidyLabel } from './label.js';
import { withModifiers } from './modifiers.js';
import {
  type Die,
  digitsOf,
  poolsIn,
  refuse,
  type Roll,
  ROLL_LIMITS,
  type Rounding,
  type Term,
} from './roll.js';
import { Scanner } from './scanner.js';
import { writeRoll } from './write.js';

const REPEAT = /^(\d+) *[x×#](?= *(\(|\d* *d|\d* *coin))/;
/** Only a roll's first dice can be coins, since `3d6*10 coins` is treasure. */
const COINS = /^(\d*)( *coins?|dc)/;
const DICE = /^(\d*) *d *(\d+|%|f)/;
const PRODUCT = /^([*×/÷]|x(?= *(d? *[\d%]|\()))/;
/** Room for a roll, its spaces and its label. */
const LONGEST_TEXT = 1_000;
const ROUNDINGS: readonly Rounding[] = ['floor', 'ceil', 'round'];

/** sum = product (± product)…; product = factor (* factor | / number)…; factor = ±… atom [label] */
class Parser {
  #depth = 0;
  #start = 0;

  constructor(
    private readonly scanner: Scanner,
    private readonly stored: boolean,
  ) {}

  roll(): Roll {
    const { scanner } = this;
    const times = Number(scanner.take(REPEAT)?.[1] ?? 1);
    if (times < 1 || times > ROLL_LIMITS.repeats) {
      refuse(
        t(
          '“{part}” repeats a roll, which can be done from 1 to {most} times. To multiply, write *.',
          { part: scanner.since(0), most: ROLL_LIMITS.repeats },
        ),
      );
    }
    this.#start = scanner.at;
    return { times, term: this.#sum() };
  }

  #sum(): Term {
    let left = this.#product();
    while (/^[+-]/.test(this.scanner.rest)) {
      const kind = this.#takeMinus() ? '-' : '+';
      left = { kind, left, right: this.#product() };
    }
    return left;
  }

  /** Takes any signs, and says whether they come to a minus. */
  #takeMinus(): boolean {
    const signs = this.scanner.take(/^[+-]( *[+-])*/)?.[0] ?? '';
    return signs.replace(/[^-]/g, '').length % 2 === 1;
  }

  #product(): Term {
    const { scanner } = this;
    let left = this.#factor();
    for (;;) {
      const from = scanner.next;
      const operator = scanner.take(PRODUCT)?.[0];
      if (!operator) return left;
      const kind = '/÷'.includes(operator) ? '/' : '*';
      const right = this.#factor();
      const divisor = right.kind === 'labelled' ? right.term : right;
      if (kind === '/' && (divisor.kind !== 'number' || divisor.value === 0)) {
        refuse(
          t('“{part}” cannot be used. Divide by a whole number above 0.', {
            part: scanner.since(from),
          }),
        );
      }
      left = { kind, left, right };
    }
  }

  #factor(): Term {
    const negative = this.#takeMinus();
    const atom = this.#brackets() ?? this.#pool() ?? this.#number();
    const label = bracketedLabel(this.scanner);
    const term: Term = label ? { kind: 'labelled', term: atom, label } : atom;
    return negative ? { kind: 'negative', term } : term;
  }

  #brackets(): Term | undefined {
    const { scanner } = this;
    const from = scanner.next;
    const opening = scanner.take(/^(floor|ceil|round)? *\(/);
    if (!opening) return undefined;
    if (++this.#depth > ROLL_LIMITS.depth) {
      refuse(t('Brackets can be at most {most} deep.', { most: ROLL_LIMITS.depth }));
    }
    const term = this.#sum();
    if (scanner.rest === '')
      refuse(t('“{part}” lacks its closing bracket.', { part: scanner.since(from) }));
    if (!scanner.take(/^\)/)) scanner.unreadable();
    this.#depth--;
    return { kind: 'brackets', term, rounding: ROUNDINGS.find((each) => each === opening[1]) };
  }

  #pool(): Term | undefined {
    const { scanner } = this;
    const from = scanner.next;
    const coins = scanner.at === this.#start ? scanner.take(COINS) : undefined;
    const found = coins ?? scanner.take(DICE);
    if (!found) return undefined;
    const part = scanner.since(from);
    const amount = Number(found[1] || 1);
    if (amount === 0)
      refuse(t('“{part}” rolls nothing. Roll at least one die of each kind.', { part }));
    if (amount > ROLL_LIMITS.dice) refuseDice(part);
    const die = coins ? 'coin' : this.#die(found[2] ?? '', part);
    return withModifiers({ kind: 'pool', amount, die, selections: [] }, scanner);
  }

  #die(size: string, part: string): Die {
    if (size === 'f') return 'fate';
    if (size === '%') return 100;
    // A journal's `1d66` has always been one die of 66 sides, so its digit dice have a capital.
    const hasDigits = !this.stored || part.includes('D');
    if (hasDigits && (size === '66' || size === '666')) return `D${size}`;
    const sides = Number(size);
    if (sides >= 1 && sides <= ROLL_LIMITS.sides) return sides;
    refuse(
      t('“{part}” cannot be rolled. A die has from 1 to {most, number} sides.', {
        part,
        most: ROLL_LIMITS.sides,
      }),
    );
  }

  #number(): Term {
    const [digits] = this.scanner.take(/^\d+/) ?? this.scanner.unreadable();
    const value = Number(digits);
    if (value <= ROLL_LIMITS.modifier) return { kind: 'number', value };
    refuse(
      t('“{digits}” is too large. A number in a roll is at most {most, number}.', {
        digits,
        most: ROLL_LIMITS.modifier,
      }),
    );
  }
}

function refuseDice(part: string): never {
  refuse(
    t('“{part}” is too many. A roll can have at most {most} dice.', {
      part,
      most: ROLL_LIMITS.dice,
    }),
  );
}

function refuseLength(): never {
  refuse(
    t('A roll can be at most {most} characters long, and its label at most {label}.', {
      most: ROLL_LIMITS.characters,
      label: TEXT_LIMITS.label.characters,
    }),
  );
}

/** No result of the term is further from zero than this. */
function reach(term: Term): number {
  switch (term.kind) {
    case 'number':
      return term.value;
    case 'pool': {
      const { amount, die, explode, min = 0 } = term;
      const highest = typeof die === 'number' ? die : (10 ** digitsOf(die) - 1) * (2 / 3);
      return (amount + (explode ? ROLL_LIMITS.explosions : 0)) * Math.max(highest, min);
    }
    case 'negative':
    case 'brackets':
    case 'labelled':
      return Math.ceil(reach(term.term));
    case '+':
    case '-':
      return reach(term.left) + reach(term.right);
    case '*':
      return reach(term.left) * reach(term.right);
    case '/':
      return reach(term.left) / reach(term.right);
  }
}

/** Every limit is checked before a die is drawn, or a refusal would tell of the dice to come. */
function parse(text: string, stored: boolean): Roll {
  if (text.length > LONGEST_TEXT) refuseLength();
  const scanner = new Scanner(text);
  if (scanner.rest === '') refuse(t('Type the dice to roll, such as d20, 2d6+1 or 4d6dl1.'));
  const roll = new Parser(scanner, stored).roll();
  const part = scanner.since(0);
  const dice = total(poolsIn(roll.term), ({ amount, die }) => amount * digitsOf(die));
  if (dice === 0 && scanner.rest === '')
    refuse(t('“{part}” has no dice. Write a roll like 2d6+1.', { part }));
  if (dice === 0) scanner.unreadable();
  const label = closingLabel(scanner);
  // The written form is what a verifier reads, and it can be the longer: `d%` becomes `1d100`.
  if (writeRoll(roll).length > ROLL_LIMITS.characters) refuseLength();
  if (dice * roll.times > ROLL_LIMITS.dice) refuseDice(part);
  if (reach(roll.term) * roll.times > ROLL_LIMITS.total) {
    refuse(
      t('“{part}” could come to more than {most, number}, which is the limit.', {
        part,
        most: ROLL_LIMITS.total,
      }),
    );
  }
  return label ? { ...roll, label } : roll;
}

/** Reads a roll as people type it, such as `2D6 + 1 to hit`, or throws a `Refusal` that says why not. */
export function parseRoll(typed: string): Roll {
  return parse(typed, false);
}

/** Reads a roll as a journal spells it. */
export function parseStoredRoll(stored: { notation: string; label?: string }): Roll {
  const { times, term } = parse(stored.notation, true);
  const label = tidyLabel(stored.label ?? '');
  return { times, term, ...(label && { label }) };
}
