import { formatOf, isolated } from '@tiny-tables/rules/engine/messages';
import type { ComponentChild, ComponentChildren } from 'preact';

type Tag = (words: ComponentChildren) => ComponentChild;

/** A whole message with elements in it: `rich('Read <a>the rules</a>.', { a: (words) => … })`. */
export function rich(
  message: string,
  args: Readonly<Record<string, Tag | string | number | boolean | object>>,
): ComponentChildren {
  const values = Object.entries(args).map(
    ([name, value]) => [name, typeof value === 'string' ? isolated(value) : value] as const,
  );
  return formatOf(message).format<ComponentChild>(Object.fromEntries(values));
}
