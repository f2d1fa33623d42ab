import './at-table.css';
import { t } from '@tiny-tables/rules/engine/messages';
import { list } from '@tiny-tables/rules/engine/words';
import type { Adventure, Cue, Handout as Contents } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { keptWords } from '../connection/kept-words.js';
import type { SessionProps } from '../connection/session.js';
import { Handout } from '../story/Handout.js';
import { withdrawal } from '../story/withdrawal.js';
import { Action } from '../ui/Action.js';
import { explain } from '../ui/attempts.js';
import { Fold } from '../ui/Fold.js';
import { Icon } from '../ui/Icon.js';
import { lazyPart } from '../ui/lazy.js';
import { useLoad } from '../ui/loading.js';
import { Problem } from '../ui/Problem.js';
import { HandoutDialog } from './HandoutDialog.js';
import { mayShowHandouts } from './notes-tab.js';

const Script = lazyPart(async () => (await import('./Script.js')).Script);

interface NotesPaneProps extends SessionProps {
  readonly cues: readonly Cue[] | undefined;
}

function PrivateHandouts({ session }: SessionProps): JSX.Element | null {
  const { table } = session;
  const ids = table.me.handouts?.join() ?? '';
  const { value = [], error } = useLoad(
    async () => (ids ? table.handouts() : []),
    [ids, table.connection],
  );
  if (!ids) return null;
  return (
    <>
      <h2>{t('Shown in private')}</h2>
      <Problem text={error ? explain(error) : undefined} />
      {value.toReversed().map(({ id, to, ...handout }) => (
        <div key={id} class="handout-card">
          <Handout {...handout}>
            <span class="hint">
              <Icon name="lock" />{' '}
              {t('For {names}', {
                names: list(
                  to.map((seat) => (seat === table.seat ? t('recipient^you') : table.names(seat))),
                ),
              })}
            </span>
          </Handout>
          {mayShowHandouts(session) && (
            <Action look="quiet" run={() => table.withdraw(id)} confirm={withdrawal('handout')}>
              {t('Withdraw it')}
            </Action>
          )}
        </div>
      ))}
    </>
  );
}

/** For what is made up in play. It never leaves the browser. */
function Jottings({ session: { table } }: SessionProps): JSX.Element {
  const former = { name: `jottings:${table.id}`, area: 'localStorage' } as const;
  const text = keptWords(table, 'jottings', '', former);
  return (
    <label class="field">
      <span class="label">
        {t('Jottings')} <span class="hint">{t('(kept in this browser)')}</span>
      </span>
      <textarea
        dir="auto"
        rows={3}
        value={text.value}
        onInput={({ currentTarget }) => (text.value = currentTarget.value)}
      />
    </label>
  );
}

function Handouts({ session, script }: SessionProps & { script?: Adventure | null }): JSX.Element {
  const [showing, setShowing] = useState<{ prepared?: Contents }>();
  const told = session.table.log.flatMap((entry) => entry.told.filter(({ handout }) => handout));
  const wasShown = ({ title, text, picture }: Contents): boolean =>
    told.some(
      ({ handout, ...line }) =>
        handout?.title === title && handout?.picture === picture && (!text || line.text === text),
    );
  return (
    <>
      <div class="row">
        <h2 class="grow">{t('Handouts')}</h2>
        <button type="button" class="button" onClick={() => setShowing({})}>
          <Icon name="plus" /> {t('New handout')}
        </button>
      </div>
      {script?.handouts?.map((prepared, index) => (
        <div class="handout-card stack">
          <Handout {...prepared} />
          <div class="row">
            <p class="hint private-note grow" dir="auto">
              {prepared.notes}
            </p>
            {wasShown(prepared) && <span class="badge">{t('In the story')}</span>}
            <button
              type="button"
              class="button"
              aria-label={
                prepared.title
                  ? t('Show: {title}', { title: prepared.title })
                  : t('Show: handout {number}', { number: index + 1 })
              }
              onClick={() => setShowing({ prepared })}
            >
              {t('Show…')}
            </button>
          </div>
        </div>
      ))}
      {showing && (
        <HandoutDialog session={session} {...showing} onClose={() => setShowing(undefined)} />
      )}
    </>
  );
}

/** The GM's notes, script and handouts. A player has here the handouts that were for them alone. */
export function NotesPane({ session, cues = [] }: NotesPaneProps): JSX.Element {
  const { table, client } = session;
  const { value: script, error } = useLoad(
    async () => (table.me.adventure ? table.adventure() : null),
    [table.me.adventure, table.connection],
  );
  if (!mayShowHandouts(session)) return <PrivateHandouts session={session} />;
  if (client?.hidesSecrets?.value) {
    return (
      <p class="hint">{t('Your notes are hidden while you see the table as the player does.')}</p>
    );
  }
  const lang = table.info.settings.language;
  const now = [...new Set(cues.flatMap(({ notes }) => notes))];
  return (
    <>
      <Problem text={error ? explain(error) : undefined} />
      {script && (
        <h2 dir="auto" lang={lang}>
          {script.title}
        </h2>
      )}
      {now.map((note) => (
        <p class="notice private-note">
          <b>{t('Now:')}</b> <bdi lang={lang}>{note}</bdi>
        </p>
      ))}
      {script?.notes && (
        <p class="private-note" dir="auto" lang={lang}>
          {script.notes}
        </p>
      )}
      {script && client && (
        <Fold title={t('The whole script')}>
          <Script script={script} />
        </Fold>
      )}
      <Handouts session={session} script={script} />
      <PrivateHandouts session={session} />
      <Jottings session={session} />
    </>
  );
}
