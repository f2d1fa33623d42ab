import { t } from '@tiny-tables/rules/engine/messages';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SessionProps } from '../connection/session.js';
import { TableRules } from '../layout/KitRules.js';
import { forgetPastedRules, KitPicker, useKitChoice } from '../site/KitPicker.js';
import { Action } from '../ui/Action.js';
import { Dialog } from '../ui/Dialog.js';
import { Fold } from '../ui/Fold.js';

function KitDialog({
  session: { table },
  onClose,
}: SessionProps & { onClose: () => void }): JSX.Element {
  const choice = useKitChoice(table.info.kit?.id);
  const use = async (): Promise<void> => {
    await table.setKit(choice.value ?? null);
    forgetPastedRules();
    onClose();
  };
  return (
    <Dialog title={t('Choose the game')} onClose={onClose}>
      <KitPicker choice={choice} />
      <Action look="primary" run={use}>
        {choice.value ? t('Play this') : t('Play without rules')}
      </Action>
    </Dialog>
  );
}

/** The rules of an open table, to read while people gather. The host can change them. */
export function LobbyRules({ session }: SessionProps): JSX.Element | null {
  const { isHost, info } = session.table;
  const [isChoosing, setChoosing] = useState(false);
  if (!info.kit && !isHost) return null;
  return (
    <Fold title={t('Rules')}>
      {info.kit && (
        <section class="lobby-rules" aria-label={t('Rules')} tabIndex={0}>
          <TableRules session={session} />
        </section>
      )}
      {isHost && (
        <button type="button" class="button" onClick={() => setChoosing(true)}>
          {info.kit ? t('Use other rules') : t('Add the rules')}
        </button>
      )}
      {isChoosing && <KitDialog session={session} onClose={() => setChoosing(false)} />}
    </Fold>
  );
}
