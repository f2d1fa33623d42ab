import { inLanguage, translate } from './messages.js';

/** A sentence, or a way to tell one in whichever language is wanted. */
export type Wording = string | (() => string);

function tell(wording: Wording): string {
  return typeof wording === 'string' ? translate(wording) : wording();
}

/** A request that was turned down and changed nothing. `message` is a sentence for a person. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly #wording: Wording;

  constructor(
    readonly code: string,
    wording: Wording,
  ) {
    super(tell(wording));
    this.#wording = wording;
  }

  /** The message again, for a refusal that was made before its reader's language was known. */
  tellIn(language: string): string {
    return inLanguage(language, () => tell(this.#wording));
  }

  /** A game package may import its own copy of this class, whose refusals count too. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (Function.prototype[Symbol.hasInstance].call(this, value)) return true;
    return (
      this === Refusal && value instanceof Error && value.name === 'Refusal' && 'code' in value
    );
  }
}

/** For a value that the rules guarantee; its absence is a bug, not a bad move. */
export function must<T>(value: T | null | undefined, what: string): T {
  if (value === undefined || value === null) throw new Error(`Expected ${what}.`);
  return value;
}
