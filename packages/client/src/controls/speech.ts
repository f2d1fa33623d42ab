// The box to speak in, from the first letter to the stored line: what it holds, what it is for, and
// where its words go. `SpeakBox.tsx` only draws it.
import { type Signal, signal } from '@preact/signals';
import { t } from '@tiny-tables/rules/engine/messages';
import { isProse, type TextField } from '@tiny-tables/rules/engine/prompts';
import { Refusal } from '@tiny-tables/rules/engine/refusal';
import type { Answer, Cue, Prompt, Table } from '@tiny-tables/sdk';
import { EPILOGUE } from '@tiny-tables/sdk/protocol/constants';
import type { Revealed } from '../connection/held-results.js';
import { keptWords } from '../connection/kept-words.js';
import { asTyped, carryOut, isCommand, readWords } from '../connection/line-commands.js';
import { TypedLine } from '../connection/typed-line.js';
import type { GameClient } from '../stage/contract.js';
import type { Confirmation } from '../ui/Action.js';
import { withSuggestion } from './suggestions.js';

/** The field of a prompt that is typed in the box to speak in, and not in the prompt's form. */
export function lineFieldOf({ fields }: Prompt): TextField | undefined {
  return fields.find(isProse);
}

interface Unsent {
  readonly text: string;
  /** The character to speak as. It stays from one line to the next. */
  readonly as?: string;
  /** The id of the prompt that the box was asking about when these words were begun. */
  readonly begunFor?: string;
  /** The latest prompts whose scripted lines have been sent, changed or deleted. */
  readonly usedCues?: readonly string[];
}

/** What the box needs of the prompts' forms. */
interface Forms {
  readonly client: GameClient | undefined;
  readonly sending: Signal<readonly string[]>;
  openPrompt(prompts: readonly Prompt[]): Prompt | undefined;
  cueFor(promptId: string | undefined): Cue | undefined;
  answer(prompt: Prompt): Answer;
  submit(prompt: Prompt): void;
}

/** What is asked before going on to a rematch with words in the box. */
export function unsaidWarning(): Confirmation {
  return {
    question: t('Leave without saying your line?'),
    detail: t('The words in your box have not been sent.'),
    yes: t('Go to the rematch'),
  };
}

const CUES_REMEMBERED = 10;

/** How the server refuses an answer to a prompt that has gone. */
const TOO_LATE = ['stale', 'not-your-turn', 'ended'];

function chanceToSpeak(prompts: readonly Prompt[]): Prompt | undefined {
  return prompts.find(({ sort }) => sort === 'speech');
}

/** A form that the person opened in order to say something. Any other is a move, for its button. */
function isSentByEnter({ sort, fields }: Prompt): boolean {
  return sort === 'story' || (sort === 'offered' && fields.length === 1);
}

export function unsentSpeech(table: Table): Signal<Unsent> {
  const former = { name: `speech:${table.info.seedHash}:${table.seat}` };
  return keptWords<Unsent>(table, 'speech', { text: '' }, former);
}

export class Speech {
  readonly box: TypedLine<Unsent>;
  /** The ids of the prompts that were on offer when this seat last spoke. */
  readonly spokeDuring = signal<readonly string[]>([]);
  /** The scripted line that was on offer when a suggestion was last asked for. */
  readonly #suggestedBeside = signal<string | undefined>(undefined);

  constructor(
    private readonly table: Table,
    private readonly feed: { readonly revealed: Revealed },
    private readonly forms: Forms,
  ) {
    this.box = new TypedLine(unsentSpeech(table));
  }

  // What the box shows

  /** The prompt whose form is open, if it has a line; or else a chance to speak. */
  get asking(): Prompt | undefined {
    const { prompts } = this.feed.revealed;
    const open = this.forms.openPrompt(prompts);
    return open && lineFieldOf(open) ? open : chanceToSpeak(prompts);
  }

  /** What the box is for just now, where that is more than free speech. */
  get purpose(): string | undefined {
    const { asking } = this;
    if (asking) return asking.sort === 'speech' ? asking.title : lineFieldOf(asking)?.label;
    const { prompts, outcome } = this.feed.revealed;
    const { begunFor } = this.box.unsent.value;
    const missed = this.#own && begunFor && !prompts.some(({ id }) => id === begunFor);
    if (missed) return t('The game has moved on, but you can still say it');
    if (!outcome) return undefined;
    return this.table.seat === 'gm'
      ? t('Your epilogue: what becomes of the world?')
      : t('Your epilogue: what becomes of you?');
  }

  /** What the adventure has for the box just now: a prompt's line, or the ending. */
  get script(): { readonly prompt: string; readonly text: string } | undefined {
    const { asking } = this;
    const cue = this.forms.cueFor(asking?.id ?? (this.feed.revealed.outcome && EPILOGUE));
    const text = cue?.answer[(asking && lineFieldOf(asking)?.name) ?? 'line'];
    return cue && typeof text === 'string'
      ? { prompt: cue.prompt, text: asTyped(text) }
      : undefined;
  }

