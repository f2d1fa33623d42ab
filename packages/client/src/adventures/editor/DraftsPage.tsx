import './adventure-editor.css';
import { newAdventure } from '@tiny-tables/rules/adventure/index';
import type { Game } from '@tiny-tables/rules/engine/game';
import { t, translate } from '@tiny-tables/rules/engine/messages';
import { games } from '@tiny-tables/rules/games/index';
import { fetchAdventure, listAdventures } from '@tiny-tables/sdk/material';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { loadThemes, useTitle } from '../../browser/document.js';
import { needGameCatalogues } from '../../browser/language.js';
import { askToPersist, mayBeDeleted, SAVE_A_FILE } from '../../browser/persistence.js';
import { href, navigate, ROOT } from '../../browser/router.js';
import { Site } from '../../site/Site.js';
import { Action } from '../../ui/Action.js';
import { explain, useAttempts } from '../../ui/attempts.js';
import { Dialog } from '../../ui/Dialog.js';
import { useLoad } from '../../ui/loading.js';
import { OpenFile } from '../../ui/OpenFile.js';
import { Problem } from '../../ui/Problem.js';
import { dateText } from '../../ui/times.js';
import {
  createDraft,
  deleteDraft,
  type Draft,
  draftChanges,
  listDrafts,
  titleOf,
} from '../drafts.js';
import { openAdventure } from '../files.js';

const WHEN = { dateStyle: 'medium', timeStyle: 'short' } as const;

async function begin(contents: object): Promise<void> {
  navigate(`adventures/${(await createDraft(contents)).id}`);
}

function StartDialog({ game, onClose }: { game: Game; onClose: () => void }): JSX.Element {
  const { id, title } = game.about;
  const { value: bundled, error } = useLoad(() => listAdventures(ROOT, id), [id]);
  const start = (name: string, detail: string | undefined, run: () => unknown): JSX.Element => (
    <Action look="starting-point" run={run}>
      {name} <span class="hint">{detail}</span>
    </Action>
  );
  return (
    <Dialog title={t('Write for {game}', { game: translate(title) })} onClose={onClose}>
      <div class="stack">
        {start(t('A blank page'), t('Only the title is needed.'), () =>
          begin({ format: 1, game: id, title: t('My adventure') }),
        )}
        {start(t('A short example'), t('A line in each part, to write over.'), () =>
          needGameCatalogues(id).then(() => begin(newAdventure(game))),
        )}
        {Boolean(bundled?.length) && <h3>{t('Or change a copy of one of ours')}</h3>}
        {bundled?.map((each) =>
          start(each.title, each.blurb, async () => begin(await fetchAdventure(ROOT, id, each.id))),
        )}
        <Problem text={error ? explain(error) : undefined} />
      </div>
    </Dialog>
  );
}

function DraftRow({ draft }: { readonly draft: Draft }): JSX.Element {
  const about = games.find((game) => game.about.id === draft.contents.game)?.about;
  const title = titleOf(draft);
  const confirm = {
    question: t('Delete “{title}”?', { title }),
    detail: t('It is gone for good, unless you have saved it as a file.'),
    yes: t('Delete it'),
  };
  return (
    <li class="draft-row" data-game={about?.id}>
      <div class="cover" />
      <a class="grow" href={href(`adventures/${draft.id}`)}>
        <b dir="auto">{title}</b>
        <span class="hint">
          {about && translate(about.title)} · {dateText(draft.changedAt, WHEN)}
        </span>
      </a>
      <Action
        look="quiet danger"
        label={t('Delete {title}', { title })}
        confirm={confirm}
        run={() => deleteDraft(draft.id)}
      >
        {t('Delete')}
      </Action>
    </li>
  );
}

/** This browser's drafts, and the ways to begin another. A file always opens as a new draft. */
export function DraftsPage(): JSX.Element {
  const { value: drafts = [] } = useLoad(listDrafts, [draftChanges.value]);
  const [starting, setStarting] = useState<Game>();
  const { problem, attempt } = useAttempts();
  const hasDrafts = drafts.length > 0;
  useEffect(() => void (hasDrafts && askToPersist()), [hasDrafts]);
  useLoad(loadThemes, []);
  useTitle(t('Adventures'));
  return (
    <Site>
      <main class="page stack loose drafts-page">
        <div class="stack">
          <h1>{t('Your adventures')}</h1>
          <p class="muted">
            {t(
              'Prepare scenes, characters, notes and handouts. At the table they fill in the GM’s prompts, and you can always say something else.',
            )}
          </p>
        </div>
        {hasDrafts && (
          <section class="stack" aria-label={t('Drafts')}>
            <h2>{t('Drafts')}</h2>
            <ul class="plain stack">
              {drafts.map((draft) => (
                <DraftRow key={draft.id} draft={draft} />
              ))}
            </ul>
            <p class="hint">
              {mayBeDeleted.value
                ? translate(SAVE_A_FILE)
                : t('Drafts stay in this browser. Save one as a file to keep or share it.')}
            </p>
          </section>
        )}
        <section class="stack" aria-label={t('Write a new one')}>
          <h2>{t('Write a new one')}</h2>
          <div class="draft-games">
            {games.map(
              (game) =>
                game.adventure && (
                  <button
                    type="button"
                    class="button"
                    data-game={game.about.id}
                    onClick={() => setStarting(game)}
                  >
                    <span class="cover" /> {translate(game.about.title)}
                  </button>
                ),
            )}
          </div>
          <div class="row">
            <OpenFile onFile={(file) => attempt(async () => begin(await openAdventure(file)))} />
            <Problem text={problem} />
          </div>
        </section>
        {starting && <StartDialog game={starting} onClose={() => setStarting(undefined)} />}
      </main>
    </Site>
  );
}
