import type { SeatId } from '@tiny-tables/rules/engine/index';
import { t } from '@tiny-tables/rules/engine/messages';
import { rollText } from '@tiny-tables/rules/engine/notation';
import type { RandomTable, SecretRoll } from '@tiny-tables/rules/games/open/state';
import type { JSX } from 'preact';
import { Action } from '../../../ui/Action.js';
import { Dialog } from '../../../ui/Dialog.js';
import { Icon } from '../../../ui/Icon.js';
import { send } from '../moves.js';
import { closing, PutAway } from './buttons.js';
import { Gone } from './inputs.js';
import type { DialogProps, MovingProps } from './props.js';

export function RandomTableDialog(
  props: DialogProps & { readonly chances: RandomTable },
): JSX.Element {
  const { table, isGone, onClose } = props;
  const { id, name, entries, last } = props.chances;
  const move = table && closing({ ...props, table });
  return (
    <Dialog title={name} onClose={onClose}>
      {isGone && <Gone />}
      {move && (
        <div class="open-buttons">
          <Action look="primary" run={move('roll-table', { table: id })}>
            <Icon name="die" /> {t('Roll on it')}
          </Action>
          <PutAway name={name} run={move('put-away', { id })} />
        </div>
      )}
      <ol>
        {entries.map((entry, place) => (
          <li dir="auto">{place === last ? <mark>{entry}</mark> : entry}</li>
        ))}
      </ol>
    </Dialog>
  );
}

export function RollsDialog(props: MovingProps): JSX.Element {
  const { frame, table, onClose } = props;
  return (
    <Dialog title={t('Saved rolls')} onClose={onClose}>
      {frame.view.open.rolls.map(({ id, name, dice }) => (
        <div key={id} class="stack tight" role="group" aria-label={name || dice}>
          <p>
            <strong dir="auto">{name}</strong> <bdi>{dice}</bdi>
          </p>
          <div class="open-buttons">
            <Action run={closing(props)('roll', { roll: id, secret: 'yes' })}>
              <Icon name="lock" /> {t('Roll in secret')}
            </Action>
            <PutAway name={name || dice} run={() => send(table, 'put-away', { id })} />
          </div>
        </div>
      ))}
    </Dialog>
  );
}

export function SecretRollDialog(
  props: DialogProps & { readonly seat: SeatId; readonly roll: SecretRoll },
): JSX.Element {
  const { frame, table, seat, roll, onClose } = props;
  return (
    <Dialog title={t('Secret roll')} onClose={onClose}>
      <p dir="auto">{rollText(frame.names(seat), roll.rolled)}</p>
      {table && (
        <Action look="primary" run={closing({ ...props, table })('reveal-roll', { roll: roll.id })}>
          {t('Reveal')}
        </Action>
      )}
    </Dialog>
  );
}
