import {
  abandon,
  type Action,
  concede,
  type Dice,
  type Game,
  type Header,
  parseOptions,
  play,
  playerSeats,
  Refusal,
  start,
  type State,
  type Step,
} from '../engine/index.js';
import { canonical } from './chain.js';

function refuse(message: string): never {
  throw new Refusal('illegal', message);
}

function startAgain(game: Game, { options, players, prepared }: Header, dice: Dice): Step {
  const { min, max } = game.about.players;
  const setup = {
    options: parseOptions(game.about.options, options),
    players: playerSeats(Math.min(Math.max(players.length, min), max)),
    prepared: prepared && game.prepared?.parse(prepared),
  };
  if (canonical(setup) !== canonical({ options, players, prepared })) {
    refuse('No table starts with these seats, options and preparation.');
  }
  return start(game, setup, dice);
}

/** Takes a recorded action again, from `before`, or throws the `Refusal` that a table would give. */
export function rerun(
  game: Game,
  header: Header,
  before: State | undefined,
  action: Action,
  dice: Dice,
): Step {
  if (action.type === 'start') {
    return before ? refuse('The game has started already.') : startAgain(game, header, dice);
  }
  if (!before) refuse('The game has not started yet.');
  if (action.type === 'abandon') return abandon(game, before, dice);
  if (!before.seats.includes(action.seat)) refuse(`The table has no seat ${action.seat}.`);
  return action.type === 'move'
    ? play(game, before, action, dice)
    : concede(game, before, action.seat, dice);
}
