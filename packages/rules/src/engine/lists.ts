/** The same items, starting from index `first` and going round. `first` may be past the end. */
export function rotated<T>(items: readonly T[], first: number): T[] {
  const start = first % items.length;
  return [...items.slice(start), ...items.slice(0, start)];
}

export function total<T>(items: readonly T[], amount: (item: T) => number): number {
  return items.reduce((sum, item) => sum + amount(item), 0);
}
