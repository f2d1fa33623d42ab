import { t } from '@tiny-tables/rules/engine/messages';
import { formatCode } from '@tiny-tables/sdk/protocol/codes';
import type { JSX } from 'preact';
import { tablePath } from '../browser/saved-seats.js';
import { publicHref, usePublicAddress, worksOnlyHere } from '../browser/public-address.js';
import type { SessionProps } from '../connection/session.js';
import { Fold } from '../ui/Fold.js';
import { Qr } from '../ui/Qr.js';
import { rich } from '../ui/rich.js';
import { ShareLink } from '../ui/ShareLink.js';

/** The link to send, with whatever would keep it from working. */
export function InviteLink({ session }: SessionProps): JSX.Element {
  const { code, watchCode, info } = session.table;
  usePublicAddress();
  const shown = code ?? watchCode;
  if (!shown)
    return <p class="hint">{t('The host has replaced the codes. Ask them for the new one.')}</p>;
  return (
    <>
      <ShareLink
        label={code ? t('Invite link') : t('Watch link')}
        url={publicHref(tablePath(shown))}
      />
      {info.settings.locked && (
        <p class="notice">{t('The table is locked: nobody new gets in.')}</p>
      )}
      {worksOnlyHere() && (
        <p class="hint">
          {rich(
            'This address works only on this computer. To let friends in from anywhere, start the server with <code>npm start -- --share</code>.',
            { code: (words) => <code>{words}</code> },
          )}
        </p>
      )}
    </>
  );
}

/** The other ways in: the code, its square, and the links for an audience. */
export function InviteCodes({ session }: SessionProps): JSX.Element | null {
  const { code, watchCode, info } = session.table;
  usePublicAddress();
  const shown = code ?? watchCode;
  if (!shown) return null;
  const url = publicHref(tablePath(shown));
  return (
    <div class="stack">
      <div class="invite">
        <div class="stack tight">
          <p class="label">{code ? t('Invite code') : t('Watch code')}</p>
          <p class="invite-code">{formatCode(shown)}</p>
          <p class="hint">
            {rich('Friends type it at <b>{address}</b>, scan the square or open the link.', {
              address: publicHref().replace(/^\w+:\/\/|\/$/g, ''),
              b: (words) => <strong>{words}</strong>,
            })}
          </p>
        </div>
        <Qr url={url} label={t('The link as a QR code')} />
      </div>
      {watchCode && info.settings.spectators && (
        <Fold title={t('Links for an audience')}>
          {code && <ShareLink label={t('Watch link')} url={publicHref(tablePath(watchCode))} />}
          <ShareLink label={t('Stream view')} url={publicHref(`stream/${formatCode(watchCode)}`)} />
          <p class="hint">
            {t(
              'Neither gives a seat. The stream view, for OBS, shows no controls, codes or secrets.',
            )}
          </p>
          <ShareLink label={t('TV view')} url={publicHref(`stream/${formatCode(shown)}?join`)} />
          <p class="hint">
            {t('The stream view with a QR code to join by, for a screen in the room.')}
          </p>
        </Fold>
      )}
    </div>
  );
}
