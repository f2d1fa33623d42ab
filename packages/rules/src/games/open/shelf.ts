/**
 * Things by their ids, in short rows, so that changing one copies a row and not all of them. No list
 * ever gets shorter, so a change also makes a small patch.
 */
export type Shelf<Item> = readonly (readonly (Item | null)[])[];

const ROW = 32;

export function itemAt<Item>(shelf: Shelf<Item>, id: number): Item | undefined {
  return shelf[Math.floor(id / ROW)]?.[id % ROW] ?? undefined;
}

function withPlace<Item>(items: readonly Item[], place: number, item: Item, gap: Item): Item[] {
  const copy = items.slice();
  while (copy.length < place) copy.push(gap);
  copy[place] = item;
  return copy;
}

/** `null` takes the thing away. */
export function withItem<Item>(shelf: Shelf<Item>, id: number, item: Item | null): Shelf<Item> {
  const row = Math.floor(id / ROW);
  return withPlace(shelf, row, withPlace(shelf[row] ?? [], id % ROW, item, null), []);
}

/** In the order of their ids. */
export function itemsOn<Item>(shelf: Shelf<Item>): Item[] {
  return shelf.flatMap((row) => row.filter((item) => item !== null));
}
