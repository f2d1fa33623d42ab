/** The little that every table needs to know whether to offer notes and handouts. */
import { t } from '@tiny-tables/rules/engine/messages';
import { useEffect } from 'preact/hooks';
import { readStored, writeStored } from '../browser/storage.js';
import { mayShowPictures, offeredPicture } from '../connection/offered-picture.js';
import type { Session } from '../connection/session.js';
import { announce } from '../talk/Announcer.js';
import { fileIn } from '../ui/transfer.js';

/** The GM or, in a game without one, the host, once there is a person to show anything to. */
export function mayShowHandouts({ table, about }: Session): boolean {
  const { seat, me, info } = table;
  if (about.gm || !seat) return seat === 'gm';
  const hasCompany =
    info.watching > 0 || info.seats.some(({ person }) => person && person !== me.id);
  return me.adventure !== undefined || (table.isHost && hasCompany);
}

/** The tab's words, if this seat has a use for it. A private handout marks it until it is opened. */
export function useNotesTab(
  session: Session,
  inSight: boolean,
): { readonly label: string; readonly mark: string | false } | undefined {
  const { me, info, seat } = session.table;
  const shows = mayShowHandouts(session);
  const received = shows ? 0 : (me.handouts?.length ?? 0);
  const key = `handouts-read:${info.seedHash}:${seat}`;
  const unread = inSight ? 0 : received - readStored(key, 0, 'sessionStorage');
  useEffect(() => {
    if (inSight) writeStored(key, received, 'sessionStorage');
    else if (unread > 0) announce(t('You have been given a handout. It is under Handouts.'));
  }, [received, inSight]);
  if (!shows && received === 0) return undefined;
  return { label: shows ? t('Notes') : t('tab^Handouts'), mark: unread > 0 && String(unread) };
}

/** A picture that has been pasted or dropped anywhere at the table, or chosen with `/picture`. */
export function usePastedPicture({ table }: Session): [File | undefined, () => void] {
  const wanted = mayShowPictures(table);
  const forget = (): void => (offeredPicture.value = undefined);
  useEffect(() => {
    if (!wanted) return undefined;
    const leaving = new AbortController();
    const { signal } = leaving;
    const take = (event: Event, data: DataTransfer | null): void => {
      const file = fileIn(data);
      if (!file || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      offeredPicture.value = file;
    };
    const allowDrop = (event: DragEvent): void => {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    };
    addEventListener('paste', (event) => take(event, event.clipboardData), { signal });
    addEventListener('drop', (event) => take(event, event.dataTransfer), { signal });
    addEventListener('dragover', allowDrop, { signal });
    return () => {
      leaving.abort();
      forget();
    };
  }, [wanted]);
  return [offeredPicture.value, forget];
}
