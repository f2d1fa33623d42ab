import { t } from '@tiny-tables/rules/engine/messages';
import type { ListedKit } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { headcount } from '../browser/catalogue.js';
import { OPEN_TABLE } from '../browser/open-table.js';
import { usePrefetch } from '../browser/prefetch.js';
import { href } from '../browser/router.js';
import { Icon } from '../ui/Icon.js';

/** The way to the open table, across the top of the games. */
export function AnyGameCard(): JSX.Element {
  usePrefetch(OPEN_TABLE);
  return (
    <article class="game-card any-game-card" data-game={OPEN_TABLE}>
      <div class="cover" />
      <div class="game-card-words">
        <div class="stack tight">
          <h2>{t('Any tiny RPG, tonight')}</h2>
          <p class="muted">
            {t('Paste its rules. The table brings the dice, cards, sheets and secrets.')}
          </p>
        </div>
        <a class="button primary" href={href(`new/${OPEN_TABLE}`)}>
          {t('Play any game')}
        </a>
      </div>
    </article>
  );
}

/** A kit that the server was started with. */
export function KitCard({ kit }: { readonly kit: ListedKit }): JSX.Element {
  return (
    <article class="game-card" data-game={OPEN_TABLE}>
      <div class="cover" />
      <div class="game-card-words">
        <h2 dir="auto">{kit.title}</h2>
        <p class="muted" dir="auto">
          {kit.tagline}
        </p>
        <ul class="plain facts">
          <li>
            <Icon name="people" /> {headcount(kit)}
          </li>
        </ul>
        <a
          class="button primary"
          href={href(`new/${OPEN_TABLE}/${encodeURIComponent(kit.id)}`)}
          aria-label={t('{action}: {game}', { action: t('New table'), game: kit.title })}
        >
          {t('New table')}
        </a>
      </div>
    </article>
  );
}
