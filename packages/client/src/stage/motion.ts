import type { Container } from 'pixi.js';

export type Ease = (progress: number) => number;

export const ease = {
  linear: (t) => t,
  in: (t) => t ** 3,
  out: (t) => 1 - (1 - t) ** 3,
  inOut: (t) => (1 - Math.cos(Math.PI * t)) / 2,
  /** Overshoots a little, then settles. */
  back: (t) => 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2,
  /** There and back again: it ends where it began. */
  pulse: (t) => Math.sin(Math.PI * t),
} satisfies Record<string, Ease>;

export interface Timing {
  readonly ms?: number;
  readonly delay?: number;
  readonly ease?: Ease;
}

/** `scale` keeps a mirrored thing mirrored; `scaleX` alone turns a card over. */
export type Pose = Partial<Record<'x' | 'y' | 'alpha' | 'rotation' | 'scale' | 'scaleX', number>>;

interface Tween {
  elapsed: number;
  readonly ms: number;
  readonly step: (progress: number) => void;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
}

export function mix(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** Tweens on a clock that the stage winds, so that they can be hurried, skipped and left idle. */
export class Motion {
  /** Above 1 while moves are waiting their turn. */
  speed = 1;
  /** While set, every tween ends as soon as it starts. */
  instant = false;
  private readonly tweens = new Set<Tween>();

  constructor(private readonly wake: () => void) {}

  get moving(): boolean {
    return this.tweens.size > 0;
  }

  /** Calls `step` on each frame with the eased progress, and last of all with its end. */
  run(step: (progress: number) => void, timing: Timing = {}): Promise<void> {
    const { ms = 300, delay = 0, ease: curve = ease.out } = timing;
    return new Promise((resolve, reject) => {
      const tween = { elapsed: -delay, ms, step: (t: number) => step(curve(t)), resolve, reject };
      this.tweens.add(tween);
      if (this.instant) this.wind(tween, Infinity);
      this.wake();
    });
  }

  /** Moves `target` from wherever it is when the delay ends. A destroyed target is left alone. */
  to(target: Container, pose: Pose, timing?: Timing): Promise<void> {
    let step: ((progress: number) => void) | undefined;
    return this.run((progress) => {
      if (target.destroyed) return;
      step ??= towards(target, pose);
      step(progress);
    }, timing);
  }

  /** Puts `target` in `pose` at once, and brings it back to where it was. */
  from(target: Container, pose: Pose, timing?: Timing): Promise<void> {
    const step = towards(target, pose);
    step(1);
    return this.run((progress) => {
      if (!target.destroyed) step(1 - progress);
    }, timing);
  }

  shake(target: Container, reach = 8, ms = 320): Promise<void> {
    const wobble: Ease = (t) => Math.sin(t * Math.PI * 7) * (1 - t);
    return this.to(target, { x: target.x + reach }, { ms, ease: wobble });
  }

  wait(ms: number): Promise<void> {
    return this.run(() => undefined, { ms });
  }

  /** Moves the clock on. `Infinity` ends every tween. */
  advance(ms: number): void {
    for (const tween of [...this.tweens]) this.wind(tween, ms * this.speed);
  }

  /** Drops every tween, so that whatever awaits one never goes on. */
  abandon(): void {
    this.tweens.clear();
  }

  private wind(tween: Tween, ms: number): void {
    tween.elapsed += ms;
    if (tween.elapsed < 0) return;
    const done = tween.elapsed >= tween.ms;
    try {
      tween.step(done ? 1 : tween.elapsed / tween.ms);
      if (!done) return;
      tween.resolve();
    } catch (error) {
      tween.reject(error);
    }
    this.tweens.delete(tween);
  }
}

function towards(target: Container, pose: Pose): (progress: number) => void {
  const steps: ((progress: number) => void)[] = [];
  const add = <K extends string>(owner: Record<K, number>, key: K, end?: number): void => {
    const start = owner[key];
    if (end !== undefined) steps.push((progress) => (owner[key] = mix(start, end, progress)));
  };
  for (const key of ['x', 'y', 'alpha', 'rotation'] as const) add(target, key, pose[key]);
  const mirrored = target.scale.x < 0 && pose.scale !== undefined ? -pose.scale : pose.scale;
  add(target.scale, 'x', pose.scaleX ?? mirrored);
  add(target.scale, 'y', pose.scale);
  return (progress) => steps.forEach((step) => step(progress));
}
