import { t } from '../messages.js';
import { refuse } from './roll.js';

const FULL_WIDTH_OFFSET = 0xfee0;

/** Plain lower-case forms, each in the place of its original, so that a label can be cut from that. */
function fold(typed: string): string {
  return typed
    .replace(/[\uff01-\uff5e]/g, (wide) =>
      String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET),
    )
    .replace(/[A-Z]/g, (capital) => capital.toLowerCase())
    .replace(/[\u2010-\u2015\u2212\u30fc\ufe58\ufe63]/g, '-')
    .replace(/[\s\u200b-\u200f\u2060]/g, ' ');
}

/** Reads a roll from left to right, whatever its letter case, width and spacing. */
export class Scanner {
  readonly #folded: string;
  /** Where the last part that was taken ends. */
  at = 0;

  constructor(readonly typed: string) {
    this.#folded = fold(typed);
  }

  /** Where the next part begins, after any spaces. */
  get next(): number {
    return this.#folded.length - this.rest.length;
  }

  /** What has been taken, folded. */
  get taken(): string {
    return this.#folded.slice(0, this.at);
  }

  /** What is left, folded, from the next part on. */
  get rest(): string {
    return this.#folded.slice(this.at).trimStart();
  }

  /** Moves past the next part if it matches `pattern`, which begins with `^`. */
  take(pattern: RegExp): RegExpExecArray | undefined {
    const found = pattern.exec(this.rest) ?? undefined;
    if (found) this.at = this.next + found[0].length;
    return found;
  }

  /** What has been taken since `from`, as it was typed. */
  since(from: number): string {
    return this.typed.slice(from, this.at).trim();
  }

  /** Refuses the roll, and names the part at `from`. */
  unreadable(from = this.next): never {
    const [part] = /^\S{1,30}/u.exec(this.typed.slice(from)) ?? [];
    if (!part) refuse(t('Something is missing after “{roll}”.', { roll: this.since(0) }));
    refuse(
      t(
        '“{part}” cannot be read as part of a roll. Write one like 2d6+1 or 4d6dl1, and put # before a label.',
        { part },
      ),
    );
  }
}
