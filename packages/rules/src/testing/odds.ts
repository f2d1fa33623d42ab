import odds from './odds.json';

/** Exact odds, worked out apart from the product. Some are written as fractions. */
export const exactOdds = odds;

export function fraction(written) {
  const [top, bottom = 1] = String(written).split('/').map(Number);
  return top / bottom;
}

/** Four and a half standard errors: a fair count misses by more about once in 150,000 seeds. */
export function expectFrequency(hits, trials, chance) {
  const allowed = 4.5 * Math.sqrt((chance * (1 - chance)) / trials);
  expect(Math.abs(hits / trials - chance)).toBeLessThanOrEqual(allowed);
}
