import { createContext } from 'preact';

/** What is not in the reader's language, for the `lang` attribute. */
export const Languages = createContext<{
  /** The table's, which its stock lines and adventure are in, and most of what people say. */
  readonly story?: string;
  /** That of the game's own words: English, if its package has no translation. */
  readonly game?: string;
}>({});
