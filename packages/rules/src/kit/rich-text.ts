/** A kit's rules as plain data. Nothing in it is markup: each string is shown as text. */
export type Block =
  | { readonly kind: 'heading'; readonly level: number; readonly content: readonly Inline[] }
  | { readonly kind: 'paragraph'; readonly content: readonly Inline[] }
  | { readonly kind: 'quote'; readonly blocks: readonly Block[] }
  /** `start` is the first number of a numbered list. */
  | {
      readonly kind: 'list';
      readonly start?: number;
      readonly items: readonly (readonly Block[])[];
    }
  /** The first row is the heading. */
  | { readonly kind: 'table'; readonly rows: readonly (readonly (readonly Inline[])[])[] }
  | { readonly kind: 'rule' };

export type Inline =
  | string
  | { readonly kind: 'break' }
  | {
      readonly kind: 'strong' | 'emphasis' | 'struck' | 'code';
      readonly content: readonly Inline[];
    }
  /** `href` is an `http:`, `https:` or `mailto:` address. */
  | { readonly kind: 'link'; readonly href: string; readonly content: readonly Inline[] }
  /** `text` is as the rules have it, and `dice` is what a tap rolls. */
  | { readonly kind: 'dice'; readonly text: string; readonly dice: string };
