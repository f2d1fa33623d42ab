import { t } from '@tiny-tables/rules/engine/messages';
import type { JSX } from 'preact';
import { publicHref, usePublicAddress, worksOnlyHere } from '../browser/public-address.js';
import type { SessionProps } from '../connection/session.js';
import { Action } from '../ui/Action.js';
import { Dialog } from '../ui/Dialog.js';
import { ShareLink } from '../ui/ShareLink.js';

interface ShareTaleProps extends SessionProps {
  readonly onClose: () => void;
}

/** Where the host makes a link to the tale, and revokes it. */
export function ShareTale({ session: { table }, onClose }: ShareTaleProps): JSX.Element {
  usePublicAddress();
  const url = table.me.tale && publicHref(table.me.tale);
  return (
    <Dialog title={t('Share the tale')} onClose={onClose}>
      <p>
        {t(
          'Anyone who has the link can read the story and see its pictures, without joining. It gives no seat, no chat and no secret.',
        )}
      </p>
      {!url && (
        <Action look="primary" run={() => table.shareTale()}>
          {t('Make a link')}
        </Action>
      )}
      {url && (
        <>
          <ShareLink label={t('Link to the tale')} url={url} look="primary" />
          {worksOnlyHere() && <p class="hint">{t('This link works only on this computer.')}</p>}
          <div class="row">
            <a class="button" href={table.taleLink} target="_blank">
              {t('Read it')}
            </a>
            <Action look="danger" run={() => table.revokeTale()}>
              {t('Revoke the link')}
            </Action>
          </div>
        </>
      )}
    </Dialog>
  );
}
