import { outcomeOf, simulate } from '../../../engine/index.js';
import { setupFor } from '../../../testing/stage.js';
import { ants } from '../index.js';

/** Plays a game against the automatic GM. `watch` is shown every step. */
export function campaign({ seed, level, watch = () => {}, ...settings }) {
  const strategy = (seat) => (seat === 'gm' ? 'best' : level);
  let state;
  let defeatsAtTwist;
  for (const step of simulate(ants, { setup: setupFor(ants, settings), seed, strategy })) {
    state = step.state;
    if (state.open.twist) defeatsAtTwist ??= state.open.defeats;
    watch(step);
  }
  const { twist, result, defeats } = state.open;
  const won = result === 'won';
  return {
    finished: !!outcomeOf(ants, state),
    won,
    twist,
    firstTry: won && defeats === defeatsAtTwist,
  };
}
