import './hosting.css';
import { hasBots } from '@tiny-tables/rules/engine/game';
import { t } from '@tiny-tables/rules/engine/messages';
import type { ComponentChildren, JSX } from 'preact';
import { OPEN_TABLE } from '../browser/open-table.js';
import { replayLink } from '../browser/saved-seats.js';
import { usePublicAddress } from '../browser/public-address.js';
import { href } from '../browser/router.js';
import { choosePicture, mayShowPictures } from '../connection/offered-picture.js';
import { personalLink } from '../connection/opening.js';
import type { SessionProps } from '../connection/session.js';
import { LanguageButton } from '../site/LanguageButton.js';
import { Action, type Confirmation } from '../ui/Action.js';
import { Dialog } from '../ui/Dialog.js';
import { Fold } from '../ui/Fold.js';
import { Icon } from '../ui/Icon.js';
import { Qr } from '../ui/Qr.js';
import { ShareLink } from '../ui/ShareLink.js';
import { HostSettings } from './HostSettings.js';
import { InviteCodes, InviteLink } from './Invite.js';
import { OwnSettings } from './OwnSettings.js';
import { Seats } from './Seats.js';
import { ShareTaleButton } from './ShareTaleButton.js';

function PersonalLink({ session: { table } }: SessionProps): JSX.Element {
  usePublicAddress();
  const url = personalLink(table);
  return (
    <>
      <div class="invite">
        <p class="hint">
          {t(
            'Scan or open this to go on from another device; both will work. Whoever has it plays as you and sees your secrets, so keep it to yourself.',
          )}
        </p>
        <Qr url={url} label={t('Your personal link as a QR code')} />
      </div>
      <ShareLink label={t('Personal link')} url={url} />
    </>
  );
}

function shutOutWarning(): Confirmation {
  return {
    question: t('Give up your seat and leave the table?'),
    detail: t('The host has turned spectators off, so you cannot stay to watch.'),
    yes: t('Leave the table'),
  };
}

function Leaving({ session, onDone }: SessionProps & { onDone: () => void }): JSX.Element {
  const { table, about } = session;
  const mayWatch = table.info.settings.spectators || table.isHost;
  if (table.status === 'lobby') {
    return (
      <Action
        run={() => table.stand().then(onDone)}
        confirm={mayWatch ? undefined : shutOutWarning()}
      >
        {mayWatch ? t('Give up my seat and watch') : t('Give up my seat')}
      </Action>
    );
  }
  const isDuel = !about.gm && table.info.seats.length === 2;
  return (
    <>
      <Action
        run={() => table.stand()}
        confirm={{
          question: t('Leave the game?'),
          detail: hasBots(about)
            ? t('A bot plays on for you while you watch, and you can take your seat back.')
            : t('You stay to watch, and you can take your seat back.'),
          yes: t('Leave it'),
        }}
      >
        {t('Leave the game')}
      </Action>
      {isDuel && (
        <Action
          look="danger"
          run={() => table.concede().then(onDone)}
          confirm={{
            question: t('Concede?'),
            detail: t('Your rival wins at once.'),
            yes: t('I concede'),
          }}
        >
          {t('Concede')}
        </Action>
      )}
    </>
  );
}

interface MenuProps extends SessionProps {
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

/** All that is not the game itself. The lobby shows the seats and the invitation already. */
export function Menu({ session, onClose, children }: MenuProps): JSX.Element {
  const { table, about } = session;
  const started = table.status !== 'lobby';
  const showPicture = (): void => {
    choosePicture(table);
    onClose();
  };
  return (
    <Dialog sheet title={t('Menu')} onClose={onClose}>
      {children}
      <div class="menu">
        {started && (
          <>
            <Fold title={t('Who is here')} startOpen={table.status === 'playing'}>
              <Seats session={session} />
            </Fold>
            <Fold title={t('Invite')}>
              <InviteLink session={session} />
              <InviteCodes session={session} />
            </Fold>
            {table.isHost && (
              <Fold title={t('Hosting')}>
                <HostSettings session={session} />
              </Fold>
            )}
          </>
        )}
        <Fold title={t('Your name and settings')} startOpen={!started}>
          <OwnSettings session={session} />
        </Fold>
        <Fold title={t('Move to another device')}>
          <PersonalLink session={session} />
        </Fold>
      </div>
      <div class="row">
        <a class="button" href={href()}>
          <Icon name="back" /> {t('Home')}
        </a>
        <LanguageButton />
        <a class="button" href={href(`rules/${about.id}`)} target="_blank">
          <Icon name="book" /> {about.id === OPEN_TABLE ? t('How this table works') : t('Rules')}
        </a>

        {table.status === 'playing' && (
          <a class="button" href={replayLink()}>
            <Icon name="clock" /> {t('Look back')}
          </a>
        )}
        {mayShowPictures(table) && (
          <button type="button" class="button" onClick={showPicture}>
            <Icon name="eye" /> {t('Show a picture')}
          </button>
        )}
        {table.isHost && table.status === 'playing' && <ShareTaleButton session={session} />}
        {table.seat && table.status !== 'ended' && <Leaving session={session} onDone={onClose} />}
      </div>
    </Dialog>
  );
}
