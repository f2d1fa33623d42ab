import type { GameEvent } from './game.js';
import type { Rolled } from './notation.js';
import type { Options } from './options.js';
import type { Answer } from './prompts.js';
import { mapSealed, withWords } from './sealed-text.js';
import type { SeatId } from './seats.js';

/** The version of `Header` and `Entry`, as stored and exported. */
export const JOURNAL_FORMAT = 1;

/** Everything that is fixed when a game starts. */
export interface Setup {
  readonly options: Options;
  /** The players' seats; the GM's is implied by the game, or by `gm`. */
  readonly players: readonly SeatId[];
  /** The table has a GM, in a game where that is optional. */
  readonly gm?: true;
  /** The GM's secret preparation, such as a map. */
  readonly prepared?: object;
  /** For a game that `takesKit`. It is kept in the first entry, since a header is stored often. */
  readonly kit?: object;
}

export interface Header extends Omit<Setup, 'kit'> {
  readonly format: number;
  readonly game: string;
  readonly rulesVersion: number;
  readonly seedHash: string;
  readonly nonces: readonly string[];
}

/** Names a line of the story: `12.0` is the first line told in entry 12. */
export type LineId = string;

/** Makes a line a handout. The picture is kept beside the table, and named here by its SHA-256. */
export interface HandoutMark {
  readonly title?: string;
  readonly picture?: string;
}

/** All of a line that a person chose, and so all that withdrawing it erases. */
export interface Words {
  readonly text: string;
  /** The character who says it. */
  readonly as?: string;
  readonly handout?: HandoutMark;
}

/** What a seal is the hash of. */
export interface SaltedWords extends Words {
  readonly salt: string;
  /** What was typed into the prompt, where the game told it with more around it. */
  readonly typed?: string;
  /** A sealed text that is a picture's id. */
  readonly picture?: true;
}

/** A seat's own words: `story` through a prompt's text field, `table:narrated` otherwise. */
export interface LineEvent extends Words {
  readonly type: 'story' | 'table:narrated';
  readonly seat: SeatId;
}

/** It has all of the line's new words, since the earlier ones are erased. */
export interface CorrectionEvent extends Words {
  readonly type: 'table:corrected';
  readonly line: LineId;
}

export interface RollEvent extends Rolled {
  readonly type: 'table:rolled';
  readonly seat: SeatId;
  /** It was made earlier, in secret. */
  readonly revealed?: true;
}

/** Events that the engine itself adds, in every game. They are in none of a game's layers. */
export type TableEvent =
  | (LineEvent & { readonly type: 'story' })
  | (LineEvent & { readonly type: 'table:narrated' })
  | { readonly type: 'abandoned' }
  | CorrectionEvent
  | { readonly type: 'table:withdrawn'; readonly line: LineId; readonly by: 'author' | 'host' }
  | RollEvent
  | { readonly type: 'table:seated'; readonly seat: SeatId }
  | { readonly type: 'table:rolled-secretly'; readonly seat: SeatId };

/** An event, and the layer that it belongs to. */
export interface Addressed {
  readonly to: 'all' | 'vault' | SeatId;
  readonly event: GameEvent;
}

export type Draw = readonly [index: number, sides: number, face: number];

/** What causes an entry. */
export type Action =
  | { readonly type: 'start'; readonly kit?: object }
  | { readonly type: 'seat'; readonly seat: SeatId }
  | {
      readonly type: 'move';
      readonly seat: SeatId;
      readonly prompt: string;
      readonly answer: Answer;
      /** The character who says the answer's line. */
      readonly as?: string;
      /** What `Game.stockLine` made of the answer. */
      readonly stock?: number;
    }
  | { readonly type: 'concede'; readonly seat: SeatId }
  | { readonly type: 'abandon' }
  | ({ readonly type: 'narrate' } & Omit<LineEvent, 'type'>)
  | ({ readonly type: 'correct' } & Omit<CorrectionEvent, 'type'>)
  | { readonly type: 'withdraw'; readonly line: LineId; readonly by: 'author' | 'host' }
  | {
      readonly type: 'roll';
      readonly seat: SeatId;
      readonly notation: string;
      readonly label?: string;
      readonly secret?: true;
    };

