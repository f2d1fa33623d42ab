import type { AdventureFormat } from './adventure.js';
import type { Move } from './answers.js';
import type { Card } from './cards.js';
import type { Draw, Entry } from './journal.js';
import type { Rolled } from './notation.js';
import type { Options, TableOption } from './options.js';
import type { Answer, Prompt } from './prompts.js';
import type { Random } from './random.js';
import type { Names, SeatId, Viewer } from './seats.js';

export interface GameEvent {
  readonly type: string;
}

/**
 * The types of one game. State and events come in three layers: open to all, a seat's own, and a
 * vault for no one. All are plain JSON: `null` for nothing, never `undefined`.
 */
export interface Shape {
  readonly options: object;
  readonly open: object;
  readonly own: object;
  readonly vault: object;
  readonly openEvent: GameEvent;
  readonly ownEvent: GameEvent;
  readonly vaultEvent: GameEvent;
  /** Only for a game that `takesKit`. */
  readonly kit?: object;
}

/** The game as one viewer may know it. */
export interface Seen<S extends Shape = Shape> {
  readonly seat: Viewer;
  readonly open: S['open'];
  readonly own: S['own'] | null;
}

export interface SeenBySeat<S extends Shape = Shape> extends Seen<S> {
  readonly seat: SeatId;
  readonly own: S['own'];
}

/** What `decide` works with. Each event is evolved as it is emitted, so the layers are current. */
export interface Turn<S extends Shape = Shape> extends Random {
  readonly open: S['open'];
  readonly vault: S['vault'];
  own(seat: SeatId): S['own'];
  /** Rolls dice that everyone may see, which the plain stage shows: `rollMany(turn.openly, 3, 6)`. */
  readonly openly: Random;
  /** Everyone learns this. */
  emit(event: S['openEvent']): void;
  /** Only `seat` learns this. */
  tell(seat: SeatId, event: S['ownEvent']): void;
  /** No one learns this. */
  hide(event: S['vaultEvent']): void;
  /** Adds a seat's own words to the story, if there are any. Copy them nowhere else: they can be erased. */
  story(seat: SeatId, text: string): void;
  /** Rolls dice notation for a seat, told and shown as a free roll is. Check it with `rollObjection`. */
  rollDice(seat: SeatId, notation: string, how?: { label?: string; secret?: boolean }): Rolled;
  /** Shows everyone a roll that `rollDice` made in secret. */
  showRoll(seat: SeatId, rolled: Rolled): void;
}

export interface Outcome {
  /** What `simulate` counts it as. */
  readonly name: string;
  readonly winners: readonly SeatId[];
  readonly text: string;
}

/** A sentence of the log. A heading starts a battle, a scene or a chapter. */
export type Sentence = string | { readonly heading: string };

/**
 * An event's part in the story. Sentences are arithmetic unless a gist says otherwise: the log
 * folds those under one heading into a single line, made of the `text` of their gists.
 */
export interface Gist {
  /**
   * What came of it, as a clause with no full stop: "the alarm is raised". For a heading, the
   * chapter's name: "The rope bridge".
   */
  readonly text?: string;
  /** This heading's name is only a number, so the tale takes the opening words of its first line. */
  readonly unnamed?: true;
  /** A name for the present chapter, where it is known only after the heading. */
  readonly chapter?: string;
  /**
   * The subject of `text`, so that "Snag" and "Grub", who each "dies", can share a clause. It stands
   * first, unless the gist is made by `clause`, which suits any language.
   */
  readonly who?: string;
  /** `who` is no proper name, so it takes a capital at the start of a sentence. */
  readonly common?: true;
  /** `text` for several subjects: "die". */
  readonly plural?: string;
  /** This clause is a consequence, and stands after the others. */
  readonly aftermath?: true;
  /** The tale tells a run of lines that each have such a clause as one sentence, without them. */
  readonly minor?: true;
  /** This clause helps to follow the game in the log, and the tale leaves it out. */
  readonly logOnly?: true;
  /** This sentence begins a new line of the log, such as a round. */
  readonly begins?: true;
  /** This sentence is never folded, and is in the tale as it stands. A ruling is one. */
  readonly alone?: true;
  /**
   * Like `alone`, for prose of the game's own, which the page also shows as the stage's caption.
   * With `text`, the tale has that in its place.
   */
  readonly narration?: true;
  /** All that this move tells is about the chapter before the present one. */
  readonly looksBack?: true;
}

