import { t } from '@tiny-tables/rules/engine/messages';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SessionProps } from '../connection/session.js';
import type { Speech } from '../controls/speech.js';
import { TableDownloads } from '../replay/TableDownloads.js';
import { rich } from '../ui/rich.js';
import { NextGame } from './NextGame.js';

/** The menu's part for a finished game. */
export function Afterwards({ session, speech }: SessionProps & { speech: Speech }): JSX.Element {
  const { table } = session;
  const { fingerprint } = table.info;
  const [choosing, setChoosing] = useState(false);
  return (
    <section class="stack" aria-label={t('The finished game')}>
      {table.isHost && !table.me.rematch && (
        <button type="button" class="button" onClick={() => setChoosing(true)}>
          {t('Another game')}
        </button>
      )}
      {choosing && (
        <NextGame table={table} unsaid={Boolean(speech.line)} onClose={() => setChoosing(false)} />
      )}
      <TableDownloads session={session} />
      {fingerprint && (
        <p class="hint">
          {rich(
            'Fingerprint <code>{fingerprint}</code>. Everyone here sees the same one, and it changes if any move is altered.',
            { fingerprint, code: (words) => <code class="fingerprint">{words}</code> },
          )}
        </p>
      )}
    </section>
  );
}
