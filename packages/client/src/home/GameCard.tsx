import { t } from '@tiny-tables/rules/engine/messages';
import type { JSX } from 'preact';
import type { ShownAbout } from '../browser/catalogue.js';
import { href } from '../browser/router.js';
import { Facts } from '../site/Facts.js';
import { PlayButtons } from '../site/PlayButtons.js';

export function GameCard({ about }: { readonly about: ShownAbout }): JSX.Element {
  return (
    <article class="game-card" data-game={about.id}>
      <div class="cover" />
      <div class="game-card-words">
        <h2 lang={about.language}>{about.title}</h2>
        <p class="muted">
          <span lang={about.language}>{about.tagline}</span>{' '}
          <a
            href={href(`rules/${about.id}`)}
            aria-label={t('Rules of {game}', { game: about.title })}
          >
            {t('Rules')}
          </a>
        </p>
        <Facts about={about} />
        <PlayButtons about={about} />
      </div>
    </article>
  );
}
