import './board.css';
import { t } from '@tiny-tables/rules/engine/messages';
import type { Table } from '@tiny-tables/sdk';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Drafts, Feed, Frame, GameClient, PlainTable } from '../stage/contract.js';
import { Stage } from '../stage/Stage.js';
import { lazyPart } from '../ui/lazy.js';
import { FallingDice } from './FallingDice.js';
import { Summary } from './Summary.js';

const PlainStage = lazyPart(async () => (await import('./PlainStage.js')).PlainStage);
const CardStage = lazyPart(async () => (await import('./CardStage.js')).CardStage);

interface BoardProps {
  /** Missing for a game that the page has never heard of. */
  readonly client: GameClient | undefined;
  /** What to show in that case. */
  readonly plain?: PlainTable;
  readonly feed: Feed;
  /** Left out where nobody can move: a stream, a replay. */
  readonly drafts?: Drafts;
  readonly table?: Table;
  /** Laid over the canvas. */
  readonly children?: ComponentChildren;
}

function WithoutScene({ client, plain, feed, drafts }: BoardProps): JSX.Element | undefined {
  const [frame, setFrame] = useState(feed.frame);
  useEffect(() => {
    const show = (next: Frame): void => {
      setFrame(next);
      feed.onShown(next.version);
    };
    show(feed.frame);
    return feed.subscribe(show);
  }, [feed]);
  if (plain?.sections.some(({ card }) => card)) {
    return <CardStage table={plain} frame={frame} feed={feed} watched={!drafts} />;
  }
  if (!client) return plain && <PlainStage table={plain} frame={frame} />;
  return (
    <section class="board-in-words" aria-label={t('The table in words')} tabIndex={0}>
      <p class="hint">{t('This browser cannot draw the table, so here it is in words.')}</p>
      <Summary sections={client.describe(frame.view, frame.names)} />
    </section>
  );
}

function Surface(props: BoardProps): JSX.Element {
  const { client, feed, drafts, table } = props;
  const [unavailable, setUnavailable] = useState(false);
  if (client?.Board) return <client.Board feed={feed} table={table} />;
  if (!client || unavailable) return <WithoutScene {...props} />;
  return (
    <Stage client={client} feed={feed} drafts={drafts} onUnavailable={() => setUnavailable(true)} />
  );
}

/** The canvas or, where there is none, the plain stage or the table in words. Its parent gives it a size. */
export function Board(props: BoardProps): JSX.Element {
  return (
    <div class="board">
      <Surface {...props} />
      <FallingDice feed={props.feed} />
      {props.children}
    </div>
  );
}