/** A titled part of the table in words: what the canvas shows, for those who go without it. */
export interface Section {
  readonly title: string;
  readonly lines: readonly string[];
  /** Read out only on request, since microphones are open. */
  readonly secret?: boolean;
  /** The card that it puts into words, if it is made from one of `Game.cards`. */
  readonly card?: Card;
}

/** Someone in the story, as everyone knows them. */
export interface Character {
  /** The name that they are spoken `as`, which gives them their face. */
  readonly name: string;
  /** Who plays them. The GM's are its villains and extras. */
  readonly seat: SeatId;
  /** A few words: "brawny", "a wizard". */
  readonly role?: string;
  /** What their sheet says, a line each: "Nerve: 2". */
  readonly details?: readonly string[];
}

export interface Death extends Character {
  /** How they died, as a sentence: "Fell at the rope bridge." */
  readonly epitaph: string;
}

/** A bot's answer to a prompt. */
export interface Decision {
  readonly answer: Answer;
  /** Why, in a sentence, for the coach's hint. */
  readonly reason?: string;
}

export interface Choice extends Decision {
  readonly prompt: Prompt;
}

export const BOT_LEVELS = ['easy', 'best'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** Exact odds for one way of answering a prompt. */
export interface Odds {
  readonly prompt: string;
  /** The choice that the odds are for. Without it, they are for the prompt as a whole. */
  readonly choice?: { readonly field: string; readonly values: readonly string[] };
  /** The headline chance, from 0 to 1. */
  readonly chance: number;
  readonly text: string;
}

export interface Credit {
  readonly author: string;
  readonly year: number;
  readonly source: string;
  readonly licence?: { readonly name: string; readonly url: string };
}

/** What the home page and the lobby say of a game. */
export interface About {
  readonly id: string;
  readonly title: string;
  readonly tagline: string;
  readonly summary: string;
  readonly duration: string;
  /** If it is `optional`, each table has a GM or not. */
  readonly gm: boolean | 'optional';
  /** Only people play it. */
  readonly bots?: false;
  /** Not counting the GM. `best` is how many seats a one-click game fills. */
  readonly players: { readonly min: number; readonly max: number; readonly best: number };
  /** What a group should know before it starts. */
  readonly advice?: string;
  /** Whether any seat knows what another may not. Such a seat changes hands only by consent. */
  readonly secrets: boolean;
  readonly options: readonly TableOption[];
  readonly credit: Credit;
}

export function hasBots({ bots }: About): boolean {
  return bots !== false;
}

export interface Game<S extends Shape = Shape> {
  readonly about: About;
  /**
   * Raise it when the same move and dice would give other events. Older games still open, but are then
   * only verified in part. To avoid that, make the change one of `about.options`, with the old rule as
   * its `legacy`. Rewording needs neither, so long as events hold ids and numbers, and no sentences.
   */
  readonly version: number;

  /** Something that the GM brings to the table and nobody else may see, given as `options[key]`. */
  readonly prepared?: {
    readonly key: string;
    /** Gives the canonical JSON, or throws a `Refusal`. */
    parse(input: unknown): object;
  };
  /** A table may start with a kit: a large set-up, which is stored once, in the journal's first entry. */
  readonly takesKit?: true;
  /** There are times when it waits for nobody, and every prompt is optional. */
  readonly idles?: true;
  /** How it takes a seat that is added after the start, if it does. */
  readonly lateSeats?: {
    /** The new seat's layer. */
    readonly own: S['own'];
    /** Deals the seat in. */
    seated(turn: Turn<S>, seat: SeatId): void;
  };
  /** How it takes adventures, if it does. */
  readonly adventure?: AdventureFormat<S>;
  /** Why this table's secrets, and so its seed, stay shut after the end; `undefined` if they open. */
  sealed?(options: Options): string | undefined;

  /** The layers before anything is dealt. `own` is what every seat starts with. */
  initial(
    options: S['options'],
    players: readonly SeatId[],
    table: { readonly gm: boolean },
  ): { open: S['open']; own: S['own']; vault: S['vault'] };
  /** Deals and opens the game. `prepared` is what `prepared.parse` gave, if the GM brought it. */
  setUp(turn: Turn<S>, prepared: object | undefined, kit?: S['kit']): void;

  /** What a seat may do now. The table is waiting for it if any prompt is not optional. */
  prompts(seen: SeenBySeat<S>, names: Names): Prompt[];
  /** Why an answer whose fields are each legal is not legal as a whole. */
  objection?(seen: SeenBySeat<S>, move: Move): string | undefined;
  /** Why a prompt of this kind cannot be answered late or twice, where a rule of the game says. */
  lapsed?(kind: string): string | undefined;
  /**
   * The number of the game's own line that an answer tells, if it tells one. It is recorded with the
   * move and never worked out again, so `decide` can use it as `move.stock` without reading prose.
   */
  stockLine?(move: Move, seen: SeenBySeat<S>): number | undefined;
  /** Rolls and emits what follows from a legal move. It cannot refuse, so no refusal can leak. */
  decide(turn: Turn<S>, move: Move): void;
  /** Ends the game against `seat`, where the game allows giving up. */
  concede?(turn: Turn<S>, seat: SeatId): void;

  /** Each gives the top-level keys of its layer that the event changes, and only assigns. */
  evolveOpen(open: S['open'], event: S['openEvent']): Partial<S['open']>;
  evolveOwn?(own: S['own'], event: S['ownEvent']): Partial<S['own']>;
  evolveVault?(vault: S['vault'], event: S['vaultEvent']): Partial<S['vault']>;

  /**
   * For a game whose stored events hold prose of its own: the event without it. The proof compares
   * events in this form, so that rewording the game fails no saved one.
   */
  withoutWording?(event: GameEvent): object;

  /** How the game ended, once it has. */
  outcome(open: S['open'], names: Names): Outcome | undefined;
  /** An event carries all that its sentence needs, so any page of the log is told without a fold. */
  narrate(event: S['openEvent'] | S['ownEvent'], names: Names): Sentence | undefined;
  /** Without it, each move is folded into its last sentence. */
  gist?(event: S['openEvent'] | S['ownEvent'], names: Names): Gist | undefined;
  /**
   * The draws of a move that the stage shows to `viewer`. Without it, a game with no secrets, vault or
   * `prepared` shows all its dice. In any other a draw might be a shuffle, so only `Turn.openly`'s are shown.
   */
  openDraws?(entry: Entry, viewer: Viewer): readonly Draw[];
  /** The table in words, for the Summary, and for the stage while there are no cards. */
  describe?(seen: Seen<S>, names: Names): Section[];
  /** What lies on the stage for this viewer, in order. The Summary has each card in words. */
  cards?(seen: Seen<S>, names: Names): Card[];
  /** Why a finished game ended as it did, in a sentence to follow the outcome's. */
  why?(open: S['open'], names: Names): string | undefined;
  /** The names that a seat is offered to speak as. It may also type any other. */
  characters?(seen: SeenBySeat<S>): string[];
  /** For the tale's cast: everyone's characters, living or dead. Those spoken `as` are added to them. */
  cast?(open: S['open'], names: Names): Character[];
  /** For the tale's roll of the dead, in the order in which they died. */
  dead?(open: S['open'], names: Names): Death[];
  /** A bot's closing words for its seat in a finished game, if it has any. */
  epilogue?(seen: SeenBySeat<S>, names: Names, random: Random): string | undefined;

  /**
   * Answers one of `prompts`, of which at least one is awaited, for an empty seat or as a hint. In the
   * GM's seat, it is the automatic GM. Without it, bots make a legal move at random.
   */
  bot?(seen: SeenBySeat<S>, prompts: readonly Prompt[], random: Random, level: BotLevel): Choice;
  /** The odds that the coach shows beside a prompt's choices, unless the host has turned it off. */
  coach?(seen: SeenBySeat<S>, prompts: readonly Prompt[]): Odds[];
  /** Numbers that describe one finished game, by label. `simulate` reports their means. */
  figures?(entries: readonly Entry[]): Readonly<Record<string, number>>;
}
