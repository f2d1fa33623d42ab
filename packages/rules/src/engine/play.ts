import { type Adventure, cueFor } from './adventure.js';
import { checkAnswer, Move, replaceSealed, type SealedFields, sealFields } from './answers.js';
import type { Dice } from './dice.js';
import {
  type BotLevel,
  type Choice,
  type Game,
  type Outcome,
  type Shape,
  hasBots,
} from './game.js';
import type { Action, Entry, Setup } from './journal.js';
import { blankState, numbered, seenBySeat, type State } from './layers.js';
import { t, translate } from './messages.js';
import { hasProse, isAwaited, kindOf, type Prompt } from './prompts.js';
import type { Random } from './random.js';
import { askBot } from './random-play.js';
import { Refusal } from './refusal.js';
import {
  mapSealed,
  randomSealer,
  type SaltedText,
  type SealedText,
  type Sealer,
  storeText,
  withheld,
} from './sealed-text.js';
import { GM, type Names, type SeatId, seatTitle } from './seats.js';
import { tidyText } from './text.js';
import { TurnInProgress } from './turn.js';
import { list } from './words.js';

/** A new state, and the journal entry that leads to it. */
export interface Step<S extends Shape = Shape> {
  readonly state: State<S>;
  readonly entry: Entry;
}

/** A move as it arrives: nothing in it is trusted but the seat. */
export interface Attempt {
  readonly seat: SeatId;
  readonly prompt: string;
  readonly answer: unknown;
  /** The character who says the answer's line. */
  readonly as?: string;
  /** Only for a recorded move that is played again: its `stock`, even if that is `undefined`. */
  readonly stock?: number;
  /** For a move that must come out the same each time. Salts are otherwise random. */
  readonly sealer?: Sealer;
}

export function outcomeOf<S extends Shape>(
  game: Game<S>,
  state: State<S>,
  names: Names = seatTitle,
): Outcome | undefined {
  if (!state.abandoned) return game.outcome(state.open, names);
  return { name: 'abandoned', winners: [], text: t('The game was abandoned.') };
}

/** Why the game ended as it did, where it has and the game can say. */
export function whyEnded<S extends Shape>(
  game: Game<S>,
  state: State<S>,
  names: Names = seatTitle,
): string | undefined {
  return !state.abandoned && outcomeOf(game, state) ? game.why?.(state.open, names) : undefined;
}

/** What a bot in `seat` adds to the afterword. An abandoned game gets no epilogue. */
export function botEpilogue<S extends Shape>(
  game: Game<S>,
  state: State<S>,
  seat: SeatId,
  names: Names,
  random: Random,
  adventure?: Adventure,
): string | undefined {
  if (state.abandoned || !outcomeOf(game, state)) return undefined;
  const seen = seenBySeat(state, seat);
  const scripted = adventure && game.adventure?.epilogue?.(adventure, seen);
  return scripted ?? game.epilogue?.(seen, names, random);
}

export function promptsFor<S extends Shape>(
  game: Game<S>,
  state: State<S>,
  seat: SeatId,
  names: Names = seatTitle,
): Prompt[] {
  return outcomeOf(game, state, names) ? [] : game.prompts(seenBySeat(state, seat), names);
}

export function awaitedSeats<S extends Shape>(game: Game<S>, state: State<S>): SeatId[] {
  return state.seats.filter((seat) => isAwaited(promptsFor(game, state, seat)));
}

/** The bot's move for a seat that the table is waiting for, among `prompts`. It follows `adventure` where that has a cue. */
export function botChoice<S extends Shape>(
  game: Game<S>,
  state: State<S>,
  seat: SeatId,
  random: Random,
  level: BotLevel,
  prompts: readonly Prompt[] = promptsFor(game, state, seat),
  adventure?: Adventure,
): Choice | undefined {
  if (!hasBots(game.about) || !isAwaited(prompts)) return undefined;
  const seen = seenBySeat(state, seat);
  const choice = askBot(game, seen, prompts, random, level);
  const scripted = cueFor(game.adventure, adventure, seen, choice.prompt)?.answer ?? {};
  if (Object.keys(scripted).length === 0) return choice;
  const answer = { ...choice.answer, ...scripted };
  return { prompt: choice.prompt, answer, reason: t('This is what the adventure has next.') };
}

/** An entry with a seal for each of its sealed texts, and their words beside them. */
function withTextSealed(entry: Entry, fields: SealedFields | undefined): Entry {
  const words: Record<string, SaltedText> = {};
  const store = (text: SealedText): SealedText => withheld(storeText(text, words));
  let { action } = entry;
  if (action.type === 'start') action = mapSealed(action, store);
  else if (action.type === 'move' && fields?.size) {
    const answer = replaceSealed(action.answer, fields, (text) => storeText(text, words));
    action = { ...action, answer };
  }
  const events = mapSealed(entry.events, store);
  if (action === entry.action && events === entry.events) return entry;
  return { ...entry, action, events, ...(Object.keys(words).length > 0 && { words }) };
}

