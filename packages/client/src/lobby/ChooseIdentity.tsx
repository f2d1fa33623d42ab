import { t } from '@tiny-tables/rules/engine/messages';
import { seatTitle } from '@tiny-tables/rules/engine/seats';
import type { Table } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import type { ShownAbout } from '../browser/catalogue.js';
import { useTitle } from '../browser/document.js';
import type { Identity } from '../connection/arrival.js';
import { enter } from '../connection/opening.js';
import { GameIntro } from '../site/GameIntro.js';
import { Action } from '../ui/Action.js';

interface ChooseIdentityProps {
  readonly about: ShownAbout;
  readonly identities: readonly Identity[];
  readonly onEnter: (table: Table) => void;
}

/** For a browser that has been more than one person at a table, as when two share a laptop. */
export function ChooseIdentity(props: ChooseIdentityProps): JSX.Element {
  const { about, identities, onEnter } = props;
  useTitle(about.title);
  return (
    <GameIntro about={about} lead={t('Who are you at this table?')}>
      <div class="stack">
        {identities.map(({ code, token, name, seat }) => (
          <Action key={token} run={async () => onEnter(await enter(code, { token }))}>
            <span>
              {seat
                ? t('Go on as {name} ({seat})', { name, seat: seatTitle(seat) })
                : t('Go on as {name} (watching)', { name })}
            </span>
          </Action>
        ))}
        <p class="hint">
          {t('This browser keeps them all. Choose only your own, since a seat shows its secrets.')}
        </p>
      </div>
    </GameIntro>
  );
}
