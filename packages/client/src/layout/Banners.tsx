import './banners.css';
import { hasBots } from '@tiny-tables/rules/engine/game';
import { t } from '@tiny-tables/rules/engine/messages';
import { list, sentences } from '@tiny-tables/rules/engine/words';
import type { Proposal, Seat, Table } from '@tiny-tables/sdk';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CAME_BY_TUNNEL } from '../browser/public-address.js';
import { Action } from '../ui/Action.js';
import { Icon, type IconName } from '../ui/Icon.js';
import { ShareLink } from '../ui/ShareLink.js';
import { personalLink, unsavedAt } from '../connection/opening.js';
import type { SessionProps } from '../connection/session.js';
import { useWebhookStatus } from '../connection/webhook-status.js';

interface BannerProps {
  readonly icon: IconName;
  readonly text: string;
  readonly children?: ComponentChildren;
}

function Banner({ icon, text, children }: BannerProps): JSX.Element {
  return (
    <div class="banner row">
      <p class="banner-words">
        <Icon name={icon} /> <span>{text}</span>
      </p>
      {children}
    </div>
  );
}

/** For news that can be lived with. */
function Dismissible({ children, ...banner }: BannerProps): JSX.Element | null {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  return (
    <Banner {...banner}>
      {children}
      <button class="button quiet" aria-label={t('Dismiss')} onClick={() => setDismissed(true)}>
        <Icon name="close" />
      </button>
    </Banner>
  );
}

function Ballot({ session, proposal }: SessionProps & { proposal: Proposal }): JSX.Element {
  const { table, about } = session;
  const { id, name, seat, person, waiting, waitingNames: voters } = proposal;
  const isMine = seat === table.seat || table.me.formerSeats.includes(seat);
  const isYours = isMine && person !== table.me.id;
  const holder = table.names(seat);
  if (waiting.includes(table.me.id)) {
    const hasHandout = seat === table.seat && Boolean(table.me.handouts?.length);
    const hasSecrets = about.secrets || hasHandout || (seat === 'gm' && table.info.adventure);
    const question = isYours
      ? t('May {name} take over your seat?', { name })
      : t('May {name} take over from {holder}?', { name, holder });
    const warning = hasSecrets ? t('They will see that seat’s secrets.') : undefined;
    return (
      <Banner icon="people" text={sentences([question, warning])}>
        <Action look="primary" run={() => table.consent(id, true)}>
          {t('Agree')}
        </Action>
        <Action run={() => table.consent(id, false)}>{t('Refuse')}</Action>
      </Banner>
    );
  }
  const mine = person === table.me.id;
  const pending = { name, holder, voters: list(voters), count: voters.length };
  const others = isYours
    ? t(
        '{name} can take over your seat once {voters} {count, plural, one {agrees} other {agree}}.',
        pending,
      )
    : t(
        '{name} can take over from {holder} once {voters} {count, plural, one {agrees} other {agree}}.',
        pending,
      );
  const text = mine
    ? t(
        'You can take over from {holder} once {voters} {count, plural, one {agrees} other {agree}}.',
        pending,
      )
    : others;
  return (
    <Banner icon="people" text={text}>
      {(mine || table.isHost) && (
        <Action run={() => table.consent(id, false)}>{t('Call it off')}</Action>
      )}
    </Banner>
  );
}

/** Longer than a refresh takes. */
const GRACE_MS = 4000;

function Absentee({ table, seat }: { table: Table; seat: Seat }): JSX.Element | null {
  const [overdue, setOverdue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOverdue(true), GRACE_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!overdue) return null;
  return (
    <Dismissible icon="clock" text={t('{name} is away.', { name: seat.name })}>
      <Action run={() => table.addBot({ seat: seat.id })}>{t('Let a bot play')}</Action>
    </Dismissible>
  );
}

function absentees(table: Table): JSX.Element[] {
  return table.info.seats
    .filter(({ id, person, connected }) => person && !connected && table.waitingFor.includes(id))
    .map((seat) => <Absentee key={seat.id} table={table} seat={seat} />);
}

function connectionLost(): string {
  return sentences([
    t('Connection lost. Reconnecting…'),
    CAME_BY_TUNNEL &&
      t(
        'If this goes on, the server may have a new address: ask whoever runs it for your seat link.',
      ),
  ]);
}

/** What is holding the table up, with the way on. */
export function Banners({ session }: SessionProps): JSX.Element {
  const { table } = session;
  const { xCard, fault, settings, proposal, host } = table.info;
  const connected = table.connection === 'connected';
  const playing = table.status === 'playing';
  const unposted = useWebhookStatus(table)?.problem;
  const mayResume = table.seat ?? (table.isHost && table.info.seats.every(({ person }) => !person));
  return (
    <div class="banners" aria-live="polite">
      {!connected && <Banner icon="clock" text={connectionLost()} />}
      {xCard && (
        <Banner
          icon="xCard"
          text={t('The X-card is raised. Skip or change what was just said: nobody need say why.')}
        >
          {mayResume && <Action run={() => table.lowerXCard()}>{t('Resume')}</Action>}
        </Banner>
      )}
      {settings.paused && playing && (
        <Banner icon="pause" text={t('The game is paused until the host resumes it.')}>
          {table.isHost && (
            <Action run={() => table.configure({ paused: false })}>{t('Resume')}</Action>
          )}
        </Banner>
      )}
      {fault && playing && <Banner icon="bot" text={fault} />}
      {unposted && playing && (
        <Dismissible
          icon="chat"
          text={t('Turns are not reaching your channel: {cause}', { cause: unposted })}
        />
      )}
      {proposal && playing && <Ballot session={session} proposal={proposal} />}
      {host.gone && table.seat && table.status !== 'ended' && (
        <Dismissible
          icon="people"
          text={t('{name}, the host, has been away for a while.', { name: host.name })}
        >
          <Action run={() => table.takeOver()}>{t('Take over as host')}</Action>
        </Dismissible>
      )}
      {table.isHost && connected && hasBots(session.about) && absentees(table)}
      {unsavedAt.value === table.id && (
        <Dismissible
          icon="lock"
          text={t('This browser cannot remember your seat. Keep this link to come back.')}
        >
          <ShareLink label={t('Personal link')} url={personalLink(table)} />
        </Dismissible>
      )}
      {table.notice && !table.seat && <Dismissible icon="eye" text={table.notice} />}
    </div>
  );
}
