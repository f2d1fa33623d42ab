import './board.css';
import { t } from '@tiny-tables/rules/engine/messages';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Drafts, Feed, Frame, GameClient, PlainTable } from '../stage/contract.js';
import { Stage } from '../stage/Stage.js';
import { lazyPart } from '../ui/lazy.js';
import { FallingDice } from './FallingDice.js';
import { Summary } from './Summary.js';

const PlainStage = lazyPart(async () => (await import('./PlainStage.js')).PlainStage);

interface BoardProps {
  /** Missing for a game that the page has never heard of. */
  readonly client: GameClient | undefined;
  /** What to show in that case. */
  readonly plain?: PlainTable;
  readonly feed: Feed;
  /** Left out where nobody can move: a stream, a replay. */
  readonly drafts?: Drafts;
  /** Laid over the canvas. */
  readonly children?: ComponentChildren;
}

const NO_DRAFTS: Drafts = {
  answer: () => ({}),
  isOpen: () => false,
  set: () => undefined,
  submit: () => undefined,
};

function WithoutCanvas({ client, plain, feed }: BoardProps): JSX.Element | undefined {
  const [frame, setFrame] = useState(feed.frame);
  useEffect(() => {
    const show = (next: Frame): void => {
      setFrame(next);
      feed.onShown(next.version);
    };
    show(feed.frame);
    return feed.subscribe(show);
  }, [feed]);
  if (!client) return plain && <PlainStage table={plain} frame={frame} />;
  return (
    <section class="board-in-words" aria-label={t('The table in words')} tabIndex={0}>
      <p class="hint">{t('This browser cannot draw the table, so here it is in words.')}</p>
      <Summary sections={client.describe(frame.view, frame.names)} />
    </section>
  );
}

/** The canvas or, where there is none, the plain stage or the table in words. Its parent gives it a size. */
export function Board(props: BoardProps): JSX.Element {
  const { client, feed, drafts = NO_DRAFTS, children } = props;
  const [unavailable, setUnavailable] = useState(false);
  return (
    <div class="board">
      {client && !unavailable ? (
        <Stage
          client={client}
          feed={feed}
          drafts={drafts}
          onUnavailable={() => setUnavailable(true)}
        />
      ) : (
        <WithoutCanvas {...props} />
      )}
      <FallingDice feed={feed} />
      {children}
    </div>
  );
}
