/**
 * How one piece of JSON becomes another. An object changes only the keys (or the indexes of a list)
 * that it names, each by a patch of its own. `[value]` replaces with the value, and a string,
 * number, boolean or null replaces with itself. `[start, count]` cuts items out of a list.
 */
export type Patch =
  | { readonly [key: string]: Patch }
  | readonly [unknown]
  | readonly [start: number, count: number]
  | string
  | number
  | boolean
  | null;

type Container = Readonly<Record<string, unknown>>;

function isContainer(value: unknown): value is Container {
  return typeof value === 'object' && value !== null;
}

function replacement(value: unknown): Patch {
  const plain =
    typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
  return plain || value === null ? value : [value];
}

/**
 * `undefined` if both say the same. What the two share is not looked into, so a small change is cheap.
 * Without `cuts`, a list that has got shorter is sent whole.
 */
export function diff(before: unknown, after: unknown, cuts = false): Patch | undefined {
  if (before === after) return undefined;
  if (!isContainer(before) || !isContainer(after)) return replacement(after);
  if (Array.isArray(before)) return Array.isArray(after) ? listDiff(before, after, cuts) : [after];
  return Array.isArray(after) ? [after] : objectDiff(before, after, cuts);
}

/** The cut that makes one list a shorter one, if a single cut does. */
function cutOf(before: readonly unknown[], after: readonly unknown[]): Patch | undefined {
  const count = before.length - after.length;
  let start = 0;
  while (start < after.length && before[start] === after[start]) start++;
  for (let at = start; at < after.length; at++) {
    if (before[at + count] !== after[at]) return undefined;
  }
  return [start, count];
}

function listDiff(
  before: readonly unknown[],
  after: readonly unknown[],
  cuts: boolean,
): Patch | undefined {
  if (after.length < before.length) return (cuts && cutOf(before, after)) || [after];
  if (before.length === 0) return after.length > 0 ? [after] : undefined;
  let patch: Record<number, Patch> | undefined;
  for (let at = 0; at < after.length; at++) {
    const change = diff(before[at], after[at], cuts);
    if (change !== undefined) (patch ??= {})[at] = change;
  }
  return patch;
}

function objectDiff(before: Container, after: Container, cuts: boolean): Patch | undefined {
  let patch: Record<string, Patch> | undefined;
  let kept = 0;
  for (const key in after) {
    const was = before[key];
    const known = was !== undefined || key in before;
    if (known) kept++;
    const change = known ? diff(was, after[key], cuts) : replacement(after[key]);
    if (change !== undefined) (patch ??= {})[key] = change;
  }
  return kept < Object.keys(before).length ? [after] : patch;
}

/** A new value, which shares with `before` all that has not changed. */
export function patched<Value>(before: Value | undefined, patch: Patch | undefined): Value {
  if (patch === undefined) return before as Value;
  if (Array.isArray(patch)) {
    if (patch.length === 1) return patch[0] as Value;
    return (before as unknown[]).toSpliced(Number(patch[0]), Number(patch[1])) as Value;
  }
  if (!isContainer(patch)) return patch as Value;
  const known = before as Container;
  const after = (Array.isArray(known) ? known.slice() : { ...known }) as Record<string, unknown>;
  for (const key in patch) after[key] = patched(known[key], patch[key]);
  return after as Value;
}