function step<S extends Shape>(
  game: Game<S>,
  before: State<S>,
  dice: Dice,
  action: Action,
  run: (turn: TurnInProgress<S>) => void,
  sealedFields?: SealedFields,
): Step<S> {
  const voice =
    action.type === 'move' && action.as ? { seat: action.seat, as: action.as } : undefined;
  const turn = new TurnInProgress(game, before, dice, voice);
  run(turn);
  const n = before.version + 1;
  const { draws, events, shown } = turn;
  const entry =
    shown.length > 0 ? { n, action, draws, events, shown } : { n, action, draws, events };
  return {
    state: numbered(turn.state, n, before.draws + draws.length),
    entry: withTextSealed(entry, sealedFields),
  };
}

function requireUnfinished<S extends Shape>(game: Game<S>, state: State<S>): void {
  if (outcomeOf(game, state)) throw new Refusal('ended', t('The game is over.'));
}

export function start<S extends Shape>(
  game: Game<S>,
  setup: Setup,
  dice: Dice,
  sealer = randomSealer,
): Step<S> {
  if (setup.kit && !game.takesKit) throw new Refusal('illegal', t('This game takes no kit.'));
  const kit = mapSealed(setup.kit, (text) => (text.$salt === '' ? sealer(text, 'kit', 0) : text));
  return step(game, blankState(game, setup), dice, { type: 'start', ...(kit && { kit }) }, (turn) =>
    game.setUp(turn, setup.prepared, kit),
  );
}

/** The player's seat that a game under way would add next, if it can take another. */
export function nextSeat<S extends Shape>(game: Game<S>, state: State<S>): SeatId | undefined {
  const players = state.seats.filter((seat) => seat !== GM).length;
  const hasRoom = game.lateSeats && players < game.about.players.max && !outcomeOf(game, state);
  return hasRoom ? `p${players + 1}` : undefined;
}

/** Adds `nextSeat` to a game under way, or the GM's where that is optional. */
export function addSeat<S extends Shape>(
  game: Game<S>,
  state: State<S>,
  seat: SeatId,
  dice: Dice,
): Step<S> {
  requireUnfinished(game, state);
  const { lateSeats, about } = game;
  const isFree =
    seat === GM
      ? about.gm === 'optional' && !state.seats.includes(GM)
      : seat === nextSeat(game, state);
  if (!lateSeats || !isFree) throw new Refusal('table-full', t('This game has no seat to add.'));
  return step(game, state, dice, { type: 'seat', seat }, (turn) => {
    turn.emit({ type: 'table:seated', seat });
    lateSeats.seated(turn, seat);
  });
}

/** Why a seat has no prompt with the id that it answered. */
function missedPrompt<S extends Shape>(
  game: Game<S>,
  state: State<S>,
  wanted: string,
  prompts: readonly Prompt[],
  names: Names,
): Refusal {
  const rule = game.lapsed?.(wanted);
  const isStale = rule ?? (isAwaited(prompts) || prompts.some(({ kind }) => kind === wanted));
  // In a game that idles, a seat may act whoever is awaited.
  if (isStale || game.idles) {
    return new Refusal('stale', rule ?? t('That choice is no longer open: the game has moved on.'));
  }
  const awaited = list(awaitedSeats(game, state).map(names));
  return new Refusal(
    'not-your-turn',
    t('It is not your turn: the table is waiting for {awaited}.', { awaited }),
  );
}

/**
 * Plays a move, or throws a `Refusal` that depends only on what the mover may know. A caller that
 * has the mover's prompts already can pass them.
 */
export function play<S extends Shape>(
  game: Game<S>,
  state: State<S>,
  attempt: Attempt,
  dice: Dice,
  names: Names = seatTitle,
  offered?: readonly Prompt[],
): Step<S> {
  requireUnfinished(game, state);
  const { seat } = attempt;
  const seen = seenBySeat(state, seat);
  const prompts = offered ?? game.prompts(seen, names);
  const prompt = prompts.find(({ id }) => id === attempt.prompt);
  if (!prompt) throw missedPrompt(game, state, kindOf(attempt.prompt), prompts, names);
  const answer = checkAnswer(prompt, attempt.answer);
  const sealed = sealFields(prompt, answer, attempt.sealer ?? randomSealer);
  const stock =
    'stock' in attempt
      ? attempt.stock
      : game.stockLine?.(new Move(seat, prompt.kind, answer, undefined, sealed), seen);
  const move = new Move(seat, prompt.kind, answer, stock, sealed);
  const objection = game.objection?.(seen, move);
  if (objection) throw new Refusal('illegal', objection);
  const noted = stock === undefined ? undefined : { stock };
  const action = { type: 'move', seat, prompt: prompt.id, answer, ...noted } as const;
  const as = attempt.as && hasProse(prompt, answer) && tidyText(attempt.as, 'name');
  return step(
    game,
    state,
    dice,
    as ? { ...action, as } : action,
    (turn) => game.decide(turn, move),
    sealed,
  );
}

export function concede<S extends Shape>(
  game: Game<S>,
  state: State<S>,
  seat: SeatId,
  dice: Dice,
): Step<S> {
  requireUnfinished(game, state);
  if (!game.concede) {
    throw new Refusal(
      'illegal',
      t('{game} cannot be conceded, but you can leave it.', { game: translate(game.about.title) }),
    );
  }
  return step(game, state, dice, { type: 'concede', seat }, (turn) => game.concede?.(turn, seat));
}

export function abandon<S extends Shape>(game: Game<S>, state: State<S>, dice: Dice): Step<S> {
  requireUnfinished(game, state);
  return step(game, state, dice, { type: 'abandon' }, (turn) => turn.emit({ type: 'abandoned' }));
}
