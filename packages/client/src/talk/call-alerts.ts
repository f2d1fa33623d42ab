import { msg, translate } from '@tiny-tables/rules/engine/messages';
import type { Table } from '@tiny-tables/sdk';
import { useEffect } from 'preact/hooks';
import { CAN_NOTIFY, showNotification } from '../browser/notifications.js';
import { notifyOn } from '../browser/preferences.js';
import { playSound } from '../browser/sound.js';
import { callsMe } from '../connection/mentions.js';

const MENTIONED = msg('Someone at the table has mentioned you.');
const NUDGED = msg('A nudge: the table is still waiting for you.');

/** Calls back someone who is named or nudged: by a chime, and a notification if the tab is hidden. */
export function useCallAlerts(table: Table, title: string): void {
  useEffect(() => {
    const call = (sentence: string): void => {
      playSound('chime');
      if (CAN_NOTIFY && notifyOn.peek() && document.hidden) {
        showNotification(table.id, title, translate(sentence));
      }
    };
    const stops = [
      table.on('talk', ({ channel, calls }) => {
        if (calls?.includes(table.me.id)) call(channel === 'note' ? NUDGED : MENTIONED);
      }),
      table.on('move', ({ told }) => {
        if (told.some((line) => callsMe(table, line))) call(MENTIONED);
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, [table, title]);
}
