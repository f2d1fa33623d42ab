import './rules.css';
import { language, t, translate } from '@tiny-tables/rules/engine/messages';
import type { About } from '@tiny-tables/sdk';
import { call } from '@tiny-tables/sdk/http';
import type { JSX } from 'preact';
import { aboutGame, translatedAbout } from '../browser/catalogue.js';
import { useGameTheme, useTitle } from '../browser/document.js';
import { ROOT } from '../browser/router.js';
import { Site } from '../site/Site.js';
import { CreditLine } from '../site/CreditLine.js';
import { Facts } from '../site/Facts.js';
import { PlayButtons } from '../site/PlayButtons.js';
import { Failed, Loading } from '../site/StatusScreen.js';
import { useLoad } from '../ui/loading.js';

interface Rules {
  readonly html: string | null;
  /** English, where the game has no translation. */
  readonly language: string;
}

async function load(game: string): Promise<Rules & { about: About }> {
  const about = await aboutGame(game);
  return {
    about,
    ...(await call<Rules>(ROOT, `games/${about.id}/rules?language=${language()}`, {})),
  };
}

export function RulesPage({ game }: { readonly game: string }): JSX.Element {
  const { value, error } = useLoad(() => load(game), [game, language()]);
  useTitle(t('Rules'), value && translate(value.about.title));
  useGameTheme(game);
  if (error) return <Failed error={error} />;
  if (!value) return <Loading />;
  const { html } = value;
  const about = translatedAbout(value.about);
  return (
    <Site>
      <main class="page stack rules">
        <div class="stack rules-side">
          <div class="cover" />
          <Facts about={about} />
          <PlayButtons about={about} />
        </div>
        <article class="prose">
          {html ? (
            // It comes from the game's package, which is trusted code. No player's text comes this way.
            <div lang={value.language} dangerouslySetInnerHTML={{ __html: html }} />
          ) : (
            <div>
              <h1>{about.title}</h1>
              <p>{about.summary}</p>
            </div>
          )}
          {!html?.includes(about.credit.author) && (
            <p>
              <CreditLine about={about} />
            </p>
          )}
        </article>
      </main>
    </Site>
  );
}
