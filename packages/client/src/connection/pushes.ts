import { signal } from '@preact/signals';
import { t } from '@tiny-tables/rules/engine/messages';
import { Refusal, type Table } from '@tiny-tables/sdk';
import { useEffect } from 'preact/hooks';
import { CAN_NOTIFY, closeNotifications, subscribeToPushes } from '../browser/notifications.js';
import { notifyOn } from '../browser/preferences.js';

/** Why this browser cannot be called once the tab is closed, if it cannot. */
export const pushProblem = signal<string | undefined>(undefined);

async function subscribe(table: Table): Promise<void> {
  try {
    await table.subscribe(await subscribeToPushes());
    pushProblem.value = undefined;
  } catch (error) {
    if (table.closedBecause) return;
    pushProblem.value =
      error instanceof Refusal
        ? error.message
        : t('This browser’s push service is switched off, or cannot be reached.');
  }
}

/** Bots wait for ever, so leaving a game against them is no reason to be called back. */
function keepsOthersWaiting({ status, info, me, seat, isHost }: Table): boolean {
  if (seat === null && !isHost) return false;
  const others = info.seats.some(({ person }) => person !== null && person !== me.id);
  return others || status === 'lobby' || info.settings.turnSeconds > 0;
}

/** While notifications are on, each table that is visited learns how to reach this browser. */
export function usePushes(table: Table): void {
  const wanted = CAN_NOTIFY && notifyOn.value && keepsOthersWaiting(table);
  useEffect(() => {
    if (!wanted) return;
    void subscribe(table);
    closeNotifications(table.id).catch(console.warn);
  }, [table, wanted]);
}
