// Everyone chooses at once, and nobody learns a choice until the rules tell it.
import type { Game, GameEvent, Shape, Turn } from './game.js';
import { GameFault } from './game-fault.js';
import type { BySeat, SeatId } from './seats.js';

/** What `withSecretChoices` adds to a game's layers. */
export interface Choosing<Chosen = unknown> extends Shape {
  /** The seats that have chosen, while others have not. */
  readonly open: { readonly chosen: readonly SeatId[] };
  /** The seat's choice meanwhile. */
  readonly own: { readonly choice: Chosen | null };
}

type ChoiceEvent =
  | { readonly type: 'secret-choices:chosen'; readonly chosen: readonly SeatId[] }
  | { readonly type: 'secret-choices:kept'; readonly choice: unknown };

function isChoiceEvent(event: GameEvent): event is ChoiceEvent {
  return event.type.startsWith('secret-choices:');
}

/** Lets a game `chooseInSecret`. It keeps `open.chosen` and `own.choice`, by events that the game never sees. */
export function withSecretChoices<S extends Shape>(game: Game<S>): Game<S & Choosing>;
export function withSecretChoices(game: Game): Game {
  return {
    ...game,
    initial(...setting) {
      const { open, own, vault } = game.initial(...setting);
      return { open: { ...open, chosen: [] }, own: { ...own, choice: null }, vault };
    },
    evolveOpen: (open, event) =>
      isChoiceEvent(event) && 'chosen' in event
        ? { chosen: event.chosen }
        : game.evolveOpen(open, event),
    evolveOwn: (own, event) =>
      isChoiceEvent(event) && 'choice' in event
        ? { choice: event.choice }
        : (game.evolveOwn?.(own, event) ?? {}),
    narrate: (event, names) => (isChoiceEvent(event) ? undefined : game.narrate(event, names)),
    ...(game.gist && {
      gist: (event, names) => (isChoiceEvent(event) ? undefined : game.gist?.(event, names)),
    }),
  };
}

function chosenIn({ chosen }: Partial<Choosing['open']>): readonly SeatId[] {
  if (!chosen)
    throw new GameFault('Secret choices need the game to be given to withSecretChoices().');
  return chosen;
}

/** Whether the seat has made its choice, and waits for the others. */
export function hasChosen(open: Choosing['open'], seat: SeatId): boolean {
  return chosenIn(open).includes(seat);
}

/**
 * Keeps a seat's choice, which is any JSON. Once all of `seats` have chosen, it gives their choices
 * by seat and is ready for the next time. Until then it gives `undefined`.
 */
export function chooseInSecret<Chosen>(
  turn: Turn<Choosing<Chosen>>,
  seats: readonly SeatId[],
  seat: SeatId,
  choice: Chosen,
): BySeat<Chosen> | undefined {
  const keep = (owner: SeatId, kept: Chosen | null): void => {
    const event: ChoiceEvent = { type: 'secret-choices:kept', choice: kept };
    turn.tell(owner, event);
  };
  const announce = (chosen: readonly SeatId[]): void => {
    const event: ChoiceEvent = { type: 'secret-choices:chosen', chosen };
    turn.emit(event);
  };
  const before = chosenIn(turn.open);
  if (!seats.includes(seat)) throw new Error(`${seat} is not among the seats that choose.`);
  const chosen = seats.filter((each) => each === seat || before.includes(each));
  if (chosen.length < seats.length) {
    keep(seat, choice);
    announce(chosen);
    return undefined;
  }
  const choices = seats.map((each) => [each, each === seat ? choice : turn.own(each).choice]);
  for (const each of before) keep(each, null);
  announce([]);
  return Object.fromEntries(choices) as BySeat<Chosen>;
}
