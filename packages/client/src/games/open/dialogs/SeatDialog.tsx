import type { SeatId } from '@tiny-tables/rules/engine/index';
import { t } from '@tiny-tables/rules/engine/messages';
import type { JSX } from 'preact';
import { Action } from '../../../ui/Action.js';
import { Dialog } from '../../../ui/Dialog.js';
import { cardsHeld } from '../seats.js';
import { closing } from './buttons.js';
import type { DialogProps } from './props.js';

export function SeatDialog(props: DialogProps & { readonly seat: SeatId }): JSX.Element {
  const { frame, table, seat, onClose } = props;
  const { open } = frame.view;
  const count = cardsHeld(open, seat);
  const holds = open.marker === seat;
  const pass = (to: string, words: string, look?: string): JSX.Element | undefined =>
    table && (
      <Action look={look} run={closing({ ...props, table })('pass-marker', { to })}>
        {words}
      </Action>
    );
  return (
    <Dialog title={frame.names(seat)} onClose={onClose}>
      <p class="hint">{seat === 'gm' ? t('GM') : t('A player')}</p>
      {holds && <p>{t('Has the turn marker')}</p>}
      {count > 0 && <p>{t('{count, plural, one {# card} other {# cards}} in hand', { count })}</p>}
      {holds ? (
        <div class="open-buttons">
          {pass('next', t('Pass the marker'), 'primary')}
          {pass('random', t('Pass it at random'))}
          {pass('nobody', t('Put the marker away'))}
        </div>
      ) : (
        pass(
          seat,
          seat === frame.view.seat ? t('Take the turn marker') : t('Give the turn marker'),
          'primary',
        )
      )}
    </Dialog>
  );
}
