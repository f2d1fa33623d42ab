/** An adventure is the GM's script. The engine never stores one: what is played arrives as answers. */
import type { SeenBySeat, Shape } from './game.js';
import { t } from './messages.js';
import type { Options } from './options.js';
import { type Answer, enabled, type Field, type Prompt, type Value } from './prompts.js';
import type { TextKind } from './text.js';
import { withFullStop } from './words.js';

export interface Handout {
  readonly title?: string;
  readonly text?: string;
  /** A `data:` URL in a file. At a table, the id under which the server keeps the picture. */
  readonly picture?: string;
  readonly notes?: string;
}

/** What the adventures of every game have. Whatever is empty is left out. */
export interface Adventure {
  readonly format: 1;
  readonly game: string;
  readonly title: string;
  /** A sentence that gives nothing away, for those who are choosing. */
  readonly blurb?: string;
  readonly opening?: string;
  readonly notes?: string;
  readonly endings?: { readonly won?: string; readonly lost?: string; readonly notes?: string };
  readonly handouts?: readonly Handout[];
}

export interface Named {
  readonly value: string;
  readonly label: string;
}

/** One key of an adventure file. The reader checks against it, and the editor draws a form from it. */
export type AdventureKey = {
  readonly key: string;
  readonly label: string;
  readonly help?: string;
  readonly required?: true;
} & (
  | { readonly type: 'text'; readonly kind: TextKind }
  | { readonly type: 'number'; readonly min: number; readonly max: number }
  | { readonly type: 'flag' }
  | { readonly type: 'picture' }
  /** `blank` says what leaving it out means. A file may give an option's value or its label. */
  | { readonly type: 'choice'; readonly options: readonly Named[]; readonly blank?: string }
  /** A list, with repeats, of `options` and of the names in the adventure's own list `from`. */
  | {
      readonly type: 'picks';
      readonly options: readonly Named[];
      readonly from: string;
      readonly most: number;
    }
  /** A value with a reader of its own, which gives the canonical form or throws a `Refusal`. */
  | { readonly type: 'map' | 'cell'; parse(input: unknown): object | string }
  | { readonly type: 'group'; readonly keys: readonly AdventureKey[] }
  | {
      readonly type: 'list';
      /** What one of its items is called: "Scene". */
      readonly item: string;
      readonly most: number;
      readonly keys: readonly AdventureKey[];
    }
);

/** What a game's script has for one prompt. Whatever it leaves `undefined` is not scripted. */
export interface Scripted {
  readonly answer: Readonly<Record<string, Value | undefined>>;
  /** The notes that bear on this moment. */
  readonly notes?: readonly (string | undefined)[];
  /** Labels for options, by value, where the adventure knows a name that the game does not yet. */
  readonly labels?: Readonly<Record<string, string>>;
}

/** How a game takes adventures. */
export interface AdventureFormat<S extends Shape = Shape, A extends Adventure = Adventure> {
  /** Every key but `format` and `game`, in the order of the canonical file. */
  readonly keys: readonly AdventureKey[];
  /** The keys of a starting file, for someone to write over. */
  readonly starter: object;
  /** What is wrong with an adventure whose values are each legal. */
  problem?(adventure: A): string | undefined;
  /** The table options that it cannot be played without. */
  options(adventure: A): Options;
  /**
   * The part that changes the rules, with no prose in it, as the game's `prepared.parse` takes it.
   * `brought` is what the GM prepared besides.
   */
  prepared?(adventure: A, brought: object | undefined): object;
  script(adventure: A, seen: SeenBySeat<S>, prompt: Prompt): Scripted | undefined;
  /** A seat's closing words in a finished game, where no prompt asked for them. */
  epilogue?(adventure: A, seen: SeenBySeat<S>): string | undefined;
}

/** What an adventure puts in one of a seat's present prompts. */
export interface Cue {
  readonly prompt: string;
  /** Only the fields that it fills. */
  readonly answer: Answer;
  /** For the GM's eyes alone. */
  readonly notes: readonly string[];
  /** What the adventure calls some of the prompt's options, by value. */
  readonly labels?: Readonly<Record<string, string>>;
}

/** A script may name what this table does not offer, such as a difficulty of 8 under a d6. */
function fits(field: Field, value: Value): boolean {
  return field.type === 'choice' ? enabled(field).includes(String(value)) : value !== '';
}

export function cueFor<S extends Shape>(
  format: AdventureFormat<S> | undefined,
  adventure: Adventure | undefined,
  seen: SeenBySeat<S>,
  prompt: Prompt,
): Cue | undefined {
  const scripted = adventure && format?.script(adventure, seen, prompt);
  if (!scripted) return undefined;
  const filled = prompt.fields.flatMap((field): [string, Value][] => {
    const value = scripted.answer[field.name];
    return value !== undefined && fits(field, value) ? [[field.name, value]] : [];
  });
  const notes = (scripted.notes ?? []).filter((note) => note !== undefined);
  const { labels } = scripted;
  if (filled.length === 0 && notes.length === 0 && !labels) return undefined;
  return {
    prompt: prompt.id,
    answer: Object.fromEntries(filled),
    notes,
    ...(labels && { labels }),
  };
}

/** Several pieces of prose that are told as one line. */
export function paragraphs(...pieces: readonly (string | undefined)[]): string {
  return pieces.filter(Boolean).join('\n\n');
}

/** A text about something with a name, which is told too unless the text says it. */
export function introduction({ name, text = '' }: { name?: string; text?: string }): string {
  if (!name || text.toLowerCase().includes(name.toLowerCase())) return text;
  return text ? name + t('after a name^: ') + text : withFullStop(name);
}
