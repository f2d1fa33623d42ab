import { BOT_LEVELS, hasBots } from '@tiny-tables/rules/engine/game';
import { t } from '@tiny-tables/rules/engine/messages';
import { seatTitle } from '@tiny-tables/rules/engine/seats';
import type { Attendee, Seat, SeatId, Table } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Session, type SessionProps } from '../connection/session.js';
import { Action } from '../ui/Action.js';
import { Dialog } from '../ui/Dialog.js';
import { seatsToAdd, usePeople } from '../connection/people.js';

export type Managed = { readonly seat: SeatId } | { readonly person: string };

interface Handover {
  readonly id: string;
  readonly label: string;
  readonly run: () => Promise<void>;
}

/** Who could be put in a seat. In a game, only someone who has none. */
function newHolders(
  { table, about }: Session,
  seat: Seat,
  people: readonly Attendee[],
): Handover[] {
  const inLobby = table.status === 'lobby';
  const { id } = seat;
  const persons = people
    .filter((each) =>
      each.seat ? inLobby && each.id !== seat.person : each.connected && !each.stream,
    )
    .map((each) => ({ id: each.id, label: each.name, run: () => table.giveSeat(id, each.id) }));
  const botsMay = inLobby ? !seat.person : seat.person && !seat.connected;
  const bots = BOT_LEVELS.filter((level) => hasBots(about) && botsMay && level !== seat.bot).map(
    (level) => ({
      id: level,
      label: t('{level, select, easy {The easy bot} other {The best bot}}', { level }),
      run: () => table.addBot({ seat: id, level }),
    }),
  );
  const nobody = {
    id: 'nobody',
    label: t('Nobody: free the seat'),
    run: () => table.giveSeat(id, null),
  };
  const mayFree = inLobby ? seat.name : !hasBots(about) && seat.person && !seat.connected;
  return [...persons, ...bots, ...(mayFree ? [nobody] : [])];
}

function newSeats(session: Session, person: string): Handover[] {
  const { table } = session;
  return [...seatsToAdd(session).map((id) => ({ id, name: '' })), ...table.info.seats].map(
    ({ id, name }) => ({
      id,
      label: name
        ? t('{seat} ({name})', { seat: seatTitle(id), name })
        : t('{seat} (free)', { seat: seatTitle(id) }),
      run: () => table.giveSeat(id, person),
    }),
  );
}

function removalDetail({ info }: Table): string {
  return info.settings.listed
    ? t(
        'The table gets new links and leaves the home page, so that they stay out. Everyone else keeps their place.',
      )
    : t('The table gets new links, so that they stay out. Everyone else keeps their place.');
}

interface HandoversProps {
  readonly label: string;
  readonly handovers: readonly Handover[];
  readonly onDone: () => void;
}

function Handovers({ label, handovers, onDone }: HandoversProps): JSX.Element {
  // By id, since the list can change while it is open.
  const [picked, setPicked] = useState<string>();
  const chosen = handovers.find((each) => each.id === picked) ?? handovers[0];
  if (!chosen) return <p class="hint">{t('Nobody is free to take this seat.')}</p>;
  return (
    <div class="row handover">
      <label class="field grow">
        <span class="label">{label}</span>
        <select value={chosen.id} onChange={({ currentTarget }) => setPicked(currentTarget.value)}>
          {handovers.map((each) => (
            <option value={each.id}>{each.label}</option>
          ))}
        </select>
      </label>
      <Action look="primary" run={() => chosen.run().then(onDone)}>
        {t('Confirm')}
      </Action>
    </div>
  );
}

interface ManageProps extends SessionProps {
  readonly managed: Managed;
  readonly onClose: () => void;
}

/** The host's powers over one seat or one person. */
export function Manage({ session, managed, onClose }: ManageProps): JSX.Element {
  const { table, about } = session;
  const { people, refresh } = usePeople(table, true, true);
  const seat = table.info.seats.find(({ id }) => 'seat' in managed && id === managed.seat);
  const personId = 'person' in managed ? managed.person : seat?.person;
  const person = people.find(({ id }) => id === personId);
  const title = seat ? table.names(seat.id) : (person?.name ?? t('Spectator'));
  return (
    <Dialog title={title} onClose={onClose}>
      {table.status !== 'ended' && (seat ?? person) && !person?.stream && (
        <Handovers
          label={seat ? t('Give this seat to') : t('Give them the seat of')}
          handovers={seat ? newHolders(session, seat, people) : newSeats(session, personId ?? '')}
          onDone={onClose}
        />
      )}
      {table.status === 'playing' &&
        !person?.stream &&
        (about.secrets || (seat?.id === 'gm' && table.info.adventure)) && (
          <p class="hint">
            {t('A seat holds secrets, so the table asks everyone whose consent is needed first.')}
          </p>
        )}
      {person && person.id !== table.me.id && (
        <div class="row">
          <Action run={() => table.mute(person.id, !person.muted).then(refresh)}>
            {person.muted ? t('Unmute') : t('Mute')}
          </Action>
          {!person.stream && (
            <Action
              run={() => table.handOver(person.id)}
              confirm={{
                question: t('Make {name} the host?', { name: person.name }),
                detail: t('Only they can hand it back.'),
                yes: t('Hand over'),
              }}
            >
              {t('Make host')}
            </Action>
          )}
          <Action
            look="danger"
            run={() => table.remove(person.id).then(onClose)}
            confirm={{
              question: t('Remove {name}?', { name: person.name }),
              detail: removalDetail(table),
              yes: t('Remove them'),
            }}
          >
            {t('person^Remove')}
          </Action>
        </div>
      )}
    </Dialog>
  );
}
