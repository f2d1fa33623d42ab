import { useSignal } from '@preact/signals';
import { t } from '@tiny-tables/rules/engine/messages';
import { list, sentences } from '@tiny-tables/rules/engine/words';
import type { TableSummary, Table } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import type { ShownAbout } from '../browser/catalogue.js';
import { useTitle } from '../browser/document.js';
import { tokenAt } from '../browser/saved-seats.js';
import { myName, rememberName } from '../browser/preferences.js';
import { GameIntro } from '../site/GameIntro.js';
import { enter } from '../connection/opening.js';
import { useAttempts } from '../ui/attempts.js';
import { Form } from '../ui/Form.js';
import { NameField } from '../ui/NameField.js';
import { Problem } from '../ui/Problem.js';

interface JoinFormProps {
  readonly code: string;
  readonly about: ShownAbout;
  readonly summary: TableSummary & { readonly invite: boolean };
  readonly onEnter: (table: Table) => void;
}

function prospect({ status, freeSeats, gmFree, invite }: JoinFormProps['summary']): string {
  if (status === 'ended') return t('The game is over, but you can read how it went.');
  if (!invite) return '';
  if (freeSeats > 0)
    return status === 'playing' ? t('They have started, and you can join in.') : '';
  if (status === 'playing') return t('They have started: watch, or ask for a seat inside.');
  return gmFree ? t('The GM’s seat is free.') : t('The table is full.');
}

/** What a link shows to someone who has not been at its table before. */
export function JoinForm({ code, about, summary, onEnter }: JoinFormProps): JSX.Element {
  const name = useSignal(myName());
  const { busy, problem, attempt } = useAttempts();
  const { cast, hostName: host } = summary;
  const asGm = summary.freeSeats === 0 && summary.gmFree;
  const seatFree = summary.invite && (summary.freeSeats > 0 || asGm);
  const sit = asGm ? t('Take the GM’s seat') : t('Take a seat');
  useTitle(about.title);
  const go = (watch: boolean): void =>
    attempt(async () => {
      // The same link may have been used in another tab since this one opened.
      const seat = asGm ? 'gm' : 'player';
      const table = await enter(code, { name: name.value, watch, seat, token: tokenAt(code) });
      rememberName(name.value);
      onEnter(table);
    });
  if (summary.locked) {
    return (
      <GameIntro about={about} lead={t('{host} has locked this table', { host })}>
        <p class="notice">
          {t('Nobody new can come in. Ask the host to unlock it, then try again.')}
        </p>
        <button type="button" class="button primary" onClick={() => location.reload()}>
          {t('Try again')}
        </button>
      </GameIntro>
    );
  }
  return (
    <GameIntro
      about={about}
      lead={
        seatFree
          ? t('{host} invites you to play', { host })
          : t('{host} invites you to watch', { host })
      }
    >
      {[...new Set([summary.title, summary.adventure])].map(
        (title) => title && <h2 dir="auto">{title}</h2>,
      )}
      <Form class="stack" onSubmit={() => go(!seatFree)}>
        <NameField name={name} />
        <Problem text={problem} />
        <div class="row">
          <button class="button primary grow" aria-busy={busy}>
            {seatFree ? sit : t('Watch')}
          </button>
          {seatFree && summary.spectators && (
            <button type="button" class="button" onClick={() => go(true)}>
              {t('Just watch')}
            </button>
          )}
        </div>
        <p class="hint">
          {sentences([
            cast.length > 0 && t('At the table: {names}.', { names: list(cast) }),
            prospect(summary),
          ])}
        </p>
      </Form>
    </GameIntro>
  );
}
