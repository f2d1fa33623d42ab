import { msg } from './messages.js';
import { must } from './refusal.js';
import type { TextKind } from './text.js';

export interface Option {
  readonly value: string;
  readonly label: string;
  readonly detail?: string;
  /** Why it cannot be chosen now. Choosing it anyway is refused with this sentence. */
  readonly disabled?: string;
}

interface Labelled {
  readonly name: string;
  readonly label: string;
}

interface Listed extends Labelled {
  readonly options: readonly Option[];
  /** The refusal for a value that is not listed, such as "You do not hold that card." */
  readonly unlisted?: string;
  /** The options, or the choice among them, are this seat's secret: never read them out unasked. */
  readonly secret?: boolean;
}

export interface ChoiceField extends Listed {
  readonly type: 'choice';
  /** The chosen value is sealed, as a text field's can be. */
  readonly sealed?: boolean;
  readonly initial?: string;
}

export interface ChoicesField extends Listed {
  readonly type: 'choices';
  readonly min: number;
  readonly max: number;
  readonly initial?: readonly string[];
}

export interface NumberField extends Labelled {
  readonly type: 'number';
  readonly min: number;
  readonly max: number;
  readonly initial?: number;
}

/** Optional unless `required`: what can be typed can mostly be said aloud, or left as `initial`. */
export interface TextField extends Labelled {
  readonly type: 'text';
  /** How long it may be. `line` is a line of the story, typed in the box to speak in; the default is as long. */
  readonly kind?: TextKind;
  readonly initial?: string;
  /** A blank answer is refused. */
  readonly required?: boolean;
  /** What is typed is this seat's secret, and no line of the story. */
  readonly secret?: boolean;
  /** The rules get it from `Move.sealed`, and the game's file has it only if it is revealed. */
  readonly sealed?: boolean;
  /** It is a list of at most so many lines, each of them as long as `kind` allows. */
  readonly lines?: number;
  /** A blank answer stays blank, and only a field that is left out takes `initial`. */
  readonly clearable?: true;
  /** What "Suggest" offers, in turn. */
  readonly suggestions?: readonly string[];
}

/** The id of one of too many things to list. The game's `objection` checks it, and its page fills it in. */
export interface RefField extends Labelled {
  readonly type: 'ref';
  readonly initial?: string;
  /** A few ids that would do, for random play. */
  readonly examples?: readonly string[];
}

/** The id of an uploaded picture, or `''`. The rules get it from `Move.sealed`. */
export interface PictureField extends Labelled {
  readonly type: 'picture';
  readonly initial?: string;
}

export type Field = ChoiceField | ChoicesField | NumberField | TextField | RefField | PictureField;

export function textKind({ kind = 'line' }: TextField): TextKind {
  return kind;
}

export function isSealed(field: Field): boolean {
  return field.type === 'picture' || ('sealed' in field && field.sealed === true);
}

/** Whether it takes a line of the story. */
export function isProse(field: Field): field is TextField {
  if (field.type !== 'text' || field.kind !== 'line') return false;
  return !field.secret && !field.sealed && field.lines === undefined;
}

export type PromptSort =
  /** The table waits for it. */
  | 'awaited'
  /** The seat has handed it to the bot, which will answer it unless the seat does. */
  | 'delegated'
  /** The seat may make this move, or not. */
  | 'offered'
  /** A GM's power to overrule the dice. */
  | 'ruling'
  /** It changes nothing but the story, so neither a hint nor the turn timer answers it. */
  | 'story'
  /** A chance to speak, which speaking answers. It has a button only if it has `submitBlank`. */
  | 'speech';

/** One thing that a seat may do now. It describes the form and is what an answer is checked against. */
export interface Prompt {
  /** Names this one decision, as `kind:when`, so that a late answer to an earlier one is stale. */
  readonly id: string;
  /** A seat has at most one prompt of a kind at a time. */
  readonly kind: string;
  /** What is being decided. */
  readonly title: string;
  /** What follows from it. */
  readonly help?: string;
  /** The words on the button. */
  readonly submit: string;
  /** The button's words while every text field is empty, such as "I told it aloud". */
  readonly submitBlank?: string;
  readonly fields: readonly Field[];
  /** It is `awaited` if this and `optional` are both left out. */
  readonly sort?: PromptSort;
  /** The table does not wait for it. `prompt` sets it from `sort`, and takes it alone for `offered`. */
  readonly optional?: boolean;
  /** A game does not know who hosts, so the server keeps this from every seat but the host's. */
  readonly hostOnly?: true;
  /** No pause, mute or limit stops it. It is for a move that ends the game. */
  readonly always?: true;
}

export type Value = string | number | readonly string[];

/** A value for each field, by name. A field that is left out takes its `initial`. */
export type Answer = Readonly<Record<string, Value>>;

/** Builds a prompt whose id is `kind:when`. */
export function prompt(
  kind: string,
  when: string | number,
  form: Omit<Prompt, 'id' | 'kind' | 'fields'> & { readonly fields?: readonly Field[] },
): Prompt {
  const made = { id: `${kind}:${when}`, kind, fields: [], ...form };
  const sort = form.sort ?? (form.optional ? 'offered' : undefined);
  return sort ? withSort(made, sort) : made;
}

/** The same prompt as another sort. */
export function withSort(each: Prompt, sort: PromptSort): Prompt {
  // V8 would give each prompt a hidden class of its own, if keys were added after a spread.
  return Object.assign({}, each, { sort, optional: sort !== 'awaited' && sort !== 'delegated' });
}

/** The table waits for the person, who is called back for it if they are away. */
export function isDue({ sort, optional }: Prompt): boolean {
  return !optional && sort !== 'delegated';
}

/** The `submitBlank` of a prompt that asks only for words. */
export const TOLD_ALOUD = msg('I told it aloud');

/** A line of the story, answered as `line`. */
export function lineField(label: string, suggestions: readonly string[] = []): TextField {
  return {
    type: 'text',
    name: 'line',
    kind: 'line',
    label,
    ...(suggestions.length > 0 && { suggestions }),
  };
}

export function hasProse({ fields }: Prompt, answer: Answer): boolean {
  return fields.some((field) => isProse(field) && answer[field.name]);
}

/** A bot's answer as it is given for a person, under whose name it must write nothing. */
export function withoutProse({ fields }: Prompt, answer: Answer): Answer {
  const blanks = fields
    .filter((field) => field.type === 'text' && !field.required)
    .map(({ name }) => [name, ''] as const);
  return { ...answer, ...Object.fromEntries(blanks) };
}

export function kindOf(promptId: string): string {
  return promptId.split(':', 1).join('');
}

/** A prompt's id without its `:~` ending, which a game changes when others' moves change the fields of one decision. */
export function decisionIn(id: string): string {
  return id.replace(/:~.*/, '');
}

export function isAwaited(prompts: readonly Prompt[]): boolean {
  return prompts.some((each) => !each.optional);
}

/** The prompt that the table is waiting for, given that `isAwaited`. */
export function awaitedPrompt(prompts: readonly Prompt[]): Prompt {
  return must(
    prompts.find((each) => !each.optional),
    'an awaited prompt',
  );
}

/** The values of a field that can be chosen now. */
export function enabled(field: ChoiceField | ChoicesField): string[] {
  return field.options.filter((option) => !option.disabled).map((option) => option.value);
}
