import '../site/table-row.css';
import { t } from '@tiny-tables/rules/engine/messages';
import type { About, Table } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { allGames, headcount, translatedAbout } from '../browser/catalogue.js';
import { openNextGame } from '../connection/opening.js';
import { explain, useAttempts } from '../ui/attempts.js';
import { Dialog } from '../ui/Dialog.js';
import { useLoad } from '../ui/loading.js';
import { Problem } from '../ui/Problem.js';

interface NextGameProps {
  readonly table: Table;
  /** The box holds words that going on would drop. */
  readonly unsaid: boolean;
  readonly onClose: () => void;
}

function fit(about: About, { info: { seats } }: Table): string {
  const playing = seats.filter(({ id, person }) => person && !(about.gm && id === 'gm'));
  const over = playing.length - about.players.max;
  return over > 0
    ? t('{over, plural, one {# person} other {# people}} would watch', { over })
    : about.duration;
}

/** The host chooses another game for the same people. */
export function NextGame({ table, unsaid, onClose }: NextGameProps): JSX.Element {
  const { value: games = [], error } = useLoad(allGames, []);
  const { busy, problem, attempt } = useAttempts();
  return (
    <Dialog title={t('Play another game')} onClose={onClose}>
      <p class="hint">{t('Everyone here is invited to the new table, the audience too.')}</p>
      {unsaid && <p class="notice">{t('The words in your box have not been sent.')}</p>}
      <ul class="plain stack" aria-busy={busy}>
        {games
          .filter(({ id }) => id !== table.info.game)
          .map(translatedAbout)
          .map((about) => (
            <li key={about.id} data-game={about.id}>
              <button
                type="button"
                class="table-row"
                onClick={() => attempt(() => openNextGame(table, about))}
              >
                <span class="cover" />
                <span class="table-row-words">
                  <strong>{about.title}</strong>
                  <span class="hint">{headcount(about)}</span>
                  <span class="small">{fit(about, table)}</span>
                </span>
              </button>
            </li>
          ))}
      </ul>
      <Problem text={error ? explain(error) : problem} />
    </Dialog>
  );
}
