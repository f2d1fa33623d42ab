import {
  type Action,
  awaitedSeats,
  type Choosing,
  type Dice,
  type Entry,
  type Game,
  logEntry,
  must,
  outcomeOf,
  play,
  promptsFor,
  type Random,
  randomAnswer,
  seatTitle,
  see,
  seededDice,
  type Setup,
  type Shape,
  start,
  type State,
  type Step,
  type Viewer,
  withWords,
} from '../engine/index.js';
import { attemptOf, playAgain } from '../record/play-again.js';
import { expectSame } from './same.js';
import { refusalOf, type Sample, someOf } from './samples.js';

/** A step that is to be taken again, differently. `before` is missing for the set-up. */
export interface Retake<S extends Shape = Shape> {
  readonly before: State<S> | undefined;
  readonly action: Action;
  /** The faces that the step had. */
  readonly dice: Dice;
  readonly random: Random;
  readonly setup: Setup;
}

/** A secret is kept if a step with another secret looks exactly the same to those who must not know. */
export interface Secret<S extends Shape = Shape> {
  readonly name: string;
  /** Other values in the prompt's `secret` fields, other dice, or a function that retakes the step. */
  readonly vary: 'answer' | 'dice' | ((retake: Retake<S>) => Step<S> | undefined);
  /** Who must notice nothing of this step: seats, and `null` for spectators. */
  hiddenFrom(step: { before: State<S> | undefined; after: State<S>; action: Action }): Viewer[];
}

/** For a game `withSecretChoices`: nobody learns a choice while others have yet to make theirs. */
export const secretChoices: Secret<Choosing> = {
  name: 'a secret choice',
  vary: 'answer',
  hiddenFrom({ before, after, action }) {
    const isKept = before && after.open.chosen.length > before.open.chosen.length;
    if (!isKept || action.type !== 'move') return [];
    return [null, ...after.seats.filter((seat) => seat !== action.seat)];
  },
};

function twinOf(game: Game, { vary }: Secret, retake: Retake, entry: Entry): Step | undefined {
  if (typeof vary === 'function') return vary(retake);
  const { before, action, dice, random, setup } = retake;
  if (!before || action.type !== 'move') {
    const kit = action.type === 'start' ? withWords(action.kit, entry.words) : undefined;
    return vary === 'dice'
      ? start(game, { ...setup, kit }, seededDice(random.roll(1e9)))
      : undefined;
  }
  if (vary === 'dice') return playAgain(game, before, action, entry, seededDice(random.roll(1e9)));
  const offered = promptsFor(game, before, action.seat);
  const prompt = must(
    offered.find(({ id }) => id === action.prompt),
    'the prompt',
  );
  const fields = prompt.fields.filter((field) => 'secret' in field && field.secret);
  const same = attemptOf(action, prompt, entry);
  const answer = { ...same.answer, ...randomAnswer({ ...prompt, fields }, random) };
  const attempt = { ...same, answer };
  return refusalOf(game, before, attempt) ? undefined : play(game, before, attempt, dice);
}

/** All that a viewer gets from a step, and all that they could learn by trying moves after it. */
function exposure(
  game: Game,
  { state, entry }: Step,
  viewer: Viewer,
  probes: readonly { prompt: string; answer: unknown }[],
): object {
  return {
    seen: see(state, viewer),
    log: logEntry(game, entry, viewer, seatTitle),
    awaited: awaitedSeats(game, state),
    outcome: outcomeOf(game, state),
    prompts: viewer && promptsFor(game, state, viewer),
    refusals: viewer && probes.map((probe) => refusalOf(game, state, { ...probe, seat: viewer })),
  };
}

/** Throws if the secret shows. Gives the number of steps that could be varied. */
export function checkSecret(
  game: Game,
  secret: Secret,
  { setup, steps }: Sample,
  random: Random,
): number {
  const cases = steps.flatMap((step, index) => {
    const before = steps[index - 1]?.state;
    const { action } = step.entry;
    const viewers = secret.hiddenFrom({ before, after: step.state, action });
    return viewers.length > 0 ? [{ step, before, action, viewers }] : [];
  });
  let varied = 0;
  for (const { step, before, action, viewers } of someOf(cases, 12)) {
    const faces = new Map(step.entry.draws.map(([index, , face]) => [index, face]));
    const dice: Dice = (index, sides) => Math.min(faces.get(index) ?? 1, sides);
    const twin = twinOf(game, secret, { before, action, dice, random, setup }, step.entry);
    if (!twin || JSON.stringify(twin.state) === JSON.stringify(step.state)) continue;
    varied++;
    // Every seat's legal moves, tried from the seats that must not know.
    const probes = step.state.seats
      .flatMap((seat) => promptsFor(game, step.state, seat))
      .map((prompt) => ({ prompt: prompt.id, answer: randomAnswer(prompt, random) }));
    for (const viewer of viewers) {
      expectSame(
        exposure(game, twin, viewer, probes),
        exposure(game, step, viewer, probes),
        `At move ${step.entry.n}, ${viewer ?? 'a spectator'} could learn ${secret.name}`,
      );
    }
  }
  return varied;
}
