import { language } from '../engine/index.js';

/**
 * Makes a piece of wording once for each language, where it is needed at every move. Nothing is ever
 * forgotten, so the arguments must come from a small set, and never from what people type.
 */
export function perLanguage<Key extends readonly (string | number | boolean)[], Made>(
  make: (...key: Key) => Made,
): (...key: Key) => Made {
  type Node = { made?: Made; readonly next: Map<unknown, Node> };
  const root: Node = { next: new Map() };
  const below = ({ next }: Node, part: unknown): Node => {
    let node = next.get(part);
    if (!node) next.set(part, (node = { next: new Map() }));
    return node;
  };
  return (...key) => (key.reduce(below, below(root, language())).made ??= make(...key));
}

/** Remembers what `make` gave for an object, in each language, for as long as the object lives. */
export function remembered<Key extends object, Made>(make: (key: Key) => Made): (key: Key) => Made {
  const known = new WeakMap<Key, Map<string, Made>>();
  return (key) => {
    const byLanguage = known.get(key) ?? new Map<string, Made>();
    const found = byLanguage.get(language());
    if (found) return found;
    const made = make(key);
    known.set(key, byLanguage.set(language(), made));
    return made;
  };
}
