// What may follow a pool's dice, in the spellings of Roll20, Foundry and Discord's dice bots.
import { t } from '../messages.js';
import { type Condition, facesOf, meets, type Pool, refuse, type Selection } from './roll.js';
import type { Scanner } from './scanner.js';

/** Reads the rest of a modifier whose name has been taken. Undefined if it cannot apply. */
type Modifier = (pool: Pool, scanner: Scanner, name: string) => Pool | undefined;

const LARGEST_CONDITION = 100_000;
const NUMBER = /^\d+/;
const COMPARISON = /^(> *=|= *>|[≥≧]|< *=|= *<|[≤≦]|==?|[<>]) *(-?\d+)/;

function refuseBare(sign: string, value: number): never {
  const typed = sign + value;
  const inclusive = `${sign}=${value}`;
  const exclusive = `${sign}=${sign === '>' ? value + 1 : value - 1}`;
  refuse(
    sign === '>'
      ? t(
          '“{typed}” means “{value} or more” in some dice rollers and “more than {value}” in others. Write {inclusive} or {exclusive}.',
          { typed, value, inclusive, exclusive },
        )
      : t(
          '“{typed}” means “{value} or less” in some dice rollers and “less than {value}” in others. Write {inclusive} or {exclusive}.',
          { typed, value, inclusive, exclusive },
        ),
  );
}

function smallNumber(digits: string): number {
  const value = Number(digits);
  if (Math.abs(value) > LARGEST_CONDITION)
    refuse(t('“{digits}” is more than any die can show.', { digits }));
  return value;
}

function amount(scanner: Scanner): number | undefined {
  const found = scanner.take(NUMBER);
  return found && smallNumber(found[0]);
}

/** A comparison, or a number alone, which is compared as `alone` says. */
function condition(scanner: Scanner, alone: Condition['is'] = '='): Condition | undefined {
  const [, sign, digits = ''] = scanner.take(COMPARISON) ?? [];
  if (!sign) {
    const value = amount(scanner);
    return value === undefined ? undefined : { is: alone, value };
  }
  const value = smallNumber(digits);
  if (sign === '>' || sign === '<') refuseBare(sign, value);
  return { is: /[>≥≧]/.test(sign) ? '>=' : /[<≤≦]/.test(sign) ? '<=' : '=', value };
}

const reroll: Modifier = (pool, scanner, name) => {
  const once = name === 'ro';
  if (typeof pool.die !== 'number' || (pool.reroll && pool.reroll.once !== once)) return undefined;
  const added = condition(scanner, name === 'ir' ? '<=' : '=') ?? { is: '=', value: 1 };
  const on = [...(pool.reroll?.on ?? []), added];
  if (!once && facesOf(pool.die).every((face) => on.some((each) => meets(face, each)))) {
    refuse(t('“{roll}” rerolls every face, so it would never end.', { roll: scanner.since(0) }));
  }
  return { ...pool, reroll: { once, on } };
};

const explode: Modifier = (pool, scanner, name) => {
  if (typeof pool.die !== 'number' || pool.explode) return undefined;
  const how = name === '!!' ? name : name.endsWith('o') ? '!o' : '!';
  const on = condition(scanner, name === 'ie' ? '>=' : '=') ?? { is: '=', value: pool.die };
  return { ...pool, explode: { how, on } };
};

const clamp: Modifier = (pool, scanner, name) => {
  const bound = name.startsWith('mi') ? 'min' : 'max';
  if (typeof pool.die !== 'number' || pool[bound] !== undefined) return undefined;
  return { ...pool, [bound]: amount(scanner) };
};

/** The dice that are left after a pool's selections, if none explodes. */
function remaining({ amount, selections }: Pool): number {
  return selections.reduce(
    (left, each) => (each.how.startsWith('k') ? each.amount : left - each.amount),
    amount,
  );
}

function select(how: Selection['how']): Modifier {
  return (pool, scanner) => {
    const selection = { how, amount: amount(scanner) ?? 1 };
    const selected = { ...pool, selections: [...pool.selections, selection] };
    if (selection.amount < 1 || remaining(selected) < 1 || selection.amount > remaining(pool)) {
      refuse(
        how.startsWith('k')
          ? t('In “{roll}”, keep at least one die, and no more than you roll.', {
              roll: scanner.since(0),
            })
          : t('In “{roll}”, drop at least one die, and fewer than you roll.', {
              roll: scanner.since(0),
            }),
      );
    }
    return selected;
  };
}

const success: Modifier = (pool, scanner, name) => {
  // In Roll20, `1d20cs20` only colours a critical hit.
  if (pool.success || (name === 'cs' && pool.amount === 1)) return undefined;
  const on = condition(scanner, name === 't' ? '>=' : '=');
  return on && { ...pool, success: on };
};

const failure: Modifier = (pool, scanner) => {
  const on = pool.success && !pool.failure ? condition(scanner) : undefined;
  return on && { ...pool, failure: on };
};

/** A name that a letter follows is the start of a word, as in `2d6 damage`. */
const MODIFIERS: readonly (readonly [name: RegExp, read: Modifier])[] = [
  [/^(r[or]?|ir)(?!\p{L})/u, reroll],
  // An `x` before a number multiplies.
  [/^(!!|!o(?!\p{L})|!|(xo|ie|e)(?!\p{L})|x(?!\p{L}| *(d? *[\d%]|\()))/u, explode],
  [/^(min?|max?)(?= *\d)/, clamp],
  [/^kh?(?!\p{L})/u, select('kh')],
  [/^kl(?!\p{L})/u, select('kl')],
  [/^[dp]h(?!\p{L})/u, select('dh')],
  // `10d6 d4` is more likely to lack a plus than to drop four.
  [/^([dp]l(?!\p{L})|d(?= *[1-3](?!\d)))/u, select('dl')],
  [/^(cs(?= *[\d<>=≥≤])|t(?= *\d)|(?=[<>=≥≤≧≦]))/, success],
  [/^d?f(?= *[\d<>=≥≤])/, failure],
];

function modified(pool: Pool, scanner: Scanner): Pool | undefined {
  const from = scanner.next;
  if (from === scanner.at && scanner.take(/^d(?=\d)/)) return select('dl')(pool, scanner, 'd');
  for (const [pattern, read] of MODIFIERS) {
    const name = scanner.take(pattern)?.[0];
    if (name !== undefined) return read(pool, scanner, name) ?? scanner.unreadable(from);
  }
  return undefined;
}

function explodesForever({ die, reroll, explode }: Pool): boolean {
  if (!explode || explode.how === '!o') return false;
  const neverStands = (face: number): boolean =>
    reroll?.once === false && reroll.on.some((each) => meets(face, each));
  return facesOf(die).every((face) => meets(face, explode.on) || neverStands(face));
}

/** A pool with all of the modifiers that come next. */
export function withModifiers(pool: Pool, scanner: Scanner): Pool {
  if (explodesForever(pool)) {
    refuse(
      t('“{roll}” explodes on every face, so it would never end.', { roll: scanner.since(0) }),
    );
  }
  const next = modified(pool, scanner);
  return next ? withModifiers(next, scanner) : pool;
}
