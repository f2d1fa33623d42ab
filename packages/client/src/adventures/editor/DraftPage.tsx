import './adventure-editor.css';
import type { AdventureKey } from '@tiny-tables/rules/engine/adventure';
import type { Game } from '@tiny-tables/rules/engine/game';
import { t, translate } from '@tiny-tables/rules/engine/messages';
import { games } from '@tiny-tables/rules/games/index';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { useGameTheme, useTitle } from '../../browser/document.js';
import { needGameCatalogues } from '../../browser/language.js';
import { href, showAddress } from '../../browser/router.js';
import { Site } from '../../site/Site.js';
import { Failed, Loading, StatusScreen } from '../../site/StatusScreen.js';
import { Icon } from '../../ui/Icon.js';
import { useLoad } from '../../ui/loading.js';
import { type Draft, draftChanges, loadDraft, titleOf } from '../drafts.js';
import { DraftBar } from './DraftBar.js';
import { KeyForm } from './KeyForm.js';
import { OpenDraft } from './open-draft.js';
import { itemsIn, textIn } from '../values.js';

interface Section {
  readonly id: string;
  readonly title: string;
  readonly help?: string;
  readonly keys: AdventureKey[];
}

function standsAlone({ type }: AdventureKey): boolean {
  return type === 'list' || type === 'group' || type === 'map';
}

/** Each list, group and map is a section, and so is each run of plain keys between them. */
function sectionsOf(keys: readonly AdventureKey[]): Section[] {
  const sections: Section[] = [];
  for (const described of keys) {
    const id = described.key;
    const label = translate(described.label);
    const help = described.help && translate(described.help);
    const last = sections.at(-1);
    if (standsAlone(described)) sections.push({ id, title: label, help, keys: [described] });
    else if (last && !last.keys.some(standsAlone)) last.keys.push(described);
    else sections.push({ id, title: last ? label : t('The beginning'), keys: [described] });
  }
  return sections;
}

function goToSection(id: string): void {
  const heading = document.getElementById(`section-${id}`);
  heading?.focus({ preventScroll: true });
  heading?.scrollIntoView();
}

function DraftEditor({ first, game }: { readonly first: Draft; readonly game: Game }): JSX.Element {
  const draft = useMemo(() => new OpenDraft(first), [first]);
  const sections = sectionsOf(game.adventure?.keys ?? []);
  const contents = draft.contents.value;
  const title = titleOf({ contents });
  useTitle(title, t('Adventures'));
  useGameTheme(game.about.id);
  useEffect(() => void draft.catchUp().catch(console.warn), [draftChanges.value]);
  useEffect(() => showAddress(`adventures/${draft.id}`), [draft.id]);
  useEffect(() => {
    const warn = (event: Event): void => void (draft.isStored || event.preventDefault());
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [draft]);

  return (
    <Site>
      <main class="page stack adventure-editor">
        <div class="draft-side">
          <a class="button quiet" href={href('adventures')}>
            <Icon name="back" /> {t('Your adventures')}
          </a>
          <div class="cover" />
          <nav aria-label={t('Sections')}>
            {sections.map(({ id, title: name }) => (
              <button type="button" class="button quiet" onClick={() => goToSection(id)}>
                {name} <span class="hint">{itemsIn(contents[id]).length || ''}</span>
              </button>
            ))}
          </nav>
        </div>
        <div class="stack draft-sections">
          <div>
            <p class="lead">{translate(game.about.title)}</p>
            <h1 dir="auto">{title}</h1>
            <p class="hint">
              {t('Write as much or as little as you like. The game fills in the rest.')}
            </p>
          </div>
          {sections.map(({ id, title: name, help, keys }) => (
            <section key={id} class="card stack" aria-labelledby={`section-${id}`}>
              <div>
                <h2 id={`section-${id}`} tabIndex={-1}>
                  {name}
                </h2>
                {help && <p class="hint">{help}</p>}
              </div>
              <KeyForm
                keys={keys}
                values={contents}
                whole={contents}
                onChange={(changed) => draft.change(changed)}
              />
            </section>
          ))}
          <DraftBar draft={draft} about={game.about} />
        </div>
      </main>
    </Site>
  );
}

export function DraftPage({ id }: { readonly id: string }): JSX.Element {
  const { value, error } = useLoad(async () => {
    const draft = await loadDraft(id);
    if (draft) await needGameCatalogues(textIn(draft.contents.game));
    return { draft };
  }, [id]);
  if (error) return <Failed error={error} />;
  if (!value) return <Loading text={t('Opening the draft…')} />;
  const { draft } = value;
  const game = games.find(({ about }) => about.id === draft?.contents.game);
  if (draft && game) return <DraftEditor first={draft} game={game} />;
  return (
    <StatusScreen
      title={t('No such draft')}
      text={t(
        'A draft stays in the browser that it was written in. To share one, save it as a file.',
      )}
    >
      <a class="button primary" href={href('adventures')}>
        {t('Your adventures')}
      </a>
    </StatusScreen>
  );
}
