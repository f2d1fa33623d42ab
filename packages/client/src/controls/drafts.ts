import { type Signal, signal } from '@preact/signals';
import { t } from '@tiny-tables/rules/engine/messages';
import { decisionIn, enabled, isDue, isProse, type Value } from '@tiny-tables/rules/engine/prompts';
import { Refusal } from '@tiny-tables/rules/engine/refusal';
import type { Answer, Cue, Field, Prompt, Table } from '@tiny-tables/sdk';
import { writeStored, readStored } from '../browser/storage.js';
import type { Revealed } from '../connection/held-results.js';
import { keptWords } from '../connection/kept-words.js';
import { readWords } from '../connection/line-commands.js';
import type { Drafts, GameClient } from '../stage/contract.js';
import { explain } from '../ui/attempts.js';
import { lineFieldOf, Speech } from './speech.js';

/** What stands in a field: what was chosen, if that is still allowed, or else its initial value. */
function valueOf(field: Field, chosen: Value | undefined): Value | undefined {
  switch (field.type) {
    case 'choice': {
      const allowed = enabled(field);
      const only = allowed.length === 1 ? allowed[0] : undefined;
      return allowed.find((value) => value === chosen) ?? field.initial ?? only;
    }
    case 'choices': {
      if (typeof chosen !== 'object') return field.initial ?? [];
      const allowed = enabled(field);
      return chosen.filter((value) => allowed.includes(value));
    }
    case 'number':
      return chosen ?? field.initial ?? field.min;
    case 'text':
    case 'ref':
    case 'picture':
      return chosen ?? field.initial ?? '';
  }
}

function without<Item>(record: Record<string, Item>, key: string): Record<string, Item> {
  return Object.fromEntries(Object.entries(record).filter(([each]) => each !== key));
}

/** The first field that still lacks what it needs. The line in the box to speak in is checked by the table. */
export function unanswered(prompt: Prompt, answer: Answer): Field | undefined {
  return prompt.fields.find((field) => {
    const value = answer[field.name];
    if (field.type === 'text') {
      return field.required && field !== lineFieldOf(prompt) && String(value ?? '').trim() === '';
    }
    const tooFew =
      field.type === 'choices' && typeof value === 'object' && value.length < field.min;
    return tooFew || value === undefined;
  });
}

/** A chance to speak is taken in the box, and needs a form only if it can also be taken aloud. */
export function hasForm({ sort, submitBlank }: Prompt): boolean {
  return sort !== 'speech' || submitBlank !== undefined;
}

function askFor(field: Field): string {
  const { label } = field;
  if (field.type === 'text') return t('{label}: write something first.', { label });
  return field.type === 'choices' && field.min > 1
    ? t('{label}: choose at least {min} first.', { label, min: field.min })
    : t('{label}: choose one first.', { label });
}

function storedAnswers(key: string): Signal<Record<string, Answer>> {
  const answers = signal(readStored<Record<string, Answer>>(key, {}, 'sessionStorage'));
  answers.subscribe((latest) => writeStored(key, latest, 'sessionStorage'));
  return answers;
}

/** Lines in the form itself, beyond the one in the box to speak in, take no commands either. */
function withWordsRead(prompt: Prompt, answer: Answer): Answer {
  const lines = prompt.fields
    .filter(isProse)
    .filter((field) => field !== lineFieldOf(prompt))
    .map(({ name }) => [name, readWords(String(answer[name]))] as const);
  return { ...answer, ...Object.fromEntries(lines) };
}

/** A sentence about a prompt, shown beside its form. */
interface PromptMessage {
  readonly prompt: Prompt;
  readonly text: string;
}

