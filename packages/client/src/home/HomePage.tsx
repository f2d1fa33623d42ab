import './home.css';
import { language, t } from '@tiny-tables/rules/engine/messages';
import { listKits } from '@tiny-tables/sdk/material';
import type { JSX } from 'preact';
import { allGames, translatedAbout } from '../browser/catalogue.js';
import { useTitle } from '../browser/document.js';
import { OPEN_TABLE } from '../browser/open-table.js';
import { href, ROOT } from '../browser/router.js';
import { Site, ThemeChoice } from '../site/Site.js';
import { Failed } from '../site/StatusScreen.js';
import { useLoad } from '../ui/loading.js';
import { CreditLine } from '../site/CreditLine.js';
import { rich } from '../ui/rich.js';
import { AnyGameCard, KitCard } from './AnyGameCard.js';
import { GameCard } from './GameCard.js';
import { JoinByCode } from './JoinByCode.js';
import { ListedTables, YourTables } from './TableLists.js';

export function HomePage(): JSX.Element {
  const { value, error } = useLoad(allGames, []);
  const { value: kits = [] } = useLoad(() => listKits(ROOT), [language()]);
  const games = value?.map(translatedAbout);
  const coded = games?.filter(({ id }) => id !== OPEN_TABLE);
  useTitle();
  if (error) return <Failed error={error} />;
  return (
    <Site>
      <main class="page stack home">
        <div class="row hero">
          <div class="stack">
            <h1>
              {rich('Tiny games, <em>tall tales.</em>', { em: (words) => <span>{words}</span> })}
            </h1>
            <p class="muted">
              {t(
                'Tabletop RPGs with friends, ours or any that you bring. Send a link: the table keeps the dice and the secrets, and you tell the story.',
              )}
            </p>
          </div>
          <JoinByCode />
        </div>
        {games && <YourTables games={games} />}
        <section aria-label={t('Games')} class="games" aria-busy={!games}>
          {games?.some(({ id }) => id === OPEN_TABLE) && <AnyGameCard />}
          {kits.map((kit) => kit.tile && <KitCard key={kit.id} kit={kit} />)}
          {coded?.map((about) => (
            <GameCard key={about.id} about={about} />
          ))}
        </section>
        {games && <ListedTables games={games} />}
      </main>
      {games && (
        <footer class="page colophon">
          <div class="stack hint">
            <h2>{t('Credits')}</h2>
            <ul class="plain">
              {coded?.map((about) => (
                <li>
                  <CreditLine about={about} />
                </li>
              ))}
            </ul>
            <p>
              {rich(
                'The games of other authors are adapted for online play, with rulings, words and pictures of our own; the authors have not endorsed that. Some figures are from <icons>game-icons.net</icons>, by Lorc, Delapouite and others (<licence>CC BY 3.0</licence>). Headings are set in Fraunces (SIL Open Font License).',
                {
                  icons: (words) => <a href="https://game-icons.net">{words}</a>,
                  licence: (words) => (
                    <a href="https://creativecommons.org/licenses/by/3.0/">{words}</a>
                  ),
                },
              )}
            </p>
          </div>
          <div class="stack">
            <h2>{t('More')}</h2>
            <nav class="row" aria-label={t('More')}>
              <a class="button" href={href('adventures')}>
                {t('Write an adventure')}
              </a>
              <a class="button" href={href('replay')}>
                {t('Open a saved game')}
              </a>
              <a class="button" href={href('editor')}>
                {t('Draw an Ants map')}
              </a>
            </nav>
            <ThemeChoice />
          </div>
        </footer>
      )}
    </Site>
  );
}
