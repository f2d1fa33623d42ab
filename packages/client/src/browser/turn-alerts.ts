import { t } from '@tiny-tables/rules/engine/messages';
import { useEffect } from 'preact/hooks';
import { useTitle } from './document.js';
import { CAN_NOTIFY, showNotification } from './notifications.js';
import { notifyOn } from './preferences.js';
import { playSound } from './sound.js';

/** Calls a player back when it is their move: by the tab's title, a chime and a notification. */
export function useTurnAlerts(table: string, title: string, mine: boolean): void {
  useTitle(mine && `● ${t('Your move')}`, title);
  useEffect(() => {
    if (!mine) return undefined;
    playSound('chime');
    const wanted = CAN_NOTIFY && notifyOn.peek() && document.hidden;
    return wanted ? showNotification(table, t('Your move'), title) : undefined;
  }, [mine]);
}
