import type { JSX } from 'preact';
import type { Drafts, Feed, GameClient } from '../games/contract.js';

export interface StageProps {
  readonly client: GameClient;
  readonly feed: Feed;
  readonly drafts: Drafts;
  /** The canvas has shown everything up to this move, so the log may tell it. */
  readonly onShown: (version: number) => void;
  /** There is no canvas (no WebGL, or it failed to load), so the page shows the summary instead. */
  readonly onUnavailable: () => void;
}

/** The canvas. It fills its parent, which sets the size. */
export function Stage({ onUnavailable }: StageProps): JSX.Element {
  return <div class="stage" aria-hidden="true" ref={onUnavailable} />;
}
