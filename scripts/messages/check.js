// What can be wrong with a message or its translation. Each fault is a sentence.
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';

/** Each argument's name, and the ways in which it is used. */
function usesIn(elements, uses = new Map()) {
  for (const { type, value, options = {}, children = [] } of elements) {
    if (type === TYPE.literal || type === TYPE.pound) continue;
    uses.set(value, new Set([...(uses.get(value) ?? []), type]));
    for (const option of Object.values(options)) usesIn(option.value, uses);
    usesIn(children, uses);
  }
  return uses;
}

function argumentsOf(message) {
  return usesIn(parse(message, { requiresOtherClause: true }));
}

function syntaxFault(message) {
  try {
    argumentsOf(message);
    return undefined;
  } catch (error) {
    return `is not an ICU message (${error.message})`;
  }
}

function callFault({ message, passed }) {
  if (message === undefined) return 'must be written out in the call';
  const broken = syntaxFault(message);
  if (broken || !passed) return broken;
  const missing = [...argumentsOf(message).keys()].filter((name) => !passed.includes(name));
  return missing.length > 0 ? `is not given ${missing.join(', ')}` : undefined;
}

export function sourceFaults(calls) {
  return calls.flatMap((call) => {
    const fault = callFault(call);
    return fault ? [`${call.where}: the message ${fault}.`] : [];
  });
}

/**
 * A translation has the arguments of the English. It may leave out one that only chooses a form,
 * and may choose a form by any that every call passes, since grammars differ in what must agree.
 */
function translationFault(english, translated, calls) {
  const broken = syntaxFault(translated);
  if (broken || syntaxFault(english)) return broken;
  const [wanted, used] = [argumentsOf(english), argumentsOf(translated)];
  const onlyChooses = (types) =>
    [...types].every((type) => type === TYPE.select || type === TYPE.plural);
  const isPassed = (name) => calls.every(({ passed }) => passed?.includes(name));
  const lost = [...wanted].filter(([name, types]) => !used.has(name) && !onlyChooses(types));
  const added = [...used].filter(
    ([name, types]) => !wanted.has(name) && !(onlyChooses(types) && isPassed(name)),
  );
  const differing = [...lost, ...added].map(([name]) => name);
  if (differing.length > 0) return `differs from the English in ${differing.join(', ')}`;
  const hasCount = (message) => /plural,.*#/s.test(message);
  const showsNumber = [...wanted].some(([name, types]) => types.has(TYPE.plural) && used.has(name));
  return hasCount(english) && !showsNumber ? 'leaves out the number' : undefined;
}

export function catalogueFaults(calls, catalogue) {
  const callsOf = new Map();
  for (const call of calls.filter(({ message }) => message !== undefined)) {
    callsOf.set(call.message, [...(callsOf.get(call.message) ?? []), call]);
  }
  const unused = Object.keys(catalogue).filter((english) => !callsOf.has(english));
  const faults = [...callsOf].flatMap(([english, its]) => {
    const translated = Object.hasOwn(catalogue, english) && catalogue[english];
    const fault = translated ? translationFault(english, translated, its) : 'is missing';
    return fault ? [`“${english}” ${fault}.`] : [];
  });
  return [...faults, ...unused.map((english) => `“${english}” is not used.`)];
}

/** A language's catalogues are merged, so one message cannot have two translations. */
export function clashes(catalogues) {
  const first = new Map();
  return [...catalogues].flatMap(([part, catalogue]) =>
    Object.entries(catalogue).flatMap(([english, translated]) => {
      if (!translated) return [];
      if (!first.has(english)) first.set(english, { part, translated });
      const earlier = first.get(english);
      if (earlier.translated === translated) return [];
      const fault =
        `“${english}” is “${earlier.translated}” in ${earlier.part} and “${translated}” in ${part}. ` +
        'Make them agree, or give one a context.';
      return [{ parts: [earlier.part, part], fault }];
    }),
  );
}
