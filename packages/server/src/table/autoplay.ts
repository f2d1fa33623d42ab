import { botChoice, isAwaited, must, play, type Prompt, type SeatId } from '@tiny-tables/rules';
import type { Change } from './change.js';
import type { LiveTable } from './live-table.js';
import { isHalted } from './moves.js';
import type { Seat } from './record.js';
import { botRandom } from './secrets.js';

/** A seat's present decision, and when the bot will make it. */
interface Wait {
  /** Tells one decision from the next: who holds the seat, and the prompts that it is awaited for. */
  readonly key: string;
  readonly due: number;
  readonly cause: 'bot' | 'delegated' | 'timer';
  /** The log has said that time ran out. */
  noted?: true;
}

const LONGEST_RETRY_MS = 10_000;

/** Moves for bots, for prompts that a person has delegated, and for whoever runs out of time. */
export class Autoplay {
  readonly #waits = new Map<SeatId, Wait>();
  #timer: NodeJS.Timeout | undefined;
  #failures = 0;
  #stopped = false;

  constructor(
    private readonly table: LiveTable,
    /** Stores and publishes a change; rejects if it could not be stored. */
    private readonly carryOut: (change: Change) => Promise<void>,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** When a seat's turn timer runs out, or 0. */
  deadline(seat: SeatId): number {
    const wait = this.#waits.get(seat);
    return wait?.cause === 'timer' ? wait.due : 0;
  }

  /** Call after every change to the table. A decision that was already being waited for keeps its time. */
  review(): void {
    for (const seat of this.table.record.seats) {
      const wait = this.#waitFor(seat);
      if (!wait) this.#waits.delete(seat.id);
      else if (wait.key !== this.#waits.get(seat.id)?.key) this.#waits.set(seat.id, wait);
    }
    this.#schedule(0);
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#timer);
  }

  #waitFor(seat: Seat): Wait | undefined {
    const { record, position, site } = this.table;
    if (!position?.awaited.includes(seat.id) || isHalted(record)) return undefined;
    const prompts = this.#prompts(seat.id);
    const { turnSeconds } = record.settings;
    const delegated = prompts.some((prompt) => prompt.delegated && !prompt.optional);
    if (!seat.bot && !delegated && turnSeconds === 0) return undefined;

    const cause = seat.bot ? 'bot' : delegated ? 'delegated' : 'timer';
    const delay = cause === 'timer' ? turnSeconds * 1000 : site.settings.BOT_DELAY_MS;
    // A bot pauses before each of its moves. A person's time is not renewed by optional ones.
    const counted = prompts.filter((prompt) => seat.bot || !prompt.optional).map(({ id }) => id);
    return {
      key: [seat.person, cause, delay, ...counted].join(' '),
      due: Date.now() + delay,
      cause,
    };
  }

  #prompts(seat: SeatId): readonly Prompt[] {
    return this.table.position?.prompts.get(seat) ?? [];
  }

  #next(): [SeatId, Wait] | undefined {
    return [...this.#waits].sort(([, one], [, other]) => one.due - other.due)[0];
  }

  #schedule(atLeastMs: number): void {
    clearTimeout(this.#timer);
    const next = this.#waits.size > 0 && !this.#stopped && this.#next();
    if (!next) return;
    const delay = Math.max(atLeastMs, next[1].due - Date.now());
    this.#timer = setTimeout(() => void this.table.inTurn(() => this.#act()), delay);
  }

  async #act(): Promise<void> {
    const next = this.#next();
    if (this.#stopped || !next || next[1].due > Date.now()) return this.#schedule(0);
    try {
      await this.carryOut(this.#decide(...next));
      next[1].noted = true;
      this.#failures = 0;
    } catch (error) {
      this.onError(error);
      this.#schedule(Math.min(LONGEST_RETRY_MS, 250 * 2 ** this.#failures++));
    }
  }

  #decide(id: SeatId, { cause, noted }: Wait): Change {
    const { game, record, dice, names } = this.table;
    const { state } = this.table.playing();
    const level = record.seats.find((seat) => seat.id === id)?.bot ?? 'best';
    const delegated = this.#prompts(id).filter((prompt) => prompt.delegated);
    const prompts = cause === 'delegated' && isAwaited(delegated) ? delegated : this.#prompts(id);
    const { prompt, answer } = must(
      botChoice(game, state, id, botRandom, level, prompts),
      'a move',
    );
    const step = play(game, state, { seat: id, prompt: prompt.id, answer }, dice, names);
    if (cause !== 'timer' || noted) return { step };
    return { step, notes: [`${names(id)} ran out of time, so the bot moved for them.`] };
  }
}
