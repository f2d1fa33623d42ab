import './lobby.css';
import { hasBots } from '@tiny-tables/rules/engine/game';
import { t } from '@tiny-tables/rules/engine/messages';
import { sentences } from '@tiny-tables/rules/engine/words';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { AdventureChooser } from '../adventures/AdventureChooser.js';
import { useTitle } from '../browser/document.js';
import { OPEN_TABLE } from '../browser/open-table.js';
import { href } from '../browser/router.js';
import { savedSeats, tablePath } from '../browser/saved-seats.js';
import { useWideLayout } from '../browser/wide-layout.js';
import { Facts } from '../site/Facts.js';
import { offeredOptions, OptionList } from '../site/OptionList.js';
import { Alerts } from '../hosting/Alerts.js';
import { HostSettings } from '../hosting/HostSettings.js';
import { InviteCodes, InviteLink } from '../hosting/Invite.js';
import { Seats } from '../hosting/Seats.js';
import { Banners } from '../layout/Banners.js';
import type { SessionProps } from '../connection/session.js';
import { TableBar } from '../layout/TableBar.js';
import { announce } from '../talk/Announcer.js';
import { Chat } from '../talk/Chat.js';
import { Action } from '../ui/Action.js';
import { Choose } from '../ui/Choose.js';
import { Fold } from '../ui/Fold.js';
import { lazyPart } from '../ui/lazy.js';

const LobbyRules = lazyPart(async () => (await import('./LobbyRules.js')).LobbyRules);

function Card(props: { name: string; title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class={`card stack lobby-${props.name}`} aria-label={props.title}>
      <h2>{props.title}</h2>
      {props.children}
    </section>
  );
}

function Start({ session: { table, about } }: SessionProps): JSX.Element {
  const seated = table.info.seats.filter(({ id, name }) => id !== 'gm' && name).length;
  const missing = about.players.min - seated;
  const room = about.players.max - seated;
  if (!table.isHost)
    return (
      <p class="notice">{t('Waiting for {name} to start.', { name: table.info.host.name })}</p>
    );
  return (
    <>
      <Action look={missing > 0 ? '' : 'primary'} run={() => table.start()}>
        {t('Start the game')}
      </Action>
      <p class="hint">
        {missing > 0 &&
          sentences([
            t('Waiting for {missing, plural, one {# more player} other {# more players}}.', {
              missing,
            }),
            hasBots(about) && t('Invite someone, or add a bot.'),
          ])}
        {missing <= 0 &&
          room > 0 &&
          (about.id === OPEN_TABLE
            ? t('Friends can also join after the start.')
            : t('There is room for {room} more.', { room }))}
      </p>
    </>
  );
}

/** A token carries over to a rematch, so another saved seat with this one is at the game before. */
function LastGame({ session: { table } }: SessionProps): JSX.Element | null {
  const before = savedSeats.value.find(
    (seat) => seat.token === table.token && seat.table && seat.table !== table.id,
  );
  if (!before) return null;
  return (
    <p>
      <a href={href(tablePath(before.codes[0]))}>{t('Back to the last game')}</a>
    </p>
  );
}

/** The fold's title names what the host has changed, so that nobody need open it to find out. */
function Options({ session: { table, about } }: SessionProps): JSX.Element | null {
  const options = offeredOptions(about);
  const valueOf = ({ key, initial }: (typeof options)[number]): typeof initial =>
    table.info.options[key] ?? initial;
  const changed = options.filter((option) => valueOf(option) !== option.initial);
  const draw = (option: (typeof options)[number]): JSX.Element => (
    <Choose
      {...option}
      // What was refused for the sake of one adventure is forgotten with it.
      key={`${option.key} ${table.info.adventure?.title}`}
      value={valueOf(option)}
      onChoose={table.isHost ? (value) => table.setOptions({ [option.key]: value }) : undefined}
    />
  );
  if (options.length === 0 && !about.advice) return null;
  return (
    <Fold title={t('Options')} note={changed.map(({ label }) => label).join(t('between items^, '))}>
      {about.advice && <p class="hint">{about.advice}</p>}
      <OptionList options={options} draw={draw} />
    </Fold>
  );
}

export function Lobby({ session }: SessionProps): JSX.Element {
  const { table, about, client } = session;
  const cast = table.info.seats.flatMap(({ name }) => name || []).join(t('between items^, '));
  const { adventure } = table.info;
  const wide = useWideLayout();
  useTitle(t('Lobby'), about.title);
  useEffect(
    () => announce(cast ? t('Seated: {names}.', { names: cast }) : t('Seated: nobody.')),
    [cast],
  );
  // The canvas is fetched while people gather. If that fails, the stage will try again and cope.
  useEffect(() => void client?.scene().catch(() => undefined), [client]);

  return (
    <div class="lobby" data-status="lobby">
      <TableBar session={session} />
      <main class="page">
        <Banners session={session} />
        <div class="lobby-top">
          <div class="cover" />
          <div class="stack">
            <h2
              dir="auto"
              lang={(adventure ?? table.info.kit) ? table.info.settings.language : about.language}
            >
              {adventure?.title ?? about.tagline}
            </h2>
            <p class="muted" lang={about.language}>
              {about.summary}
            </p>
            <Facts about={about} kit={table.info.kit} />
            <LastGame session={session} />
          </div>
        </div>
        <Card name="seats" title={t('Who is here')}>
          <Seats session={session} />
          <InviteLink session={session} />
          <Start session={session} />
          <Alerts session={session} />
        </Card>
        <div class="lobby-column">
          <div class="card lobby-folds">
            {about.id === OPEN_TABLE && <LobbyRules session={session} />}
            <Fold title={t('Code and QR square')} startOpen={wide}>
              <InviteCodes session={session} />
            </Fold>
            {about.id !== OPEN_TABLE && (
              <AdventureChooser session={session}>
                {client?.Prepare && table.seat === 'gm' && (
                  <client.Prepare
                    prepared={table.me.prepared}
                    prepare={(what) => table.prepare(what)}
                  />
                )}
              </AdventureChooser>
            )}
            <Options session={session} />
            {table.isHost && (
              <Fold title={t('Hosting')}>
                <HostSettings session={session} />
              </Fold>
            )}
          </div>
          <Card name="chat" title={t('Chat')}>
            <div class="pane">
              <Chat session={session} />
            </div>
          </Card>
        </div>
      </main>
    </div>
  );
}
