import fc from 'fast-check';
import {
  advance,
  awaitedSeats,
  blankState,
  BOT_LEVELS,
  logEntry,
  outcomeOf,
  play,
  promptsFor,
  randomAnswer,
  Refusal,
  see,
  seatTitle,
  seededDice,
  seededRandom,
  simulate,
  start,
} from '../engine/index.js';
import { expectSame } from './same.js';
import { setupFor } from './stage.js';

const asJson = (value) => JSON.parse(JSON.stringify(value));

function frozen(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(frozen);
  }
  return value;
}

function refusalOf(game, state, attempt) {
  try {
    play(game, state, attempt, seededDice(0));
    return undefined;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { code: error.code, message: error.message };
  }
}

/** Answers that no prompt accepts: each spoils one field, or the answer as a whole. */
function spoiled(prompt, answer) {
  const wrong = (field) => {
    const disabled = field.options?.filter((each) => each.disabled).map((each) => each.value) ?? [];
    return {
      choice: ['nothing', 7, ...disabled],
      choices: ['nothing', ['nothing'], ...disabled.map((value) => [value])],
      number: [field.min - 1, field.max + 1, 0.5, '1'],
      text: [7, 'x'.repeat(2001), 'a\u0000b'],
    }[field.type];
  };
  return [
    'text',
    [answer],
    { ...answer, extra: 1 },
    ...prompt.fields.flatMap((field) =>
      wrong(field).map((value) => ({ ...answer, [field.name]: value })),
    ),
  ];
}

/** All that a viewer gets from a step, and all that they could learn by trying moves after it. */
function exposure(game, { state, entry }, viewer, probes) {
  return {
    seen: see(state, viewer),
    log: logEntry(game, entry, viewer, seatTitle),
    awaited: awaitedSeats(game, state),
    outcome: outcomeOf(game, state),
    prompts: viewer && promptsFor(game, state, viewer),
    refusals: viewer && probes.map((probe) => refusalOf(game, state, { ...probe, seat: viewer })),
  };
}

/**
 * What every game must do. `secrets` lists its secrets as `{ name, vary, hiddenFrom }`:
 * `hiddenFrom({ before, after, action })` gives the viewers who must notice nothing when that
 * step is taken with another `'answer'` or other `'dice'`. `vary` may also be a function
 * `({ before, action, dice, random, setup }) => Step | undefined` that makes the twin itself.
 */
