export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((one, other) => one - other);
  const at = (sorted.length - 1) * share;
  const [below = NaN, above = NaN] = [sorted[Math.floor(at)], sorted[Math.ceil(at)]];
  return below + (above - below) * (at % 1);
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

export function figure(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString('en');
}

/** The median, with the least and the most. */
export function spread(values: readonly number[]): string {
  const [least, middle, most] = [0, 0.5, 1].map((share) => figure(quantile(values, share)));
  return values.length > 1 ? `${middle} (${least} to ${most})` : `${middle}`;
}

/** Each value over the one that was measured beside it. */
export function ratios(values: readonly number[], others: readonly number[]): number[] {
  return others.map((other, round) => (values[round] ?? NaN) / other);
}
