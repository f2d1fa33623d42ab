import { t } from '@tiny-tables/rules/engine/messages';
import { peekTable } from '@tiny-tables/sdk';
import { formatCode } from '@tiny-tables/sdk/protocol/codes';
import type { ComponentChildren, JSX } from 'preact';
import { publicHref, usePublicAddress } from '../browser/public-address.js';
import { ROOT } from '../browser/router.js';
import { codeInAddress, tablePath } from '../browser/saved-seats.js';
import type { SessionProps } from '../connection/session.js';
import { useLoad } from '../ui/loading.js';
import { Qr } from '../ui/Qr.js';
import { useRefreshes } from '../ui/refreshes.js';
import { rich } from '../ui/rich.js';

/** For a TV in the room: the code that the stream view was opened with, while it lets anyone in. */
export function JoinSquare({ session: { table } }: SessionProps): JSX.Element | null {
  usePublicAddress();
  const code = codeInAddress();
  const { value: summary, error } = useLoad(() => peekTable(ROOT, code), [useRefreshes()]);
  const { settings, seats } = table.info;
  if (!summary || error || settings.locked) return null;
  const seatFree = summary.invite && seats.some(({ id, name }) => id !== 'gm' && !name);
  const ways = {
    code: formatCode(code),
    address: publicHref().replace(/^\w+:\/\/|\/$/g, ''),
    b: (words: ComponentChildren) => <strong>{words}</strong>,
  };
  return (
    <div class="join-square">
      <Qr url={publicHref(tablePath(code))} label={t('The table’s link as a QR code')} />
      <p>
        {seatFree
          ? rich('Scan to play, or type <b>{code}</b> at {address}', ways)
          : rich('Scan to watch, or type <b>{code}</b> at {address}', ways)}
      </p>
    </div>
  );
}
