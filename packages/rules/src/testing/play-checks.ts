import {
  advance,
  type Answer,
  awaitedSeats,
  blankState,
  type Dice,
  type Field,
  type Game,
  logEntry,
  must,
  outcomeOf,
  type Prompt,
  promptsFor,
  type Random,
  randomAnswer,
  seatTitle,
  see,
  seenBySeat,
  start,
  withWords,
  type State,
  summarize,
  TEXT_LIMITS,
  textKind,
} from '../engine/index.js';
import { playAgain } from '../record/play-again.js';
import { expectSame } from './same.js';
import { refusalOf, type Sample, someOf } from './samples.js';

function asJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}

function frozen<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(frozen);
  }
  return value;
}

function requireJson(value: unknown, path: string): void {
  if (value === null || ['string', 'boolean'].includes(typeof value) || Number.isFinite(value))
    return;
  if (
    typeof value !== 'object' ||
    !(Array.isArray(value) || value.constructor?.name === 'Object')
  ) {
    throw new Error(`${path} cannot be saved as JSON. Use null, text, numbers, lists and objects.`);
  }
  for (const [key, each] of Object.entries(value)) requireJson(each, `${path}.${key}`);
}

export function checkEnds(game: Game, { steps }: Sample): void {
  const { state } = must(steps.at(-1), 'a set-up');
  if (!outcomeOf(game, state))
    throw new Error(`The game is not over after ${state.version} moves.`);
}

export function checkNeverStuck(game: Game, { steps }: Sample): void {
  const isStuck = (state: State): boolean =>
    game.idles
      ? state.seats.every((seat) => promptsFor(game, state, seat).length === 0)
      : awaitedSeats(game, state).length === 0;
  const stuck = steps.slice(0, -1).find(({ state }) => isStuck(state));
  if (stuck) throw new Error(`The table waits for nobody after move ${stuck.entry.n}.`);
}

/** The state is frozen on the way, so an `evolve` that changes it in place throws. */
export function checkReloads(game: Game, { setup, steps }: Sample): void {
  let folded = blankState(game, asJson(setup));
  for (const { state, entry } of steps) {
    const due = entry.draws.map((_, offset) => folded.draws + offset);
    expectSame(
      entry.draws.map(([index]) => index),
      due,
      'The draws are misnumbered',
    );
    folded = advance(game, frozen(folded), asJson(entry));
    expectSame(folded, state, `Reloaded after move ${entry.n}, the game is another`);
  }
  requireJson(must(steps.at(-1), 'a set-up').state, 'state');
}

/** As `verify` does. A game that uses `Math.random` or the clock gives other events the second time. */
export function checkRepeats(game: Game, { setup, steps }: Sample): void {
  for (const { entry } of someOf(steps, 150)) {
    const { n, action, draws, events } = entry;
    const dice: Dice = (index) => draws.find(([at]) => at === index)?.[2] ?? 1;
    const kit = action.type === 'start' ? withWords(action.kit, entry.words) : undefined;
    const again =
      action.type === 'move'
        ? playAgain(game, must(steps[n - 1], 'an earlier step').state, action, entry, dice)
        : start(game, { ...setup, kit }, dice);
    const complaint = `Move ${n} does not repeat, so roll only through turn`;
    expectSame(again.entry.events, events, complaint);
  }
}

export function checkPromptIds(game: Game, { steps }: Sample): void {
  const answered = new Set<string>();
  for (const { n, action } of steps.map(({ entry }) => entry)) {
    if (action.type !== 'move') continue;
    if (game.idles) {
      // Its offers stand from one move to the next.
      const offered = promptsFor(game, must(steps[n - 1], 'an earlier step').state, action.seat);
      if (offered.some(({ id, optional }) => optional && id === action.prompt)) continue;
    }
    const key = `${action.seat} answers ${action.prompt}`;
    if (answered.has(key)) throw new Error(`${key} twice. Give prompt() a new “when” each time.`);
    answered.add(key);
  }
}

export function checkWording(game: Game, { steps }: Sample): void {
  for (const { state, entry } of someOf(steps, 150)) {
    for (const viewer of [null, ...state.seats]) {
      const prompts = viewer ? promptsFor(game, state, viewer) : [];
      const words = JSON.stringify([
        summarize(game, see(state, viewer), seatTitle),
        logEntry(game, entry, viewer, seatTitle).told.map(({ text }) => text),
        prompts,
        viewer && game.coach?.(seenBySeat(state, viewer), prompts),
      ]);
      if (/undefined|NaN|\[object/.test(words)) {
        const [garbled] = /[^"]*(undefined|NaN|\[object)[^"]*/.exec(words) ?? [];
        throw new Error(`After move ${entry.n}, ${viewer ?? 'a spectator'} reads “${garbled}”.`);
      }
      if (new Set(prompts.map(({ kind }) => kind)).size < prompts.length) {
        throw new Error(`After move ${entry.n}, ${viewer} has two prompts of one kind.`);
      }
    }
  }
}

function wrongValues(field: Field, thorough: boolean): unknown[] {
  if (field.type === 'number') return [field.min - 1, field.max + 1, 0.5, '1'];
  if (field.type === 'ref' || field.type === 'picture') return [7, 'no such thing'];
  if (field.type === 'text') {
    const long = thorough ? ['x'.repeat(TEXT_LIMITS[textKind(field)].characters + 1)] : [];
    return [7, 'a\u0000b', ...long];
  }
  const disabled = field.options.filter((each) => each.disabled).map((each) => each.value);
  return field.type === 'choice'
    ? ['nothing', 7, ...disabled]
    : ['nothing', ['nothing'], ...disabled.map((value) => [value])];
}

/** Answers that the prompt cannot accept: each spoils one field, or the answer as a whole. */
function spoiled(prompt: Prompt, answer: Answer, thorough: boolean): unknown[] {
  const fields = prompt.fields.flatMap((field) =>
    wrongValues(field, thorough)
      .filter(
        (value) =>
          !(
            'options' in field &&
            field.options.some((each) => !each.disabled && each.value === String(value))
          ),
      )
      .map((value) => ({ ...answer, [field.name]: value })),
  );
  return ['text', [answer], { ...answer, 'no such field': 1 }, ...fields];
}

export function checkRefusals(game: Game, { steps }: Sample, random: Random): void {
  // Measuring an over-long text is slow, so each kind of prompt gets only one.
  const tried = new Set<string>();
  for (const { state } of someOf(steps, 25)) {
    // Frozen, so that a refusal that changed anything would throw.
    frozen(state);
    for (const seat of state.seats) {
      const offered = frozen(promptsFor(game, state, seat));
      const attempts = offered.flatMap((prompt) => {
        const answers = spoiled(prompt, randomAnswer(prompt, random), !tried.has(prompt.kind));
        tried.add(prompt.kind);
        return answers.map((answer) => ({ seat, prompt: prompt.id, answer }));
      });
      for (const attempt of [...attempts, { seat, prompt: 'nothing:0', answer: {} }]) {
        const message = refusalOf(game, state, attempt, offered)?.message;
        if (/\S.*[.!]$/.test(message ?? '')) continue;
        const result = message === undefined ? 'was accepted' : `got “${message}”, not a sentence`;
        throw new Error(`${JSON.stringify(attempt)} ${result}.`);
      }
    }
  }
}
