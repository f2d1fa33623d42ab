export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

/**
 * A token bucket for the path of every message, where a limiter's promise and timer would cost
 * more than the message. What is spent is also spent from `shared`.
 */
export class Allowance {
  #left: number;
  #asOf = performance.now();

  constructor(
    private readonly rate: Rate,
    private readonly shared?: Allowance,
  ) {
    this.#left = rate.burst;
  }

  /** Spends `cost`, unless nothing is left. */
  take(cost: number): boolean {
    if (!this.#refill(performance.now())) return false;
    this.charge(cost);
    return true;
  }

  /** Spends `cost` even if that leaves a debt: for work whose size is known only once it is done. */
  charge(cost: number): void {
    this.#left -= cost;
    this.shared?.charge(cost);
  }

  #refill(now: number): boolean {
    const { burst, perSecond } = this.rate;
    this.#left = Math.min(burst, this.#left + ((now - this.#asOf) * perSecond) / 1000);
    this.#asOf = now;
    return this.#left > 0 && (!this.shared || this.shared.#refill(now));
  }
}
