import './result.css';
import { t, translate } from '@tiny-tables/rules/engine/messages';
import laurels from 'icon:laurels-trophy';
import { must } from '@tiny-tables/rules/engine/refusal';
import { type About, type Outcome, peekTable } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { aboutGame } from '../browser/catalogue.js';
import { ROOT } from '../browser/router.js';
import { ShareTaleButton } from '../hosting/ShareTaleButton.js';
import { saveAs } from '../replay/Downloads.js';
import { gameFileOf } from '../replay/TableDownloads.js';
import { type Speech, unsaidWarning } from '../controls/speech.js';
import { Action } from '../ui/Action.js';
import { Glyph, Icon } from '../ui/Icon.js';
import { useLoad } from '../ui/loading.js';
import { followRematch } from '../connection/opening.js';
import type { SessionProps } from '../connection/session.js';

interface ResultProps extends SessionProps {
  readonly outcome: Outcome;
  readonly speech: Speech;
}

async function nextGame(code: string): Promise<About> {
  return aboutGame((await peekTable(ROOT, code)).game);
}

/** Opens the rematch, or joins it. Nobody else is moved: they are invited. */
function Rematch({ session: { table }, speech }: ResultProps): JSX.Element | null {
  const mayOpen = table.seat !== null || table.isHost;
  const { rematch } = table.me;
  const { value: next } = useLoad(async () => (rematch ? nextGame(rematch) : undefined), [rematch]);
  const joining =
    next && next.id !== table.info.game
      ? t('Go on to {game}', { game: translate(next.title) })
      : t('Join the rematch');
  if (!mayOpen && !rematch) return null;
  const go = async (): Promise<void> => {
    if (!rematch) await table.rematch();
    await followRematch(table, must(table.me.rematch ?? undefined, 'a rematch'));
  };
  return (
    <Action look="primary grow" run={go} confirm={speech.line ? unsaidWarning() : undefined}>
      {rematch ? joining : t('Play again')}
    </Action>
  );
}

/** Who won and why, with the tale and another go. The rest is in the menu, in `Afterwards`. */
export function Result(props: ResultProps): JSX.Element {
  const { session, outcome } = props;
  const { table } = session;
  const won = outcome.winners.some((seat) => seat === table.seat);
  return (
    <div class="result stack">
      <div class="result-top">
        {won && <Glyph path={laurels} />}
        <div>
          <h2>
            {won && <span class="visually-hidden">{t('You win.')} </span>}
            {outcome.text}
          </h2>
          {table.why && <p>{table.why}</p>}
        </div>
      </div>
      <div class="row">
        {table.isHost ? (
          <ShareTaleButton session={session} look="grow" />
        ) : (
          <Action look="grow" run={async () => saveAs('html', await gameFileOf(table))}>
            <Icon name="book" /> {t('Save the tale')}
          </Action>
        )}
        <Rematch {...props} />
      </div>
    </div>
  );
}
