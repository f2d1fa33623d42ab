// A saved roll may name a counter on the roller's sheet wherever it could have a number.

export interface NamedValue {
  readonly label: string;
  readonly value: number;
}

const OPERATORS = '-–−+*/×÷=≥≤(＋－＊（＝';

/** A pattern for any of the labels as a whole name, the longest first. */
export function anyLabel(labels: readonly string[]): string {
  const names = labels
    .filter((label) => /\p{L}|\p{Extended_Pictographic}/u.test(label))
    .sort((a, b) => b.length - a.length)
    .map((label) => label.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&'));
  return names.length > 0 ? `(?:${names.join('|')})(?![\\p{Script=Latin}\\d])` : '(?!)';
}

/** `2d6+Nerve` becomes `2d6+2`, and `(Nerve)d6` becomes `2d6`. Labels and other names stay. */
export function withCounters(dice: string, counters: readonly NamedValue[]): string {
  const name = anyLabel(counters.map(({ label }) => label));
  const label = '[#＃].*|\\[[^[\\]]*\\]';
  const pattern = `${label}|\\((${name})\\)(?= ?d[\\d%f])|(?<=(?:^|[${OPERATORS}]) {0,3})(${name})`;
  return dice.replace(new RegExp(pattern, 'giu'), (found, pool?: string, term?: string) => {
    const named = (pool ?? term)?.toLowerCase();
    return String(counters.find((each) => each.label.toLowerCase() === named)?.value ?? found);
  });
}

/** A saved roll with a likely number for each counter, to check it before anyone has a sheet. */
export function withAnyValues(dice: string, labels: readonly string[]): string {
  return withCounters(
    dice,
    labels.map((label) => ({ label, value: 2 })),
  );
}