/** One seat's answers in the making. Choices outlast a reload, and typed words the tab. */
export class LiveDrafts implements Drafts {
  readonly speech: Speech;
  /** The prompt last opened, edited or refused, as a new object each time. */
  readonly touched = signal<{ readonly kind: string } | undefined>(undefined);
  /** The kind of the optional prompt whose form is open in place of the awaited one. */
  readonly opened = signal<string | undefined>(undefined);
  /** Whether a move has been made from this page. */
  readonly hasMoved = signal(false);
  /** The ids of the prompts whose answers are on their way. */
  readonly sending = signal<readonly string[]>([]);
  readonly refusal = signal<PromptMessage | undefined>(undefined);
  readonly hint = signal<PromptMessage | undefined>(undefined);
  /** What the adventure has for the present prompts, once that is known. */
  readonly cues = signal<readonly Cue[] | undefined>(undefined);

  /** By prompt id: a choice is for one decision. */
  readonly #chosen: Signal<Record<string, Answer>>;
  /** By kind of prompt: names are not lost because the game moved on. */
  readonly #typed: Signal<Record<string, Answer>>;

  constructor(
    private readonly table: Table,
    feed: { readonly revealed: Revealed },
    readonly client: GameClient | undefined,
  ) {
    const whose = `${table.info.seedHash}:${table.seat}`;
    this.speech = new Speech(table, feed, this);
    this.#chosen = storedAnswers(`chosen:${whose}`);
    this.#typed = keptWords(table, 'forms', {}, { name: `typed:${whose}` });
    this.#adoptStoredLines();
  }

  /** The prompts that the game's own board leaves to the controls. */
  offBoard(prompts: readonly Prompt[]): Prompt[] {
    return prompts.filter((prompt) => !this.client?.answersItself?.(prompt));
  }

  /** The one prompt whose form is showing. */
  openPrompt(prompts: readonly Prompt[]): Prompt | undefined {
    const offered = this.offBoard(prompts);
    return offered.find(({ kind }) => kind === this.opened.value) ?? offered.find(isDue);
  }

  /** The moves that wait under More: a GM's rulings, and all that is optional while a form is open. */
  tuckedAway(prompts: readonly Prompt[]): Prompt[] {
    const open = this.openPrompt(prompts);
    return this.offBoard(prompts)
      .filter((prompt) => prompt !== open && hasForm(prompt) && !isDue(prompt))
      .filter(({ sort }) => sort === 'ruling' || (open && sort !== 'delegated'));
  }

