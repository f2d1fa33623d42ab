const SKIP = 'skip-animation';

/** Has the canvas go straight to the newest move. */
export function skipAnimation(): void {
  dispatchEvent(new Event(SKIP));
}

/** Hears `skipAnimation` and the Escape key. */
export function onSkip(skip: () => void, signal: AbortSignal): void {
  addEventListener(SKIP, skip, { signal });
  addEventListener('keydown', ({ key }) => key === 'Escape' && skip(), { signal });
}
