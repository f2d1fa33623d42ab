import './at-table.css';
import { language, t } from '@tiny-tables/rules/engine/messages';
import { sentences } from '@tiny-tables/rules/engine/words';
import { listAdventures } from '@tiny-tables/sdk';
import type { ComponentChildren, JSX } from 'preact';
import { hasAutomaticGm } from '../browser/catalogue.js';
import { playedIn } from '../browser/played-adventures.js';
import { href, ROOT } from '../browser/router.js';
import { stored } from '../browser/storage.js';
import type { SessionProps } from '../connection/session.js';
import { Action } from '../ui/Action.js';
import { useAttempts } from '../ui/attempts.js';
import { Fold } from '../ui/Fold.js';
import { useLoad } from '../ui/loading.js';
import { OpenFile } from '../ui/OpenFile.js';
import { Problem } from '../ui/Problem.js';
import { dateText } from '../ui/times.js';
import { type Draft, draftChanges, listDrafts, titleOf } from './drafts.js';

interface AdventureChooserProps extends SessionProps {
  /** The game's own way to prepare, which an adventure that has a map makes needless. */
  readonly children?: ComponentChildren;
}

const files = (): Promise<typeof import('./files.js')> => import('./files.js');

/** The list's value for an adventure that the table holds a copy of. */
const BROUGHT = 'brought';

/** The draft that was last brought to a table from this browser. Titles cannot tell: two may share one. */
const lastBrought = stored('brought-draft', { table: '', draft: '' });

function labelOf(draft: Draft, drafts: readonly Draft[]): string {
  const title = titleOf(draft);
  if (drafts.every((other) => other === draft || titleOf(other) !== title)) return title;
  const changed = dateText(draft.changedAt, { dateStyle: 'medium', timeStyle: 'medium' });
  return t('{title} (changed {changed})', { title, changed });
}

/** The lobby's fold for choosing an adventure or, for everyone else, for saying which it is. */
export function AdventureChooser({ session, children }: AdventureChooserProps): JSX.Element | null {
  const { table, about, client } = session;
  const { adventure, seats, pictures } = table.info;
  const gm = seats.find(({ id }) => id === 'gm')?.person;
  const mayChoose = gm ? gm === table.me.id : table.isHost;
  const { value: bundled = [] } = useLoad(
    () => listAdventures(ROOT, about.id),
    [about.id, language()],
  );
  const { value: allDrafts = [] } = useLoad(listDrafts, [draftChanges.value]);
  const { value: script } = useLoad(
    async () => (table.me.adventure && children ? table.adventure() : null),
    [table.me.adventure],
  );
  const { busy, problem, attempt } = useAttempts();
  const drafts = allDrafts.filter(({ contents }) => contents.game === about.id);
  const blurb = bundled.find(({ id }) => id === adventure?.id)?.blurb;
  const isBrought = adventure !== null && adventure.id === undefined;
  const brought = lastBrought.value;
  const source =
    isBrought && brought.table === table.id && drafts.find(({ id }) => id === brought.draft);
  const hasMap = !!script && 'map' in script;
  const played = playedIn(about.id);

  async function choose(value: string): Promise<void> {
    const draft = drafts.find(({ id }) => `draft:${id}` === value);
    if (draft) await bring((await files()).finished(draft.contents), draft.id);
    else if (value !== BROUGHT) await bring(value.replace('bundled:', '') || null);
  }
  async function bring(chosen: object | string | null, draft = ''): Promise<void> {
    await table.setAdventure(chosen);
    lastBrought.value = { table: table.id, draft };
  }
  const open = async (file: File): Promise<void> =>
    bring(await (await files()).openAdventure(file));

  const chooser = (
    <>
      <select
        aria-label={t('Adventure')}
        aria-busy={busy}
        value={isBrought ? BROUGHT : adventure ? `bundled:${adventure.id}` : ''}
        onChange={({ currentTarget: { value } }) => attempt(() => choose(value))}
      >
        <option value="">{t('None: make it up as you go')}</option>
        {isBrought && <option value={BROUGHT}>{adventure.title}</option>}
        <optgroup label={t('Ready to play')} hidden={bundled.length === 0}>
          {bundled.map(({ id, title }) => (
            <option value={`bundled:${id}`}>
              {played.includes(id) ? t('{title} (played)', { title }) : title}
            </option>
          ))}
        </optgroup>
        <optgroup label={t('Your drafts')} hidden={drafts.length === 0}>
          {drafts.map((draft) => (
            <option value={`draft:${draft.id}`}>{labelOf(draft, drafts)}</option>
          ))}
        </optgroup>
      </select>
      <p class="hint" role="status">
        {sentences([
          busy ? t('Sending it to the table…') : blurb,
          isBrought && !busy && t('The table has its own copy, and the others see only its title.'),
          isBrought && !pictures && t('This server has pictures turned off.'),
          adventure !== null && hasAutomaticGm(about) && !gm && t('The automatic GM will tell it.'),
        ])}
      </p>
      {hasMap && table.me.prepared && (
        <p class="notice" role="status">
          {t(
            'This adventure is played on its own map, not on the one that you brought. Yours comes back if you choose None.',
          )}
        </p>
      )}
      <Problem text={problem} />
      {client && (
        <div class="row">
          {source && (
            <Action run={() => choose(`draft:${source.id}`)}>{t('Update from the draft')}</Action>
          )}
          <OpenFile label={t('Open an adventure')} onFile={(file) => attempt(() => open(file))} />
          <a class="button quiet" href={href('adventures')} target="_blank">
            {t('Write your own')} <span class="hint">{t('(a new tab)')}</span>
          </a>
        </div>
      )}
    </>
  );

  if (!adventure && !children && !(mayChoose && (client ?? bundled.length > 0))) return null;
  return (
    <Fold title={t('Adventure')} note={adventure?.title} startOpen={table.me.prepared !== null}>
      <section class="stack lobby-adventure" aria-label={t('Adventure')}>
        {mayChoose ? (
          chooser
        ) : (
          <p>
            <b dir="auto">{adventure?.title}</b> <span class="hint">{blurb}</span>
          </p>
        )}
      </section>
      {!hasMap && children}
    </Fold>
  );
}
