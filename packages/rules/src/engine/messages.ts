// Every sentence that a person reads is an ICU message, written in English where it is used. The
// English is also its key in each other language's catalogue.
import { IntlMessageFormat } from 'intl-messageformat';

export const ENGLISH = 'en';

/** Translations by their English. */
export type Catalogue = Readonly<Record<string, string>>;
export type Arguments = Readonly<Record<string, string | number | boolean>>;

interface Languages {
  /** The language of `inLanguage`, while that runs. */
  chosen: string | undefined;
  usual: () => string;
  readonly translations: Map<string, Map<string, string>>;
}

// A game package may import its own copy of this module, which must speak the same language.
const SHARED = Symbol.for('tiny-tables.languages');
const holder: typeof globalThis & { [SHARED]?: Languages } = globalThis;
const languages: Languages = (holder[SHARED] ??= {
  chosen: undefined,
  usual: () => ENGLISH,
  translations: new Map<string, Map<string, string>>(),
});

/** Parsed messages, by language and pattern. */
const formats = new Map<string, Map<string, IntlMessageFormat>>();

/** `verb^Pass` is "Pass" in English, and need not be translated like the noun. */
const CONTEXT = /^[a-z][a-z -]*\^/;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]|[\ud802\ud803\ud83a\ud83b]/;

/** The language that messages are being told in. */
export function language(): string {
  return languages.chosen ?? languages.usual();
}

/** Tells all of `run`'s messages in one language. That ends at its first `await`. */
export function inLanguage<Result>(tag: string, run: () => Result): Result {
  const before = languages.chosen;
  languages.chosen = tag;
  try {
    return run();
  } finally {
    languages.chosen = before;
  }
}

/** For a program with one reader, such as the page: the language outside any `inLanguage`. */
export function followLanguage(current: () => string): void {
  languages.usual = current;
}

export function addCatalogue(tag: string, catalogue: Catalogue): void {
  const known = languages.translations.get(tag) ?? new Map<string, string>();
  languages.translations.set(tag, known);
  for (const [english, translated] of Object.entries(catalogue)) {
    if (translated) known.set(english, translated);
  }
}

/** Keeps right-to-left letters from reordering the sentence around them. */
export function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

function patternOf(message: string, tag: string): string {
  const translated = languages.translations.get(tag)?.get(message);
  return translated ?? (message.includes('^') ? message.replace(CONTEXT, '') : message);
}

/** A message in the present language, parsed. */
export function formatOf(message: string): IntlMessageFormat {
  const tag = language();
  const pattern = patternOf(message, tag);
  let parsed = formats.get(tag);
  if (!parsed) formats.set(tag, (parsed = new Map<string, IntlMessageFormat>()));
  let format = parsed.get(pattern);
  if (!format) parsed.set(pattern, (format = new IntlMessageFormat(pattern, tag)));
  return format;
}

/**
 * Tells a message that `msg` marked. Without `args` it is plain text, not ICU, and text that no
 * catalogue has is told as it is.
 */
export function translate(message: string, args?: Arguments): string {
  if (!args) return patternOf(message, language());
  let values = args;
  for (const name in args) {
    const value = args[name];
    if (typeof value === 'string' && RIGHT_TO_LEFT.test(value))
      values = { ...values, [name]: isolated(value) };
  }
  return String(formatOf(message).format(values));
}

/** A message with no arguments, as each loaded language tells it. */
export function wordings(message: string): string[] {
  return [ENGLISH, ...languages.translations.keys()].map((tag) => patternOf(message, tag));
}

/** Tells a message, which must be written out in the call: `t('{name} rolls.', { name })`. */
export const t: (message: string, args?: Arguments) => string = translate;

/** Marks a message in data that is made before the reader's language is known. */
export function msg<const Message extends string>(message: Message): Message {
  return message;
}
