import type { Table } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Coach } from '../controls/Coach.js';
import { Controls } from '../controls/Controls.js';
import { LiveDrafts } from '../controls/drafts.js';
import { skipAnimation } from '../stage/skipping.js';
import { useNarration } from '../talk/Announcer.js';
import { Chat, useUnread } from '../talk/Chat.js';
import { Reactions } from '../talk/Reactions.js';
import { Banners } from './Banners.js';
import { Board } from './Board.js';
import { useFeed } from './feed.js';
import { Latest } from './Latest.js';
import { PaneTabs } from './PaneTabs.js';
import { useRoomy } from './roomy.js';
import type { SessionProps } from './session.js';
import { Story } from './Story.js';
import { Summary } from './Summary.js';
import { useSummons } from './summons.js';
import { TableBar } from './TableBar.js';
import { isMyMove } from './turn.js';
import { unspoiled } from './unspoiled.js';
import { Waiting } from './Waiting.js';

type Pane = 'play' | 'story' | 'chat' | 'summary';

/** The table's notes are stored with the talk, so that is paged back as far as the story. */
async function loadOlderStory(table: Table): Promise<void> {
  await table.loadOlder('log');
  const from = table.log[0]?.n ?? 0;
  while (table.hasOlder.talk && (table.talk[0]?.after ?? -1) >= from) await table.loadOlder('talk');
}

export function Game({ session }: SessionProps): JSX.Element {
  const { table, about, client } = session;
  const feed = useFeed(session);
  const known = unspoiled(table, feed);
  const mine = isMyMove(table, known.prompts);
  const drafts = useMemo(() => new LiveDrafts(table), [table]);
  const roomy = useRoomy();
  const cameToPlay = table.code !== undefined || table.me.formerSeats.length > 0;
  const [chosen, setPane] = useState<Pane>(table.seat || cameToPlay ? 'play' : 'story');
  const pane = roomy && chosen === 'play' ? 'story' : chosen;
  const unread = useUnread(table, pane === 'chat');
  const over = known.outcome !== undefined;
  useSummons(about.title, mine);
  useNarration(table, feed.shown);

  // A choice made on the canvas is confirmed in the controls, and the result is shown there too.
  const touched = drafts.touched.value;
  useEffect(() => {
    if (!roomy && (touched || (over && pane !== 'chat'))) setPane('play');
  }, [touched, over]);

  return (
    <div
      class="table"
      data-roomy={roomy || undefined}
      data-seated={table.seat ?? undefined}
      data-pane={pane}
      data-status={table.status}
      data-version={table.version}
      data-shown={feed.shown}
    >
      <TableBar session={session} playing={!over} />
      <main>
        <Board client={client} feed={feed} drafts={drafts} onShown={feed.onShown}>
          <Reactions table={table} />
          <Banners session={session} />
        </Board>
        <div class="side">
          {!(over && (roomy || pane === 'play')) && (
            <Waiting session={session} known={known}>
              {mine && table.info.settings.coach && <Coach drafts={drafts} />}
              {known.suspense && !mine && (
                <button type="button" onClick={skipAnimation}>
                  Skip to the result
                </button>
              )}
            </Waiting>
          )}
          <Controls
            session={session}
            known={known}
            drafts={drafts}
            hidden={!roomy && pane !== 'play'}
          >
            {!roomy && !over && <Latest table={table} shown={feed.shown} choosing={mine} />}
          </Controls>
          <PaneTabs<Pane>
            current={pane}
            onChoose={setPane}
            tabs={[
              !roomy && {
                name: 'play',
                icon: 'die',
                label: 'Play',
                mark: pane !== 'play' && mine && 'You',
              },
              { name: 'story', icon: 'quill', label: 'Story' },
              { name: 'chat', icon: 'chat', label: 'Chat', mark: unread > 0 && String(unread) },
              client !== undefined && { name: 'summary', icon: 'list', label: 'Summary' },
            ]}
          />
          <div class="pane" hidden={pane !== 'story'}>
            <Story
              log={table.log}
              talk={table.talk}
              upTo={feed.shown}
              loadOlder={table.hasOlder.log ? () => loadOlderStory(table) : undefined}
            />
          </div>
          <div class="pane" hidden={pane !== 'chat'}>
            <Chat session={session} />
          </div>
          {client && pane === 'summary' && (
            <section class="pane summary-pane" aria-label="Summary" tabIndex={0}>
              <Summary sections={client.describe(known.frame.view, table.names)} />
            </section>
          )}
        </div>
      </main>
    </div>
  );
}
