/**
 * How one piece of JSON becomes another. An object changes only the keys (or the indexes of a list)
 * that it names, each by a patch of its own. `[value]` replaces with the value, and a string,
 * number, boolean or null replaces with itself.
 */
export type Patch =
  { readonly [key: string]: Patch } | readonly [unknown] | string | number | boolean | null;

type Container = Readonly<Record<string, unknown>>;

function isContainer(value: unknown): value is Container {
  return typeof value === 'object' && value !== null;
}

function replacement(value: unknown): Patch {
  const plain =
    typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
  return plain || value === null ? value : [value];
}

/** `undefined` if both say the same. What the two share is not looked into, so a small change is cheap. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (!isContainer(before) || !isContainer(after)) return replacement(after);
  if (Array.isArray(before) !== Array.isArray(after)) return [after];

  let patch: Record<string, Patch> | undefined;
  let kept = 0;
  for (const key in after) {
    const was = before[key];
    const known = was !== undefined || key in before;
    if (known) kept++;
    const change = known ? diff(was, after[key]) : replacement(after[key]);
    if (change !== undefined) (patch ??= {})[key] = change;
  }
  return kept < Object.keys(before).length ? [after] : patch;
}

/** A new value, which shares with `before` all that has not changed. */
export function patched<Value>(before: Value | undefined, patch: Patch | undefined): Value {
  if (patch === undefined) return before as Value;
  if (Array.isArray(patch)) return patch[0] as Value;
  if (!isContainer(patch)) return patch as Value;
  const known = before as Container;
  const changes = Object.entries(patch).map(([key, change]) => [key, patched(known[key], change)]);
  return Object.assign(Array.isArray(known) ? [] : {}, known, Object.fromEntries(changes)) as Value;
}
