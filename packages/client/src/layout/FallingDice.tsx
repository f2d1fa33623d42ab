import './falling-dice.css';
import { isRollEvent } from '@tiny-tables/rules/engine/journal';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Feed } from '../stage/contract.js';
import { lazyPart } from '../ui/lazy.js';
import type { FreeRollProps } from './FreeRoll.js';

const FreeRoll = lazyPart(async () => (await import('./FreeRoll.js')).FreeRoll);

const SHOWN_MS = 5_000;
const MOST_SHOWN = 3;

type Shown = FreeRollProps & { readonly n: number };

/**
 * Free rolls fall over any stage for a moment. A stage may be on air or on a shared screen, so a
 * secret one does not. A screen reader hears them from the story.
 */
export function FallingDice({ feed }: { readonly feed: Feed }): JSX.Element {
  const [shown, setShown] = useState<readonly Shown[]>([]);
  useEffect(
    () =>
      feed.subscribe(({ version: n, names }, told) => {
        // A replay may have gone back to before a roll.
        const earlier = (rolls: readonly Shown[]): Shown[] => rolls.filter((each) => each.n <= n);
        setShown((before) => (before.some((each) => each.n > n) ? earlier(before) : before));
        for (const { event, only } of told) {
          if (only || !isRollEvent(event)) continue;
          const roll = { n, name: names(event.seat), rolled: event };
          setShown((before) => [...before, roll].slice(-MOST_SHOWN));
          setTimeout(() => setShown((before) => before.filter((each) => each !== roll)), SHOWN_MS);
        }
      }),
    [feed],
  );
  // Whoever reaches for what is under the dice has seen them.
  const dice = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const stage = dice.current?.parentElement;
    const clear = (): void => setShown((before) => (before.length > 0 ? [] : before));
    stage?.addEventListener('pointerdown', clear);
    return () => stage?.removeEventListener('pointerdown', clear);
  }, []);
  return (
    <div class="falling-dice" ref={dice} aria-hidden="true">
      {shown.map(({ n, ...roll }) => (
        <FreeRoll key={n} {...roll} />
      ))}
    </div>
  );
}
