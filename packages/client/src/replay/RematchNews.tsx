import { t } from '@tiny-tables/rules/engine/messages';
import type { Table } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { arrive } from '../connection/arrival.js';
import { followRematch } from '../connection/opening.js';
import { useConnection } from '../connection/session.js';
import { unsaidWarning, unsentSpeech } from '../controls/speech.js';
import { Action } from '../ui/Action.js';
import { useLoad } from '../ui/loading.js';

/** Invites someone who is watching a replay to its table's rematch, once there is one. */
export function RematchNews({ table }: { readonly table: Table }): JSX.Element {
  const [code, setCode] = useState(table.me.rematch);
  useEffect(() => {
    setCode(table.me.rematch);
    return table.on('change', () => setCode(table.me.rematch));
  }, [table]);
  return (
    <div role="status">
      {code && (
        <div class="waiting look-back">
          <p>{t('A rematch is open.')}</p>
          <Action
            run={() => followRematch(table, code)}
            confirm={unsentSpeech(table).value.text.trim() ? unsaidWarning() : undefined}
          >
            {t('Join the rematch')}
          </Action>
        </div>
      )}
    </div>
  );
}

function Listening({ table }: { readonly table: Table }): JSX.Element {
  useConnection(table);
  return <RematchNews table={table} />;
}

/** The same, if this browser has been at the code's table. The replay goes on whether or not it can join. */
export function RematchNewsAt({ code }: { readonly code: string }): JSX.Element | null {
  const { value: arrival } = useLoad(
    () => arrive(code),
    [code],
    (late) => 'table' in late && late.table.leave(),
  );
  return arrival?.kind === 'known' ? <Listening table={arrival.table} /> : null;
}
