import { t } from '@tiny-tables/rules/engine/messages';
import type { JSX } from 'preact';
import { seatsToAdd } from '../connection/people.js';
import type { SessionProps } from '../connection/session.js';
import { Action } from '../ui/Action.js';

/** The seats that a spectator can take back, or ask for, in mid-game. */
export function SeatOffers({ session }: SessionProps): JSX.Element {
  const { table } = session;
  const { formerSeats } = table.me;
  const former = table.info.seats.filter(({ id }) => formerSeats.includes(id));
  const added = table.code && former.length === 0 ? seatsToAdd(session) : [];
  const vacant = table.info.seats.filter(
    (seat) => table.code && !former.includes(seat) && (seat.bot || !seat.connected),
  );
  return (
    <div class="row">
      <p class="hint">{t('You are watching.')}</p>
      {added.map((id) => (
        <Action key={id} look={id === 'gm' ? 'small' : 'primary'} run={() => table.sit(id)}>
          {id === 'gm' ? t('Take the GM’s seat') : t('Take a seat')}
        </Action>
      ))}
      {former.map(({ id, name, person, bot }) => (
        <Action key={id} look="primary" run={() => table.sit(id)}>
          {person || bot
            ? t('Take your seat back from {name}', { name })
            : t('Take your seat back')}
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
