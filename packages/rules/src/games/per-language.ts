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