export function sharedSuite(game, { secrets, prepared = fc.constant(undefined), runs = 6 }) {
  const { min, max } = game.about.players;
  const counts = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  const options = fc.record(
    Object.fromEntries(
      game.about.options.map(({ key, choices }) => [
        key,
        fc.constantFrom(...choices.map(({ value }) => value)),
      ]),
    ),
  );

  function forGames(players, strategy, check) {
    const property = fc.property(options, prepared, fc.nat(), (options, prepared, seed) => {
      const setup = setupFor(game, { players, options, prepared });
      const steps = [...simulate(game, { setup, seed, strategy: () => strategy })];
      check(steps, setup, seededRandom(seed));
    });
    fc.assert(property, { seed: 20 + players, numRuns: runs, endOnFailure: true });
  }

  /** At most about `most` of the steps, spread evenly, so that long games cost no more. */
  const someOf = (steps, most) =>
    steps.filter((_, index) => index % Math.ceil(steps.length / most) === 0);

  describe.each(counts)(`${game.about.id} with %i playing`, (players) => {
    test('random legal play ends, and never leaves everyone without a move', () => {
      forGames(players, 'random', (steps) => {
        expect(outcomeOf(game, steps.at(-1).state)).toBeDefined();
        const stuck = steps.slice(0, -1).filter(({ state }) => !awaitedSeats(game, state).length);
        expect(stuck).toEqual([]);
      });
    });

    test.each(BOT_LEVELS)('%s bots finish the game', (level) => {
      forGames(players, level, (steps) => {
        expect(outcomeOf(game, steps.at(-1).state)).toBeDefined();
      });
    });

    test('folding the stored journal gives the live state after every move', () => {
      forGames(players, 'random', (steps, setup) => {
        let folded = blankState(game, asJson(setup));
        for (const { state, entry } of steps) {
          expect(entry.draws.map(([index]) => index)).toEqual(
            entry.draws.map((_, offset) => folded.draws + offset),
          );
          folded = advance(game, frozen(folded), asJson(entry));
          expectSame(folded, state);
        }
        expect(asJson(folded)).toStrictEqual(steps.at(-1).state);
      });
    });

    test('a prompt that has been answered is never offered again', () => {
      forGames(players, 'random', (steps) => {
        const answered = steps.slice(1).map(({ entry }) => entry.action);
        const keys = answered.map(({ seat, prompt }) => `${seat} ${prompt}`);
        expect(keys.length).toBe(new Set(keys).size);
      });
    });

    test('every viewer can be told of every position', () => {
      forGames(players, 'random', (steps) => {
        for (const { state, entry } of someOf(steps, 150)) {
          for (const viewer of [null, ...state.seats]) {
            const seen = see(state, viewer);
            const prompts = viewer ? promptsFor(game, state, viewer) : [];
            const words = JSON.stringify([
              game.describe(seen, seatTitle),
              logEntry(game, entry, viewer, seatTitle).told.map(({ text }) => text),
              prompts,
              viewer && game.coach?.(seen, prompts),
            ]);
            expect(words).not.toMatch(/undefined|NaN|\[object/);
            expect(new Set(prompts.map(({ kind }) => kind)).size).toBe(prompts.length);
          }
        }
      });
    });

    test('an illegal move is refused with a sentence and changes nothing', () => {
      forGames(players, 'random', (steps, _, random) => {
        for (const { state } of someOf(steps, 25)) {
          const before = JSON.stringify(frozen(state));
          for (const seat of state.seats) {
            const attempts = promptsFor(game, state, seat).flatMap((prompt) =>
              spoiled(prompt, randomAnswer(prompt, random)).map((answer) => [prompt.id, answer]),
            );
            for (const [prompt, answer] of [...attempts, ['nothing:0', {}]]) {
              const refusal = refusalOf(game, state, { seat, prompt, answer });
              if (!/\S.*[.!]$/.test(refusal?.message ?? '')) {
                throw new Error(`${prompt} ${JSON.stringify(answer)} gave ${refusal?.message}`);
              }
            }
          }
          expect(JSON.stringify(state)).toBe(before);
        }
      });
    });
  });

  function twinOf(secret, { before, action, dice, random, setup }) {
    if (typeof secret.vary === 'function') {
      return secret.vary({ before, action, dice, random, setup });
    }
    if (secret.vary === 'dice') {
      const other = seededDice(random.roll(1e9));
      return before ? play(game, before, action, other) : start(game, setup, other);
    }
    const prompt = promptsFor(game, before, action.seat).find(({ id }) => id === action.prompt);
    const fields = prompt.fields.filter((field) => field.secret);
    const attempt = {
      ...action,
      answer: { ...action.answer, ...randomAnswer({ fields }, random) },
    };
    return refusalOf(game, before, attempt) ? undefined : play(game, before, attempt, dice);
  }

  test(`${game.about.id} lists secrets to test if it says that it has any`, () => {
    expect(secrets.length > 0).toBe(game.about.secrets);
  });

  for (const secret of secrets) {
    test(`${game.about.id}: varying only ${secret.name} changes nothing for the others`, () => {
      let varied = 0;
      for (const players of counts) {
        forGames(players, 'random', (steps, setup, random) => {
          const cases = steps.flatMap((step, index) => {
            const before = steps[index - 1]?.state;
            const { action } = step.entry;
            const viewers = secret.hiddenFrom({ before, after: step.state, action });
            return viewers.length > 0 ? [{ step, before, action, viewers }] : [];
          });
          for (const { step, before, action, viewers } of someOf(cases, 12)) {
            const faces = new Map(step.entry.draws.map(([index, , face]) => [index, face]));
            const dice = (index, sides) => Math.min(faces.get(index) ?? 1, sides);
            const twin = twinOf(secret, { before, action, dice, random, setup });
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
              );
            }
          }
        });
      }
      expect(varied).toBeGreaterThan(0);
    });
  }
}
