import './hosting.css';
import { hasBots } from '@tiny-tables/rules/engine/game';
import { t } from '@tiny-tables/rules/engine/messages';
import { seatTitle } from '@tiny-tables/rules/engine/seats';
import type { About, Attendee, Seat, Table } from '@tiny-tables/sdk';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hasAutomaticGm } from '../browser/catalogue.js';
import type { SessionProps } from '../connection/session.js';
import { Action } from '../ui/Action.js';
import { Icon } from '../ui/Icon.js';
import { Manage, type Managed } from './Manage.js';
import { usePeople } from '../connection/people.js';

const graphemes = new Intl.Segmenter();

/** Spectators beyond these are counted, not listed, until someone searches. */
const MOST_LISTED = 30;

/** Those who have left are folded away once they would crowd out those who are here. */
const MOST_ABSENT_LISTED = 2;

interface RowProps extends SessionProps {
  readonly person?: string | null;
  readonly name: string;
  readonly role: string;
  readonly bot?: boolean;
  readonly away?: boolean;
  readonly muted?: boolean;
  readonly children?: ComponentChildren;
}

function Row(props: RowProps): JSX.Element {
  const { session, person, name, role, bot, away, muted, children } = props;
  const { info, me } = session.table;
  const initial = graphemes.segment(name).containing(0)?.segment;
  return (
    <li class="seat row" data-free={!person && !bot ? '' : undefined}>
      <span class="avatar" data-away={away || undefined} aria-hidden="true">
        {bot ? <Icon name="bot" /> : person && initial}
      </span>
      <span class="seat-words">
        <span>
          <bdi class="seat-name">{name}</bdi>{' '}
          {person === me.id && <span class="badge strong">{t('You')}</span>}{' '}
          {person === info.host.id && <span class="badge">{t('Host')}</span>}{' '}
          {away && <span class="badge">{t('Away')}</span>}{' '}
          {(muted || (person === me.id && me.muted)) && <span class="badge">{t('Muted')}</span>}
        </span>
        <span class="hint">{role}</span>
      </span>
      {children}
    </li>
  );
}

function roleOf({ id, bot, name, person }: Seat, about: About): string {
  if (id === 'gm' && !name) {
    if (hasAutomaticGm(about)) return t('The automatic GM, unless someone sits here');
    return about.gm === 'optional' ? t('It can stay empty') : t('GM');
  }
  const title = id === 'gm' ? t('GM') : seatTitle(id);
  if (name && !person && !bot) return t('{seat}, has left', { seat: title });
  return bot
    ? t('{seat}, {level, select, easy {easy} other {best}} bot', { seat: title, level: bot })
    : title;
}

/** In the lobby a long row of empty seats says no more than the first of them. */
function seatsShown({ info, status }: Table, fewest: number): readonly Seat[] {
  if (status !== 'lobby') return info.seats;
  const players = info.seats.filter(({ id }) => id !== 'gm');
  const free = players.filter(({ name }) => !name);
  const wanted = Math.max(1, fewest - (players.length - free.length));
  return info.seats.filter((seat) => !free.slice(wanted).includes(seat));
}

function audienceRole({ stream, connected }: Attendee): string {
  if (stream) return t('A stream or TV view');
  return connected ? t('Watching') : t('Has been here, and can come back');
}

interface AudienceProps extends SessionProps {
  readonly people: readonly Attendee[];
  readonly manage: (who: Attendee) => JSX.Element;
}

function Audience({ session, people, manage }: AudienceProps): JSX.Element {
  const [search, setSearch] = useState('');
  const [showsAbsent, setShowsAbsent] = useState(false);
  const unseated = people.filter(({ seat }) => !seat);
  const present = unseated.filter(({ connected }) => connected);
  const absent = unseated.length - present.length;
  const folded = absent > MOST_ABSENT_LISTED && !showsAbsent;
  const audience = folded ? present : unseated;
  const found = audience.filter(({ name }) => name.toLowerCase().includes(search.toLowerCase()));
  return (
    <>
      {(audience.length > MOST_LISTED || search) && (
        <li class="field">
          <input
            type="search"
            aria-label={t('Find a spectator')}
            placeholder={t('Find one of {count} spectators', { count: audience.length })}
            value={search}
            onInput={({ currentTarget }) => setSearch(currentTarget.value)}
          />
        </li>
      )}
      {found.slice(0, MOST_LISTED).map((each) => (
        <Row
          key={each.id}
          session={session}
          person={each.id}
          name={each.name}
          role={audienceRole(each)}
          away={!each.connected}
          muted={each.muted}
        >
          {manage(each)}
        </Row>
      ))}
      {folded && (
        <li>
          <button type="button" class="button quiet small" onClick={() => setShowsAbsent(true)}>
            {t('Show {count} who have left', { count: absent })}
          </button>
        </li>
      )}
    </>
  );
}

/** Who sits where. The host also sees the audience and who is muted, and can manage everyone. */
export function Seats({ session }: SessionProps): JSX.Element {
  const { table, about } = session;
  const [managed, setManaged] = useState<Managed>();
  const { people, refresh } = usePeople(table, table.isHost, true);
  const inLobby = table.status === 'lobby';

  const manage = (label: string, what: Managed): JSX.Element => (
    <button type="button" class="button quiet" aria-label={label} onClick={() => setManaged(what)}>
      <Icon name="more" />
    </button>
  );
  const offers = ({ id }: Seat): JSX.Element => (
    <>
      {table.code && (!table.seat || table.seat === 'gm' || id === 'gm') && (
        <Action
          look="small"
          label={t('Sit here: {seat}', { seat: seatTitle(id) })}
          run={() => table.sit(id)}
        >
          {t('Sit here')}
        </Action>
      )}
      {table.isHost && id !== 'gm' && hasBots(about) && (
        <Action look="small" run={() => table.addBot({ seat: id })}>
          {t('Add a bot')}
        </Action>
      )}
    </>
  );

  return (
    <>
      <ul class="plain stack seats">
        {seatsShown(table, about.players.min).map((seat) => (
          <Row
            key={seat.id}
            session={session}
            person={seat.person}
            name={seat.name || (seat.id === 'gm' ? t('GM’s seat') : t('Free seat'))}
            role={roleOf(seat, about)}
            bot={seat.bot !== null}
            away={seat.person !== null && !seat.connected}
            muted={people.some(({ id, muted }) => muted && id === seat.person)}
          >
            {inLobby && !seat.name && offers(seat)}
            {table.isHost &&
              manage(t('Manage {name}', { name: table.names(seat.id) }), { seat: seat.id })}
          </Row>
        ))}
        {table.isHost && (
          <Audience
            session={session}
            people={people}
            manage={({ id, name }) => manage(t('Manage {name}', { name }), { person: id })}
          />
        )}
      </ul>
      {managed && table.isHost && (
        <Manage
          session={session}
          managed={managed}
          onClose={() => {
            setManaged(undefined);
            refresh();
          }}
        />
      )}
    </>
  );
}
