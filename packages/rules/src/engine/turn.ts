import type { Dice } from './dice.js';
import type { Game, Shape, Turn } from './game.js';
import { GameFault } from './game-fault.js';
import { type Addressed, type Draw, rollEvents, type TableEvent, without } from './journal.js';
import { evolve, seenBySeat, type State } from './layers.js';
import { makeRoll, parseRoll, type Rolled } from './notation.js';
import type { Random } from './random.js';
import type { SeatId } from './seats.js';

/** A loop that rolls or emits would fill the memory before anything else could stop it. */
const MOST_IN_A_MOVE = 1_000_000;

function endlessLoop(what: string): Error {
  return new GameFault(
    `One move has made ${MOST_IN_A_MOVE} ${what}. Look in decide() or setUp() for a loop that never ends.`,
  );
}

/** Collects one move's draws and events. The state that it started from is untouched. */
export class TurnInProgress<S extends Shape> implements Turn<S> {
  readonly draws: Draw[] = [];
  readonly events: Addressed[] = [];
  readonly shown: number[] = [];

  constructor(
    private readonly game: Game<S>,
    public state: State<S>,
    private readonly dice: Dice,
    /** The character that the mover speaks as. */
    private readonly voice?: { readonly seat: SeatId; readonly as: string },
  ) {}

  get open(): S['open'] {
    return this.state.open;
  }

  get vault(): S['vault'] {
    return this.state.vault;
  }

  get openly(): Random {
    return {
      roll: (sides) => {
        this.shown.push(this.state.draws + this.draws.length);
        return this.roll(sides);
      },
    };
  }

  own(seat: SeatId): S['own'] {
    return seenBySeat(this.state, seat).own;
  }

  roll(sides: number): number {
    if (!Number.isInteger(sides) || sides < 1 || sides > 2 ** 32) {
      throw new Error(`No die has ${sides} sides.`);
    }
    if (this.draws.length === MOST_IN_A_MOVE) throw endlessLoop('rolls');
    const index = this.state.draws + this.draws.length;
    const face = this.dice(index, sides);
    this.draws.push([index, sides, face]);
    return face;
  }

  emit(event: S['openEvent'] | TableEvent): void {
    this.append({ to: 'all', event });
  }

  tell(seat: SeatId, event: S['ownEvent']): void {
    this.append({ to: seat, event });
  }

  hide(event: S['vaultEvent']): void {
    this.append({ to: 'vault', event });
  }

  story(seat: SeatId, text: string): void {
    if (text === '') return;
    if (this.voice?.seat === seat) this.emit({ type: 'table:narrated', text, ...this.voice });
    else this.emit({ type: 'story', seat, text });
  }

  rollDice(
    seat: SeatId,
    notation: string,
    { label, secret }: { label?: string; secret?: boolean } = {},
  ): Rolled {
    const made = makeRoll({ ...parseRoll(notation), ...(label && { label }) }, this);
    const rolled: Rolled = secret ? { ...made, secret } : made;
    for (const addressed of rollEvents(seat, rolled)) this.append(addressed);
    return rolled;
  }

  showRoll(seat: SeatId, rolled: Rolled): void {
    this.emit({ ...without(rolled, ['secret']), type: 'table:rolled', seat, revealed: true });
  }

  private append(addressed: Addressed): void {
    if (typeof addressed.event?.type !== 'string') {
      throw new GameFault("An event must be an object with a type, such as { type: 'won' }.");
    }
    if (this.events.length === MOST_IN_A_MOVE) throw endlessLoop('events');
    this.events.push(addressed);
    this.state = evolve(this.game, this.state, addressed);
  }
}
