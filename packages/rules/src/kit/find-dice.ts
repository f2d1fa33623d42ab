// Finds the dice expressions in prose. Only what the dice roller accepts is offered.
import { parseRoll } from '../engine/notation.js';
import { Refusal } from '../engine/refusal.js';
import type { Inline } from './rich-text.js';
import { anyLabel, withCounters } from './rolls.js';

const FULL_WIDTH_OFFSET = 0xfee0;
/** All but ！, which ends a Japanese sentence. */
const FULL_WIDTH = /[\uff02-\uff5e]/g;

const WORD = '[\\p{Script=Latin}\\d]';
const MODIFIER =
  '(?:!!?|k[hl]?\\d{0,2}|d[hl]\\d{0,2}|ro?(?:[<>]=)?\\d{1,3}|(?:[<>]=|[≥≤])\\d{1,3})';
const POOL = `\\d{1,3}d(?:\\d{1,4}|%|f)${MODIFIER}{0,3}`;
/** With no number before it, only a real die counts, and `!` is a cry: “Room D7”, “Roll a d20!” */
const LONE_DIE = `d(?:1000|100|666|66|30|20|12|10|[23468]|%)(?:(?!!)${MODIFIER}){0,3}`;
/** Not one that begins a range or an entry, as in “1d6 - 1-2: rain”. */
const NUMBER = '\\d{1,6}(?![-–.,]\\d|%)';
const END = `(?:['’]?s)?(?!${WORD})`;
const START = `(?<!${WORD}|\\d\\.|[a-z]\\d-)`;

function narrow(text: string): string {
  return text.replace(FULL_WIDTH, (wide) =>
    String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET),
  );
}

function patternFor(counters: readonly string[]): RegExp {
  const counter = anyLabel(counters);
  const dice = `(?:${POOL}|(?:\\(${counter}\\))?${LONE_DIE})`;
  const term = `(?:${dice}|${NUMBER}|${counter})`;
  const sum = `${dice}(?:(?! [-–] \\d+ ?[:=]| [-–]\\S) ?[-–−+*x×] ?${term}){0,8}`;
  const product = `\\(${sum}\\) ?[*x×] ?${NUMBER}`;
  return new RegExp(`${START}(${product}|${sum})${END}`, 'giu');
}

/** Gives a function that splits text into words and dice. `counters` are the names that dice may add. */
export function diceFinder(counters: readonly string[]): (text: string) => Inline[] {
  const labels = new Map(counters.map((label) => [narrow(label).toLowerCase(), label]));
  const pattern = patternFor([...labels.keys()]);
  const names = new RegExp(anyLabel([...labels.keys()]), 'giu');
  const values = counters.map((label) => ({ label, value: 1 }));
  const known = new Map<string, string | undefined>();

  const rollable = (found: string): string | undefined => {
    const dice = found.replace(names, (name) => labels.get(name.toLowerCase()) ?? name);
    try {
      parseRoll(withCounters(dice, values));
      return dice;
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  };

  return (text) => {
    const parts: Inline[] = [];
    let from = 0;
    for (const { 0: whole, 1: found = '', index } of narrow(text).matchAll(pattern)) {
      if (!known.has(found)) known.set(found, rollable(found));
      const dice = known.get(found);
      if (dice === undefined) continue;
      parts.push(text.slice(from, index));
      from = index + whole.length;
      parts.push({ kind: 'dice', text: text.slice(index, from), dice });
    }
    return [...parts, text.slice(from)].filter((part) => part !== '');
  };
}
