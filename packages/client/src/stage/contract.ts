import type { ReadonlySignal } from '@preact/signals';
import type {
  Answer,
  BySeat,
  Field,
  LogEntry,
  Names,
  Odds,
  Option,
  Outcome,
  Prompt,
  SeatId,
  Section,
  Seen,
  Shape,
  Told,
  Value,
} from '@tiny-tables/rules/engine/index';
import type { Table } from '@tiny-tables/sdk';
import type { ComponentChild } from 'preact';
import type { SceneFactory } from './scene.js';

/** One moment of a game as one viewer has it, live or in a replay. */
export interface Frame<S extends Shape = Shape> {
  readonly version: number;
  readonly view: Seen<S>;
  readonly names: Names;
  /** Empty for spectators and in replays. */
  readonly prompts: readonly Prompt[];
  readonly awaited: readonly SeatId[];
  readonly outcome?: Outcome;
  /** Every seat's own layer, in a replay with all secrets open. */
  readonly secrets?: BySeat<S['own']>;
}

export type ToldEvent<S extends Shape = Shape> = Told<S['openEvent'] | S['ownEvent']>;

/** Frames in order. `told` is what led to the frame: none after a jump, which is not animated. */
export interface Feed<S extends Shape = Shape> {
  readonly frame: Frame<S>;
  subscribe(listener: (frame: Frame<S>, told: readonly ToldEvent<S>[]) => void): () => void;
  /** The stage calls this once it has animated everything up to a move, so that words may tell it. */
  onShown(version: number): void;
  /** Fires `skip` when the stage should go straight to the newest frame. */
  readonly skips?: EventTarget;
}

/** What the plain stage shows of a game that has no browser code, besides its frame. */
export interface PlainTable {
  readonly seats: readonly SeatId[];
  readonly sections: readonly Section[];
  /** The latest dice are found in it. */
  readonly log: readonly LogEntry[];
}

/** Answers being put together. The form edits them, and the canvas shows them. */
export interface Drafts {
  /** What is chosen so far, initial values included. Reads a signal, so effects can follow it. */
  answer(prompt: Prompt): Answer;
  /** Whether an optional prompt's form is open. Setting one of its fields opens it. */
  isOpen(prompt: Prompt): boolean;
  set(prompt: Prompt, field: string, value: Value): void;
  /** Sends the draft, with `answer` on top of it. A refusal is shown beside the prompt's form. */
  submit(prompt: Prompt, answer?: Answer): void;
}

export interface PanelProps<S extends Shape = Shape> {
  readonly frame: Frame<S>;
  readonly drafts: Drafts;
}

export interface FieldsProps<S extends Shape = Shape> extends PanelProps<S> {
  readonly prompt: Prompt;
  readonly odds: readonly Odds[];
}

export interface PrepareProps {
  /** What the GM has brought so far, if anything. */
  readonly prepared: object | null;
  /** Rejects with the server's reason. `null` leaves it to the server. */
  readonly prepare: (prepared: object | null) => Promise<void>;
}

export interface OwnBoardProps<S extends Shape = Shape> {
  readonly feed: Feed<S>;
  /** Left out where nobody can move: a stream, a replay. */
  readonly table?: Table;
}

export interface MenuProps<S extends Shape = Shape> {
  readonly frame: Frame<S>;
  readonly table: Table;
}

/** What a game adds to the page. Without any of it, the game plays on native controls alone. */
export interface GameClient<S extends Shape = Shape> {
  describe(seen: Seen<S>, names: Names): Section[];
  /** The events that tell how a throw or a reveal came out. Words wait for the canvas to show them. */
  readonly results: readonly S['openEvent']['type'][];
  /** A dynamic import, so that the controls work before PixiJS arrives. */
  scene(): Promise<SceneFactory<S>>;
  /** In place of the bare `Stage`, for a game that lays controls of its own over its canvas. */
  Board?(props: OwnBoardProps<S>): ComponentChild;
  /** Whether the game's `Board` answers a prompt, which then has no form and no place under More. */
  answersItself?(prompt: Prompt): boolean;
  /** The counters of this seat's own sheet, which dice in the rules may name. */
  counters?(view: Seen<S>): readonly { readonly label: string; readonly value: number }[];
  /** Rolls for a seat in place of `table.roll`, in a game where anyone may roll in secret. */
  roll?(table: Table, dice: string, secret: boolean): Promise<void>;
  /** Buttons for the top of the table's menu, during the game and after it. */
  Menu?(props: MenuProps<S>): ComponentChild;
  /** The lists whose pieces the scene will `offer`, so that the form need not wait to be told. */
  readonly onStage?: (prompt: Prompt, field: Field) => boolean;
  /** A picture for an option of the native controls, such as a card's face. */
  optionArt?(frame: Frame<S>, prompt: Prompt, field: Field, option: Option): ComponentChild;
  /** The kinds of prompt whose pictures say enough, so that many options fit in a row. */
  readonly pictureOnly?: readonly string[];
  /** Whether `Fields` draws a prompt's fields (but the line of story), in place of the usual controls. */
  ownFields?(prompt: Prompt): boolean;
  Fields?(props: FieldsProps<S>): ComponentChild;
  /** While it is true, the story leaves out this seat's secrets, as when a GM previews a player's view. */
  readonly hidesSecrets?: ReadonlySignal<boolean>;
  /** The words on a prompt's button, where they should say what the answer will do. */
  submitLabel?(frame: Frame<S>, prompt: Prompt, answer: Answer): string | undefined;
  /** Those of a prompt's suggested lines that fit what has been chosen so far. */
  suggestions?(frame: Frame<S>, prompt: Prompt, answer: Answer): string[] | undefined;
  /** Shown above the prompt, for the little that must be seen unasked. */
  Notice?(props: PanelProps<S>): ComponentChild;
  /** More of the table in the DOM, at the top of the Summary: a card tracker, a list of paths. */
  Panel?(props: PanelProps<S>): ComponentChild;
  /** Shown in the lobby to the GM alone, to bring the game's secret preparation. */
  Prepare?(props: PrepareProps): ComponentChild;
}
