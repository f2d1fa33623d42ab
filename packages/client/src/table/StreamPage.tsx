import '../layout/table.css';
import './stream.css';
import { t } from '@tiny-tables/rules/engine/messages';
import { joinTable, Refusal, type Table } from '@tiny-tables/sdk';
import { formatCode, parseCode } from '@tiny-tables/sdk/protocol/codes';
import type { JSX } from 'preact';
import { useCallback, useEffect, useState } from 'preact/hooks';
import { useTitle } from '../browser/document.js';
import { navigate, ROOT } from '../browser/router.js';
import { codeInAddress } from '../browser/saved-seats.js';
import { writeStored, readStored } from '../browser/storage.js';
import { Reactions } from '../talk/Reactions.js';
import { Loading } from '../site/StatusScreen.js';
import { explain } from '../ui/attempts.js';
import { useLoad } from '../ui/loading.js';
import { Board } from '../layout/Board.js';
import { Connected } from '../layout/Connected.js';
import { useFeed } from '../connection/held-results.js';
import { usePlainTable } from '../connection/plain-table.js';
import type { SessionProps } from '../connection/session.js';
import { Caption } from '../story/Caption.js';
import { useRecent } from '../story/recent.js';
import { Story } from '../story/Story.js';
import { Waiting } from '../layout/Waiting.js';
import { JoinSquare } from './JoinSquare.js';

const RETRY_MS = 5_000;

/** What waiting will not mend. */
const FINAL = ['unknown-code', 'deleted', 'removed'];

/** Rematches that have turned out to be gone, so that none is followed twice. */
const gone = new Set<string>();

/** Only the TV view, `?join`, puts a code on the screen, since a stream may be on air. */
function showsCode(): boolean {
  return new URLSearchParams(location.search).has('join');
}

function tuneTo(code: string): void {
  navigate(`stream/${formatCode(code)}${location.search}`, { replace: true });
}

/** The token outlasts the tab, so that a locked table knows it again. Version 0.1 kept it with the tab. */
async function joinAs(screen: 'stream' | 'tv', code: string): Promise<Table> {
  const token = readStored(screen, '', 'sessionStorage') || readStored(screen, '') || undefined;
  const table = await joinTable(ROOT, code, { token, name: t('Stream'), stream: true });
  writeStored(screen, table.token);
  return table;
}

/**
 * The stream is a spectator of its own, whatever seat this browser holds at the table. So is the TV
 * view, since it may know the invite code and the stream must not.
 */
async function joinAsStream(typed: string): Promise<Table> {
  const code = parseCode(typed);
  if (!showsCode()) return joinAs('stream', code);
  try {
    return await joinAs('tv', code);
  } catch (error) {
    // Earlier releases stored one token for both, and a locked table knows the TV by that.
    if (error instanceof Refusal && error.code === 'locked') return joinAs('stream', code);
    throw error;
  }
}

/** The code of the game before, if the stream followed it to a rematch that is gone. */
function wayBack(typed: string, error: unknown): string {
  const isGone = error instanceof Refusal && ['deleted', 'unknown-code'].includes(error.code);
  return isGone ? readStored(`stream-from:${typed}`, '', 'sessionStorage') : '';
}

/** Nobody is at the keyboard of a stream, so it shows a card fit to be on air and tries again. */
function Standby({
  typed,
  error,
  retry,
}: {
  typed: string;
  error: unknown;
  retry: () => void;
}): JSX.Element {
  const final = error instanceof Refusal && FINAL.includes(error.code);
  const back = wayBack(typed, error);
  useEffect(() => {
    if (back) {
      gone.add(typed);
      return tuneTo(back);
    }
    const timer = final ? undefined : setTimeout(retry, RETRY_MS);
    return () => clearTimeout(timer);
  }, [error]);
  if (back) return <Loading />;
  return (
    <main class="stream-card cover">
      <div class="card stack">
        <h1>{final ? t('Off the air') : t('Back shortly')}</h1>
        <p class="hint">{explain(error)}</p>
      </div>
    </main>
  );
}

function Match({ session }: SessionProps): JSX.Element {
  const { table, about, client } = session;
  const feed = useFeed(session);
  const plain = usePlainTable(session);
  const { outcome } = feed.revealed;
  const recent = useRecent(table.log, feed.shown);
  return (
    <main class="stream" data-shown={feed.shown}>
      <div class="captioned">
        <Board client={client} plain={plain} feed={feed}>
          <Reactions table={table} />
        </Board>
        <Caption log={table.log} upTo={feed.shown} />
      </div>
      <div class="side">
        <h1>{table.info.settings.title ?? about.title}</h1>
        <Waiting session={session} revealed={feed.revealed} />
        {outcome && (
          <div class="stream-result">
            <h2>{outcome.text}</h2>
            <p>{table.why}</p>
          </div>
        )}
        <Story log={recent.log} talk={table.talk} upTo={feed.shown} />
        {showsCode() && <JoinSquare session={session} />}
      </div>
    </main>
  );
}

function Broadcast({ session }: SessionProps): JSX.Element {
  const { table, about } = session;
  const { rematch, watchCode } = table.me;
  useTitle(t('Stream'), about.title);
  useEffect(() => {
    const here = codeInAddress();
    // A stream that was opened by the invite code gives it up.
    if (!showsCode() && watchCode && watchCode !== here) return tuneTo(watchCode);
    if (!rematch || gone.has(formatCode(rematch))) return;
    writeStored(`stream-from:${formatCode(rematch)}`, here, 'sessionStorage');
    tuneTo(rematch);
  }, [rematch, watchCode]);
  if (table.view?.seat === null) return <Match session={session} />;

  const { title } = table.info.settings;
  const cast = table.info.seats.map(({ name }) => name).filter(Boolean);
  // A stream that joined as a person, in version 0.1, can be seated. Its secrets must not go on air.
  const why = table.seat
    ? t('The stream has been given a seat, so it is hidden.')
    : t('Starting soon');
  return (
    <main class="stream-card cover">
      <div class="card stack">
        <p class="lead">{why}</p>
        <h1>{title ?? about.title}</h1>
        {title && <h2>{about.title}</h2>}
        <p>{cast.join(' · ')}</p>
        {showsCode() && <JoinSquare session={session} />}
      </div>
    </main>
  );
}

/** For OBS or a TV: the game as a spectator sees it, without controls or chat. */
export function StreamPage({ typed }: { readonly typed: string }): JSX.Element {
  const [tries, setTries] = useState(0);
  const { value: table, error } = useLoad(
    () => joinAsStream(typed),
    [typed, tries],
    (late) => late.leave(),
  );
  const Closed = useCallback(
    (closed: { error: unknown }) => (
      <Standby {...closed} typed={typed} retry={() => setTries((n) => n + 1)} />
    ),
    [typed],
  );
  if (error) return <Closed error={error} />;
  return table ? (
    <Connected key={table} table={table} View={Broadcast} Closed={Closed} />
  ) : (
    <Loading />
  );
}