  /** Whether words have been typed in a prompt's form, and not sent. */
  hasWords({ id, kind }: Prompt): boolean {
    const typed = Object.values(this.#typed.value[kind] ?? {});
    return !this.sending.value.includes(id) && typed.some((words) => words !== '');
  }

  cueFor(promptId: string | undefined): Cue | undefined {
    return this.cues.value?.find(({ prompt }) => prompt === promptId);
  }

  /** A script's part in the story is read out, and is no form to fill in. */
  isRead({ id, sort }: Prompt): boolean {
    return sort === 'story' && this.cueFor(id) !== undefined;
  }

  /** The script lies under whatever the person has chosen or typed. */
  answer(prompt: Prompt): Answer {
    const scripted = without(this.cueFor(prompt.id)?.answer ?? {}, lineFieldOf(prompt)?.name ?? '');
    const given = {
      ...scripted,
      ...this.#chosen.value[decisionIn(prompt.id)],
      ...this.#typed.value[prompt.kind],
    };
    return Object.fromEntries(
      prompt.fields.flatMap((field) => {
        const value = valueOf(field, given[field.name]);
        return value === undefined ? [] : [[field.name, value]];
      }),
    );
  }

  isOpen({ kind }: Prompt): boolean {
    return this.opened.value === kind;
  }

  /** Opens an optional prompt's form, or none. What was chosen in the one that closes is forgotten. */
  open(prompt: Prompt | undefined): void {
    const closing = this.table.prompts.find(({ kind }) => kind === this.opened.peek());
    if (closing) this.#chosen.value = without(this.#chosen.peek(), decisionIn(closing.id));
    this.refusal.value = undefined;
    this.opened.value = prompt?.kind;
    if (prompt) this.touched.value = { kind: prompt.kind };
  }

  set(prompt: Prompt, name: string, value: Value): void {
    const { id, kind, fields } = prompt;
    const isText = fields.some((field) => field.name === name && field.type === 'text');
    const [answers, key] = isText ? [this.#typed, kind] : [this.#chosen, decisionIn(id)];
    answers.value = { ...answers.peek(), [key]: { ...answers.peek()[key], [name]: value } };
    this.refusal.value = undefined;
    this.#touch(prompt);
  }

  submit(prompt: Prompt, answer?: Answer): void {
    if (!this.sending.peek().includes(prompt.id)) void this.#submit(prompt, answer);
  }

  /** A picture is uploaded as it is chosen, and the answer holds only its id. */
  async setPicture(prompt: Prompt, name: string, url: string | undefined): Promise<void> {
    this.set(prompt, name, url ? await this.table.uploadPicture(url) : '');
  }

  /** Fills in the bot's choice, to be confirmed or changed. The words are left to the person. */
  async followHint(asked: Prompt): Promise<void> {
    try {
      let choice = await this.table.suggest();
      // A bot takes its chance to speak before it decides, but the hint is wanted for the decision.
      if (choice?.prompt.sort === 'speech') {
        choice = await this.table.suggest({ prompt: asked.id });
      }
      if (!choice) return;
      const {
        prompt,
        answer,
        reason = t('The bot would choose “{move}”.', { move: prompt.submit }),
      } = choice;
      for (const { name, type } of prompt.fields) {
        const value = answer[name];
        if (type !== 'text' && value !== undefined) this.set(prompt, name, value);
      }
      this.hint.value = { prompt, text: reason };
      this.#touch(prompt);
    } catch (error) {
      this.refusal.value = { prompt: asked, text: explain(error) };
    }
  }

  #touch(prompt: Prompt): void {
    this.opened.value = isDue(prompt) ? undefined : prompt.kind;
    this.touched.value = { kind: prompt.kind };
  }

  async #submit(prompt: Prompt, answer?: Answer): Promise<void> {
    this.sending.value = [...this.sending.peek(), prompt.id];
    this.refusal.value = undefined;
    try {
      const lacking = unanswered(prompt, { ...this.answer(prompt), ...answer });
      if (lacking) throw new Refusal('bad-answer', askFor(lacking));
      await this.#move(prompt, answer);
      this.hasMoved.value = true;
    } catch (error) {
      this.refusal.value = { prompt, text: explain(error) };
      this.#touch(prompt);
    }
    this.sending.value = this.sending.peek().filter((id) => id !== prompt.id);
  }

  async #move(prompt: Prompt, extra?: Answer): Promise<void> {
    const typed = JSON.stringify(this.#typed.peek()[prompt.kind]);
    await this.speech.move(prompt, withWordsRead(prompt, { ...this.answer(prompt), ...extra }));
    if (this.opened.peek() === prompt.kind) this.opened.value = undefined;
    this.#chosen.value = without(this.#chosen.peek(), decisionIn(prompt.id));
    const typedSince = JSON.stringify(this.#typed.peek()[prompt.kind]) !== typed;
    if (!typedSince) this.#typed.value = without(this.#typed.peek(), prompt.kind);
  }

  /** Version 0.1 kept an unsent line with each kind of prompt, and an upgrade reloads the page. */
  #adoptStoredLines(): void {
    const typed = Object.entries(this.#typed.peek());
    const lines = typed.flatMap(([, { line }]) => (typeof line === 'string' && line) || []);
    if (lines.length === 0) return;
    this.speech.box.write(lines.join('\n'));
    this.#typed.value = Object.fromEntries(
      typed.map(([kind, answer]) => [kind, without(answer, 'line')]),
    );
  }
}