/** One atomic step of a game. Entry 0 is the set-up; entry `n` is move `n`. */
export interface Entry {
  readonly n: number;
  readonly action: Action;
  /** Those of a free roll are numbered apart from the game's. */
  readonly draws: readonly Draw[];
  readonly events: readonly Addressed[];
  /** The indexes of those of `draws` that were rolled in the open. */
  readonly shown?: readonly number[];
  /** By their seals, which stand for them in the action and the events: see `record/seals.ts` and `sealed-text.ts`. */
  readonly words?: Readonly<Record<string, SaltedWords>>;
  /** It came after the end, so the fingerprint does not cover it. */
  readonly afterword?: true;
}

export function isTableEvent(event: GameEvent): event is TableEvent {
  return event.type === 'story' || event.type === 'abandoned' || event.type.startsWith('table:');
}

export function isLineEvent(event: GameEvent): event is LineEvent {
  return event.type === 'story' || event.type === 'table:narrated';
}

/** The line that an event corrects or withdraws, if it does. */
export function revisedLine(event: GameEvent): LineId | undefined {
  return isTableEvent(event) && 'line' in event ? event.line : undefined;
}

export function sealIn(event: GameEvent): string | undefined {
  return isTableEvent(event) && 'seal' in event ? String(event.seal) : undefined;
}

/** An entry's events with their words in place of their seals. Erased words are a `text` of `''`. */
export function unsealed({ events, words }: Pick<Entry, 'events' | 'words'>): readonly Addressed[] {
  return events.map((addressed) => {
    const seal = sealIn(addressed.event);
    if (seal === undefined) return withWords(addressed, words);
    const event = { ...without(addressed.event, ['seal']), ...wordsIn(words?.[seal]) };
    return { to: addressed.to, event };
  });
}

/** What a move's sealed fields brought to the table, as against texts that it only passed on. */
export function typedText({ action, words = {}, events }: Entry): string[] {
  if (action.type !== 'move') return [];
  const lines = events.map(({ event }) => sealIn(event));
  const typed = new Set<unknown>(Object.values(action.answer).flat());
  return Object.entries(words).flatMap(([seal, { text }]) =>
    typed.has(seal) && !lines.includes(seal) ? text : [],
  );
}

/** The pictures that an entry's events carry as sealed texts, and whom each reaches. */
export function picturesIn(
  entry: Pick<Entry, 'events' | 'words'>,
): { to: Addressed['to']; picture: string }[] {
  const found: { to: Addressed['to']; picture: string }[] = [];
  for (const { to, event } of entry.words ? unsealed(entry) : []) {
    mapSealed(event, (sealed) => {
      if (sealed.picture) found.push({ to, picture: sealed.text });
      return sealed;
    });
  }
  return found;
}

/** The words of the line or correction at `place` among an entry's events. */
export function wordsAt(entry: Pick<Entry, 'events' | 'words'>, place: number): Words {
  const event = unsealed(entry)[place]?.event;
  return wordsIn(event && isTableEvent(event) && 'text' in event ? event : undefined);
}

/** Only the words of something that has some. */
export function wordsIn({ text, as, handout }: Words = { text: '' }): Words {
  return { text, ...(as && { as }), ...(handout && { handout }) };
}

export function without<Value extends object>(value: Value, keys: readonly string[]): Value {
  const copy = { ...value };
  for (const key of keys) Reflect.deleteProperty(copy, key);
  return copy;
}

export function isRollEvent(event: GameEvent): event is RollEvent {
  return event.type === 'table:rolled';
}

/** How a roll is told. Of a secret one, the others learn only that it was made. */
export function rollEvents(seat: SeatId, rolled: Rolled): Addressed[] {
  const event: RollEvent = { type: 'table:rolled', seat, ...rolled };
  if (!rolled.secret) return [{ to: 'all', event }];
  const notice: TableEvent = { type: 'table:rolled-secretly', seat };
  return [
    { to: 'all', event: notice },
    { to: seat, event },
  ];
}

/** `index` counts only an entry's lines, since a count of its events could give a secret away. */
export function lineId(n: number, index: number): LineId {
  return `${n}.${index}`;
}

/** The number of the entry that told a line, or −1 for what is no line's id. */
export function entryOfLine(line: LineId): number {
  return /^\d{1,9}\.\d{1,9}$/.test(line) ? Number.parseInt(line, 10) : -1;
}
