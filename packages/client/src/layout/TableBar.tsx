import { t } from '@tiny-tables/rules/engine/messages';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { OPEN_TABLE } from '../browser/open-table.js';
import { href } from '../browser/router.js';
import { Action } from '../ui/Action.js';
import { Icon } from '../ui/Icon.js';
import { lazyPart } from '../ui/lazy.js';
import { rich } from '../ui/rich.js';
import { HomeLink } from './HomeLink.js';
import type { Session, SessionProps } from '../connection/session.js';

const Menu = lazyPart(async () => (await import('../hosting/Menu.js')).Menu);

/** The host's title for a table, its adventure's and its game's, as far as it has them. */
function titlesOf({ table: { info }, about }: Session): string[] {
  return [...new Set([info.settings.title, info.adventure?.title, about.title])].flatMap(
    (title) => title || [],
  );
}

export function titleOf(session: Session): string {
  return titlesOf(session)[0] ?? '';
}

interface TableBarProps extends SessionProps {
  /** Goes at the top of the menu. */
  readonly children?: ComponentChildren;
}

export function TableBar({ session, children }: TableBarProps): JSX.Element {
  const { table, about } = session;
  const [menuOpen, setMenuOpen] = useState(false);
  const { watching } = table.info;
  const [title, subtitle] = titlesOf(session);
  return (
    <header class="table-bar">
      <HomeLink />
      <h1>
        <bdi>{title}</bdi> {subtitle && <bdi class="hint wide-only">{subtitle}</bdi>}
      </h1>
      <p class="connection" data-connection={table.connection}>
        <span class="wide-only">
          {table.connection === 'connected' ? t('Connected') : t('Reconnecting')}
        </span>
      </p>
      {watching > 0 && (
        <p class="hint watching">
          <Icon name="eye" />{' '}
          {rich('{count} <wide>watching</wide>', {
            count: watching,
            wide: (words) => <span class="wide-only">{words}</span>,
          })}
        </p>
      )}
      <span class="grow" />
      {about.id !== OPEN_TABLE && (
        <a class="button quiet rules-link" href={href(`rules/${about.id}`)} target="_blank">
          <Icon name="book" /> <span class="wide-only">{t('Rules')}</span>
        </a>
      )}
      {table.seat && (
        <Action look="quiet" label={t('Raise the X-card')} run={() => table.raiseXCard()}>
          <Icon name="xCard" /> <span class="wide-only">{t('X-card')}</span>
        </Action>
      )}
      <button type="button" class="button quiet" onClick={() => setMenuOpen(true)}>
        <Icon name="menu" /> <span class="wide-only">{t('Menu')}</span>
      </button>
      {menuOpen && (
        <Menu session={session} onClose={() => setMenuOpen(false)}>
          {children}
        </Menu>
      )}
    </header>
  );
}
