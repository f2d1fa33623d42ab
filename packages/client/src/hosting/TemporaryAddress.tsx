import type { JSX } from 'preact';
import { ADDRESS_IS_TEMPORARY } from '../browser/public-address.js';
import { rich } from '../ui/rich.js';

/** Goes beside whatever would call people back to an address that will not last. */
export function TemporaryAddress(): JSX.Element | null {
  if (!ADDRESS_IS_TEMPORARY) return null;
  return (
    <p class="hint">
      {rich(
        'This server’s address changes each time it starts. Play by post needs a fixed <code>PUBLIC_URL</code>.',
        { code: (words) => <code>{words}</code> },
      )}
    </p>
  );
}
