import './game.css';
import { t } from '@tiny-tables/rules/engine/messages';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { mayShowHandouts, useNotesTab, usePastedPicture } from '../adventures/notes-tab.js';
import { notePlayed } from '../browser/played-adventures.js';
import { useTurnAlerts } from '../browser/turn-alerts.js';
import { useWideLayout } from '../browser/wide-layout.js';
import { useFeed } from '../connection/held-results.js';
import { usePlainTable } from '../connection/plain-table.js';
import type { SessionProps } from '../connection/session.js';
import { isMyMove } from '../connection/turn.js';
import { Controls } from '../controls/Controls.js';
import { useCues } from '../controls/cues.js';
import { LiveDrafts } from '../controls/drafts.js';
import { SpeakBox } from '../controls/SpeakBox.js';
import { Banners } from '../layout/Banners.js';
import { Board } from '../layout/Board.js';
import { Nudge } from '../layout/Nudge.js';
import { PaneTabs } from '../layout/PaneTabs.js';
import { Summary } from '../layout/Summary.js';
import { TableBar, titleOf } from '../layout/TableBar.js';
import { Waiting } from '../layout/Waiting.js';
import { Caption } from '../story/Caption.js';
import { useNarration } from '../talk/Announcer.js';
import { Chat, useUnread } from '../talk/Chat.js';
import { Reactions } from '../talk/Reactions.js';
import { lazyPart } from '../ui/lazy.js';
import { LiveStory, useUnreadLines } from './LiveStory.js';

const Result = lazyPart(async () => (await import('./Result.js')).Result);
const Afterwards = lazyPart(async () => (await import('./Afterwards.js')).Afterwards);
const NotesPane = lazyPart(async () => (await import('../adventures/NotesPane.js')).NotesPane);
const HandoutDialog = lazyPart(
  async () => (await import('../adventures/HandoutDialog.js')).HandoutDialog,
);

const TableRules = lazyPart(async () => (await import('../layout/KitRules.js')).TableRules);

type Pane = 'play' | 'story' | 'chat' | 'summary' | 'notes' | 'rules';

export function Game({ session }: SessionProps): JSX.Element {
  const { table, about, client } = session;
  const feed = useFeed(session);
  const plain = usePlainTable(session);
  const { revealed } = feed;
  const { frame, outcome } = revealed;
  const mine = isMyMove(table, revealed.prompts);
  const drafts = useMemo(() => new LiveDrafts(table, feed, client), [table]);
  const wide = useWideLayout();
  const [chosen, setPane] = useState<Pane>('play');
  const pane = wide && chosen === 'play' ? 'story' : chosen;
  const unreadChat = useUnread(table, pane === 'chat');
  const unreadStory = useUnreadLines(table, feed.shown, pane === 'story');
  const over = outcome !== undefined;
  const playInSight = wide || pane === 'play';
  const secretless = client?.hidesSecrets?.value;
  useTurnAlerts(table.id, titleOf(session), mine);
  const notesTab = useNotesTab(session, pane === 'notes');
  // A phone has no room for both tabs.
  const summaryInNotes = !wide && mayShowHandouts(session);
  // Once opened they stay on the page, so that the reader keeps their place.
  const rulesWereRead = useRef(false);
  rulesWereRead.current ||= pane === 'rules';
  const [pasted, dropPasted] = usePastedPicture(session);
  useCues(session, drafts, revealed);
  useEffect(() => notePlayed(about.id, table.info.adventure?.id), [table]);
  useNarration(table, feed.shown);

  // A choice made elsewhere is confirmed in the controls, and the result is shown there too.
  const touched = drafts.touched.value;
  useEffect(() => {
    if (!wide && (touched || (over && pane !== 'chat'))) setPane('play');
  }, [touched, over]);

  return (
    <div
      class="table live"
      data-wide={wide || undefined}
      data-pane={pane}
      data-status={table.status}
      data-version={table.version}
      data-shown={feed.shown}
    >
      <TableBar session={session}>
        {client?.Menu && <client.Menu frame={frame} table={table} />}
        {outcome && <Afterwards session={session} speech={drafts.speech} />}
      </TableBar>
      <main>
        <Banners session={session} />
        <div class="captioned">
          <Board client={client} plain={plain} feed={feed} drafts={drafts} table={table}>
            <Reactions table={table} />
          </Board>
          <Caption log={table.log} upTo={feed.shown} withOpening={!drafts.hasMoved.value} />
        </div>
        <div class="side">
          <Waiting session={session} revealed={revealed}>
            {!revealed.suspense && <Nudge session={session} />}
            {revealed.suspense && !mine && (
              <button type="button" class="button quiet skip" onClick={() => feed.skip()}>
                {t('Skip to the result')}
              </button>
            )}
          </Waiting>
          <Controls session={session} feed={feed} drafts={drafts} hidden={!playInSight}>
            {outcome && <Result session={session} outcome={outcome} speech={drafts.speech} />}
          </Controls>
          {table.seat && pane !== 'chat' && !secretless && (
            <SpeakBox session={session} revealed={revealed} drafts={drafts} />
          )}
          <PaneTabs<Pane>
            current={pane}
            onChoose={setPane}
            tabs={[
              !playInSight && {
                name: 'play',
                icon: 'die',
                label: t('Play'),
                mark: mine && t('You'),
              },
              {
                name: 'story',
                icon: 'quill',
                label: t('Story'),
                mark: unreadStory,
              },
              {
                name: 'chat',
                icon: 'chat',
                label: t('Chat'),
                mark: unreadChat,
              },
              !summaryInNotes && { name: 'summary', icon: 'list', label: t('Summary') },
              table.info.kit !== null && { name: 'rules', icon: 'book', label: t('Rules') },
              notesTab !== undefined && { name: 'notes', icon: 'lock', ...notesTab },
            ]}
          />
          <div class="pane story-pane" hidden={pane !== 'story'}>
            <LiveStory session={session} upTo={feed.shown} />
          </div>
          <div class="chat-pane" hidden={pane !== 'chat'}>
            <Chat session={session} />
          </div>
          {(pane === 'summary' || pane === 'notes') && (
            <section
              key={pane}
              class={`pane summary-pane ${pane}-pane`}
              aria-label={pane === 'notes' ? notesTab?.label : t('Summary')}
              tabIndex={0}
            >
              <div class="stack">
                {pane === 'notes' && <NotesPane session={session} cues={drafts.cues.value} />}
                {(pane === 'summary' || summaryInNotes) && (
                  <>
                    {client?.Panel && <client.Panel frame={frame} drafts={drafts} />}
                    <Summary
                      sections={(
                        client?.describe(frame.view, table.names) ??
                        plain?.sections ??
                        []
                      ).filter(({ secret }) => !(secret && secretless))}
                    />
                  </>
                )}
              </div>
            </section>
          )}
          {rulesWereRead.current && (
            <section
              class="pane summary-pane"
              aria-label={t('Rules')}
              tabIndex={0}
              hidden={pane !== 'rules'}
            >
              <TableRules session={session} onRolled={wide ? undefined : () => setPane('play')} />
            </section>
          )}
          {pasted && <HandoutDialog session={session} pasted={pasted} onClose={dropPasted} />}
        </div>
      </main>
    </div>
  );
}
