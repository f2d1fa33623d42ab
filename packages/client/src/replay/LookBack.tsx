import { t } from '@tiny-tables/rules/engine/messages';
import type { Table } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { codeInAddress, tablePath } from '../browser/saved-seats.js';
import { href } from '../browser/router.js';
import type { SessionProps } from '../connection/session.js';
import { isMyMove } from '../connection/turn.js';
import { Failed, Loading } from '../site/StatusScreen.js';
import { useLoad } from '../ui/loading.js';
import { Finished, withReplay } from './Finished.js';
import { openGameFile } from './game-file.js';
import { RematchNews } from './RematchNews.js';
import { Viewer } from './Viewer.js';

function news(table: Table, last: number): string {
  if (table.status === 'ended') return t('The game has ended.');
  if (isMyMove(table)) return t('It is your move.');
  return table.version > last ? t('The game has moved on.') : t('Only what you saw is here.');
}

function AsSeat({ session: { table } }: SessionProps): JSX.Element {
  const { value, error } = useLoad(async () => {
    const over = table.status === 'ended';
    const text = await (over ? table.export({ pictures: false }) : table.lookBack());
    const source = { code: codeInAddress(), token: table.token };
    return {
      over,
      ...(await withReplay(openGameFile(text, source))),
    };
  }, [table]);
  if (error) return <Failed error={error} />;
  if (!value) return <Loading />;

  const { replay, over } = value;
  const back = (
    <a class="button" href={href(tablePath(codeInAddress()))}>
      {t('Back to the table')}
    </a>
  );
  const rematch = <RematchNews table={table} />;
  if (over)
    return (
      <Finished {...value} notices={rematch}>
        {back}
      </Finished>
    );
  const notice = (
    <>
      <div class="waiting look-back" data-mine={isMyMove(table) || undefined}>
        <p role="status">{news(table, replay.last)}</p>
        {back}
      </div>
      {rematch}
    </>
  );
  const start = { perspective: replay.perspectives.at(-1) ?? null, n: replay.last };
  return (
    <Viewer replay={replay} title={t('Look back')} start={start} live={table} notice={notice} />
  );
}

/**
 * The game so far, for someone who is at its table. They stay connected, so that they are not taken
 * for away. History follows the seat, so another seat starts afresh.
 */
export function LookBack({ session }: SessionProps): JSX.Element {
  return <AsSeat key={session.table.seat} session={session} />;
}
