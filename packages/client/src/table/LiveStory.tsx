import type { LinePassage } from '@tiny-tables/rules/engine/chapters';
import type { Table } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useLastLooked } from '../connection/last-looked.js';
import { callsMe } from '../connection/mentions.js';
import type { SessionProps } from '../connection/session.js';
import { marksOf } from '../story/marks.js';
import { useRecent } from '../story/recent.js';
import { rollAgainAt } from '../story/RollLine.js';
import { type LineEditing, Story } from '../story/Story.js';
import { unreadMark } from '../talk/unread.js';
import { lazyPart } from '../ui/lazy.js';

const EditLine = lazyPart(async () => (await import('../story/EditLine.js')).EditLine);

/** The table's notes are stored with the talk, so that is paged back as far as the story. */
async function loadOlderStory(table: Table): Promise<void> {
  await table.loadOlder('log');
  const from = table.log[0]?.n ?? 0;
  while (table.hasOlder.talk && (table.talk[0]?.after ?? -1) >= from) await table.loadOlder('talk');
}

/** The tab's mark for the lines that others have spoken since the story was last in sight. */
export function useUnreadLines(table: Table, upTo: number, inSight: boolean): string | false {
  const readUpTo = useRef(table.me.seen ?? upTo);
  if (inSight) readUpTo.current = upTo;
  const unread = table.log
    .filter(({ n }) => n > readUpTo.current && n <= upTo)
    .flatMap(({ told }) => told.filter(({ by }) => by && by !== table.seat));
  return unreadMark(unread, (line) => callsMe(table, line));
}

/** A live table's story, whose lines can be corrected and withdrawn. */
export function LiveStory({ session, upTo }: SessionProps & { upTo: number }): JSX.Element {
  const { table, client } = session;
  const { seat, isHost } = table;
  const [edited, setEdited] = useState<LinePassage>();
  const editing = useMemo<LineEditing>(
    () => ({ mayEdit: ({ by }) => isHost || by === seat, edit: setEdited }),
    [seat, isHost],
  );
  const rollAgain = useMemo(() => rollAgainAt(table, client), [table, seat, table.status]);
  const reader = useMemo(
    () => ({ id: table.me.id, isCalledBy: (line: LinePassage) => callsMe(table, line) }),
    [table, seat, table.me.name],
  );
  const fetchOlder = table.hasOlder.log ? () => loadOlderStory(table) : undefined;
  const lastLooked = useLastLooked(table);
  const recent = useRecent(table.log, upTo, { fetchOlder, lastLooked });
  const secretless = client?.hidesSecrets?.value;
  const log = useMemo(
    () =>
      secretless
        ? recent.log.map(({ n, told }) => ({ n, told: told.filter(({ only }) => !only) }))
        : recent.log,
    [recent.log, secretless],
  );
  const { timeOf } = table;
  const marks = useMemo(() => marksOf({ log, timeOf, lastLooked, upTo }), [log, lastLooked, upTo]);
  const oldest = table.log[0]?.n ?? 0;
  useEffect(() => {
    if (lastLooked !== undefined && oldest > lastLooked + 1)
      loadOlderStory(table).catch(console.warn);
  }, [lastLooked, oldest]);
  return (
    <>
      <Story
        log={log}
        talk={table.talk}
        upTo={upTo}
        loadOlder={recent.loadOlder}
        onFollow={recent.onFollow}
        editing={editing}
        rollAgain={rollAgain}
        reader={reader}
        marks={marks}
      />
      {edited && <EditLine table={table} line={edited} onClose={() => setEdited(undefined)} />}
    </>
  );
}
