import './stage.css';
import { language } from '@tiny-tables/rules/engine/messages';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Drafts, Feed, GameClient } from './contract.js';
import type { SceneHost } from './scene-host.js';

export interface StageProps {
  readonly client: Pick<GameClient, 'scene' | 'onStage'>;
  readonly feed: Feed;
  /** Left out where nobody can move. */
  readonly drafts?: Drafts;
  /** There is no canvas (no WebGL, or it failed to load), so the page shows the summary instead. */
  readonly onUnavailable: () => void;
}

const NO_DRAFTS: Drafts = {
  answer: () => ({}),
  isOpen: () => false,
  set: () => undefined,
  submit: () => undefined,
};

/** A canvas that breaks this often within a minute is given up. */
const MOST_BREAKS = 3;
const MINUTE = 60_000;

/**
 * The canvas. It fills its parent, which sets the size. For tests, the element counts `data-frames`,
 * has `data-playing` while it animates, and can `locate()` what is tappable.
 */
export function Stage(props: StageProps): JSX.Element {
  const { client, feed, drafts = NO_DRAFTS } = props;
  const element = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  // A scene keeps the words that it has drawn, so another language gets a new one.
  const drawnIn = language();
  const [breaks, setBreaks] = useState<readonly number[]>([]);

  useEffect(() => {
    let sceneHost: SceneHost | undefined;
    let wanted = true;
    // Without a canvas there are no dice for the log to wait on.
    const stopPassing = feed.subscribe(({ version }) => feed.onShown(version));
    feed.onShown(feed.frame.version);

    const onBroken = (error: unknown): void => {
      console.warn('The table is being redrawn.', error);
      const now = performance.now();
      setBreaks([...breaks.filter((then) => now - then < MINUTE), now]);
    };

    const open = async (): Promise<void> => {
      if (breaks.length >= MOST_BREAKS) throw new Error('The canvas keeps breaking.');
      const [pixi, factory] = await Promise.all([import('./scene-host.js'), client.scene()]);
      const renderer = await pixi.createRenderer();
      if (!wanted || !element.current) return renderer.destroy();
      stopPassing();
      const { onStage } = client;
      const options = { element: element.current, factory, feed, drafts, onStage, onBroken };
      sceneHost = new pixi.SceneHost(renderer, options);
      sceneHost.open();
    };
    open().catch((error: unknown) => {
      console.warn('The game goes on without its canvas.', error);
      if (wanted) latest.current.onUnavailable();
    });

    return () => {
      wanted = false;
      if (sceneHost) sceneHost.close();
      else stopPassing();
    };
  }, [client, feed, drafts, breaks, drawnIn]);

  return <div class="stage" aria-hidden="true" data-frames="0" ref={element} />;
}
