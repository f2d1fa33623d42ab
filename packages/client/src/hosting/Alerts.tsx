import { t } from '@tiny-tables/rules/engine/messages';
import { sentences } from '@tiny-tables/rules/engine/words';
import { Refusal } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { CAN_NOTIFY, NEEDS_HOME_SCREEN, unsubscribeFromPushes } from '../browser/notifications.js';
import { notifyOn } from '../browser/preferences.js';
import { personalLink } from '../connection/opening.js';
import { pushProblem } from '../connection/pushes.js';
import type { SessionProps } from '../connection/session.js';
import { Fold } from '../ui/Fold.js';
import { ShareLink } from '../ui/ShareLink.js';
import { Switch } from '../ui/Switch.js';
import { TemporaryAddress } from './TemporaryAddress.js';

async function switchNotifications(on: boolean): Promise<void> {
  if (on && (await Notification.requestPermission()) !== 'granted') {
    throw new Refusal('blocked', t('Your browser is blocking notifications from this site.'));
  }
  notifyOn.value = on;
  if (!on) await unsubscribeFromPushes();
}

function HomeScreenSteps({ session: { table } }: SessionProps): JSX.Element {
  return (
    <Fold title={t('Notifications on an iPhone or iPad')}>
      <ol class="small">
        <li>{t('Copy your personal link, below. Keep it to yourself.')}</li>
        <li>{t('Tap Share, then Add to Home Screen.')}</li>
        <li>
          {t('Open Tiny Tables from the Home Screen, and paste the link under “Have a code?”.')}
        </li>
        <li>{t('Switch on Notifications in the table’s menu.')}</li>
      </ol>
      <TemporaryAddress />
      <ShareLink label={t('Personal link')} url={personalLink(table)} />
    </Fold>
  );
}

/** The one switch for being called to the table, whether or not its tab is open. */
export function Alerts({ session }: SessionProps): JSX.Element | null {
  if (session.table.seat === null && !session.table.isHost) return null;
  if (NEEDS_HOME_SCREEN) return <HomeScreenSteps session={session} />;
  if (!CAN_NOTIFY) return null;
  const problem = notifyOn.value && pushProblem.value;
  return (
    <>
      <Switch
        label={t('Notifications')}
        help={
          problem
            ? sentences([t('Only while this tab is open.'), problem])
            : t('When friends are waiting for you, even with this page closed.')
        }
        on={notifyOn.value}
        onSwitch={switchNotifications}
      />
      <TemporaryAddress />
    </>
  );
}
