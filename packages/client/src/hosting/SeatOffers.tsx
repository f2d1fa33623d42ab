import { t } from '@tiny-tables/rules/engine/messages';
import type { JSX } from 'preact';
import type { SessionProps } from '../connection/session.js';
import { Action } from '../ui/Action.js';

/** The seats that a spectator can take back, or ask for, in mid-game. */
export function SeatOffers({ session: { table } }: SessionProps): JSX.Element {
  const { formerSeats } = table.me;
  const former = table.info.seats.filter(({ id }) => formerSeats.includes(id));
  const vacant = table.info.seats.filter(
    (seat) => table.code && !former.includes(seat) && (seat.bot || !seat.connected),
  );
  return (
    <div class="row">
      <p class="hint">{t('You are watching.')}</p>
      {former.map(({ id, name }) => (
        <Action key={id} look="primary" run={() => table.sit(id)}>
          {t('Take your seat back from {name}', { name })}
        </Action>
      ))}
      {vacant.map(({ id, name }) => (
        <Action key={id} look="small" run={() => table.sit(id)}>
          {t('Ask for the seat of {name}', { name })}
        </Action>
      ))}
    </div>
  );
}