  /** The person's own words or, while there are none, a scripted line that has not been used. */
  get text(): string {
    const { text, usedCues } = this.box.unsent.value;
    const { script } = this;
    if (text || !script || usedCues?.includes(script.prompt)) return text;
    // The ending outlasts its telling, and would be offered again on another device.
    return script.prompt === EPILOGUE && this.#hasToldEpilogue() ? '' : script.text;
  }

  get as(): string | undefined {
    return this.box.unsent.value.as;
  }

  /** The words that a prompt's button would take with it. It leaves a command in the box. */
  get line(): string {
    const typed = this.#own ? this.box.fresh : this.text;
    return isCommand(typed) || typed.trim() === '' ? '' : typed;
  }

  /** The script's line, and then the prompt's own suggestions or those of them that are `fitting`. */
  suggestions(fitting?: readonly string[]): string[] {
    const { asking, script } = this;
    const { initial, suggestions = [] } = (asking && lineFieldOf(asking)) ?? {};
    const offered = fitting ?? [initial ?? [], suggestions].flat();
    return [script?.text ?? [], offered].flat().filter(Boolean);
  }

  /** Beside a script that has filled the box by itself, another line is of no use. */
  maySuggest(fitting?: readonly string[]): boolean {
    const script = this.script?.text;
    const isPrefilled = this.text === script && this.#suggestedBeside.value !== script;
    return !isPrefilled && this.suggestions(fitting).length > 0;
  }

  // Typing

  write(text: string): void {
    this.#touch();
    const begunFor = this.#own ? this.box.unsent.peek().begunFor : this.asking?.id;
    this.box.update({ begunFor: text ? begunFor : undefined });
    this.box.write(text);
    // A secret roll or a whisper is not given away while it is being typed.
    this.table.showTyping(this.line !== '');
  }

  suggest(fitting?: readonly string[]): void {
    this.#suggestedBeside.value = this.script?.text;
    this.write(withSuggestion(this.text, this.suggestions(fitting), this.suggestions()));
  }

  speakAs(as: string | undefined): void {
    this.box.update({ as });
  }

  // Sending

  /** Enter carries out a command, or puts the words in the story now. It never moves the game on. */
  async enter(): Promise<void> {
    const { asking, as, forms, table } = this;
    if (asking && isSentByEnter(asking) && this.line && !forms.sending.peek().includes(asking.id)) {
      return forms.submit(asking);
    }
    this.#touch();
    table.showTyping(false);
    await this.box.enter(async (line) => {
      if (line.kind === 'words') return void (await this.#say(line.text, as));
      const receipt = await carryOut(table, line, forms.client);
      // A roll shows in the caption.
      return line.kind === 'whisper' ? receipt : undefined;
    });
    this.#endLine();
  }

  /** A prompt's button makes its move, with the words in the box if it has a line. */
  async move(prompt: Prompt, answer: Answer): Promise<void> {
    const { table, as } = this;
    const field = lineFieldOf(prompt);
    // A chance that can also be taken aloud is worth something, and this move may end it.
    const endsChance = chanceToSpeak(table.prompts)?.submitBlank !== undefined;
    if (!field && !(endsChance && this.line)) return table.move(prompt.id, answer);

    this.#touch();
    table.showTyping(false);
    const typed = this.line;
    await this.box.take(typed, () => {
      const text = readWords(typed);
      if (!field) return this.#say(text, as);
      return table.move(prompt.id, { ...answer, [field.name]: text }, text ? { as } : {});
    });
    this.#endLine();
    if (!field) await table.move(prompt.id, answer);
  }

  /** Speaking takes whichever chance to speak is open at that moment, whenever the line was begun. */
  async #say(text: string, as: string | undefined): Promise<void> {
    if (!(await this.#takeChance(text, as))) await this.table.narrate(text, { as });
    this.spokeDuring.value = this.table.prompts.map(({ id }) => id);
  }

  async #takeChance(text: string, as: string | undefined): Promise<boolean> {
    const chance = chanceToSpeak(this.table.prompts);
    const field = chance && lineFieldOf(chance);
    if (!field) return false;
    try {
      await this.table.move(chance.id, { [field.name]: text }, { as });
      return true;
    } catch (error) {
      if (error instanceof Refusal && TOO_LATE.includes(error.code)) return false;
      throw error;
    }
  }

  get #own(): string {
    return this.box.unsent.value.text;
  }

  /** A scripted line that is touched becomes the person's own, and is not put in the box again. */
  #touch(): void {
    const { text, script } = this;
    if (!script || !text.includes(script.text)) return;
    const { usedCues = [] } = this.box.unsent.peek();
    const used = [...new Set([...usedCues, script.prompt])].slice(-CUES_REMEMBERED);
    this.box.update({ text, usedCues: used });
  }

  #endLine(): void {
    if (!this.box.feedback.peek().problem) this.box.update({ begunFor: undefined });
  }

  #hasToldEpilogue(): boolean {
    const { log, seat } = this.table;
    return log.some(({ told }) => told.some(({ by, afterword }) => afterword && by === seat));
  }
}
