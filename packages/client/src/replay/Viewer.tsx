import '../layout/table.css';
import './replay.css';
import { t } from '@tiny-tables/rules/engine/messages';
import { GM } from '@tiny-tables/rules/engine/seats';
import { namesAt } from '@tiny-tables/rules/record/cast';
import type { Perspective } from '@tiny-tables/rules/record/replay';
import type { Table } from '@tiny-tables/sdk';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { translatedAbout, withKit } from '../browser/catalogue.js';
import { useGameTheme, useTitle } from '../browser/document.js';
import { loadGameClient } from '../games/registry.js';
import { Board } from '../layout/Board.js';
import { HomeLink } from '../layout/HomeLink.js';
import { PaneTabs } from '../layout/PaneTabs.js';
import { Languages } from '../story/languages.js';
import { Icon } from '../ui/Icon.js';
import { Failed, Loading } from '../site/StatusScreen.js';
import { lazyPart } from '../ui/lazy.js';
import { useLoad } from '../ui/loading.js';
import type { Recording } from './game-file.js';
import { kitIn } from './kit.js';
import { Player } from './player.js';
import { CaptionNow, Narrator, sectionsOf, StorySoFar, SummaryNow, toldUpTo } from './Panes.js';
import { PlaybackControls } from './PlaybackControls.js';

interface ViewerProps {
  readonly replay: Recording;
  /** "Replay" or "Look back". */
  readonly title: string;
  readonly start?: { readonly perspective: Perspective; readonly n: number };
  /** The table, for a game under way, whose kit is not in what is replayed. */
  readonly live?: Table;
  /** Stays in sight above the story. */
  readonly notice?: ComponentChildren;
  /** The panel from which the game is saved and checked. */
  readonly children?: ComponentChildren;
}

const KitRules = lazyPart(async () => (await import('../layout/KitRules.js')).KitRules);

type Pane = 'story' | 'summary' | 'rules' | 'keep';

function labelOf({ file, last }: Recording, perspective: Perspective): string {
  if (perspective === null) return t('A spectator');
  if (perspective === 'all') return t('All secrets open');
  // Someone who has just taken the seat, or a new name, is in the cast from the next move on.
  const name = namesAt(file.cast, last + 1)(perspective);
  return perspective === GM ? t('{name} (GM)', { name }) : name;
}

function SeenAs({ player }: { readonly player: Player }): JSX.Element {
  const { replay } = player;
  return (
    <label class="seen-as">
      <Icon name="eye" />
      <span class="wide-only">{t('Seen as')}</span>
      <select
        value={replay.perspectives.indexOf(player.perspective.value)}
        onChange={({ currentTarget }) =>
          player.lookAs(replay.perspectives[currentTarget.selectedIndex] ?? null)
        }
      >
        {replay.perspectives.map((perspective, index) => (
          <option value={index}>{labelOf(replay, perspective)}</option>
        ))}
      </select>
    </label>
  );
}

/** An exported game in the scenes of live play. */
export function Viewer(props: ViewerProps): JSX.Element {
  const { replay, title, start, live, notice, children } = props;
  const kit = kitIn(replay.file);
  const about = withKit(translatedAbout(replay.about), kit ?? live?.info.kit ?? null);
  const rules = useLoad(
    async () => kit?.rules ?? (live?.info.kit ? live.rules() : undefined),
    [replay],
  ).value;
  const languages = useMemo(
    () => ({
      story: live?.info.settings.language ?? replay.file.table?.language,
      game: about.language,
    }),
    [replay, about.language],
  );
  const player = useMemo(
    () => new Player(replay, start?.perspective ?? null, start?.n ?? 0),
    [replay],
  );
  const loaded = useLoad(async () => ({ client: await loadGameClient(about.id) }), [about.id]);
  const [pane, setPane] = useState<Pane>('story');
  useTitle(title, about.title);
  useGameTheme(about.id);

  const failure = loaded.error ?? player.failure.value;
  if (failure) return <Failed error={failure} />;
  if (!loaded.value) return <Loading />;

  const { client } = loaded.value;
  const plain = client
    ? undefined
    : { seats: replay.seats, sections: sectionsOf(player), log: player.log.value };
  const shown = toldUpTo(player);

  return (
    <div class="table replay" data-version={player.n} data-shown={shown}>
      <header class="table-bar">
        <HomeLink />
        <h1>
          <bdi>{about.title}</bdi> <span class="badge wide-only">{title}</span>
        </h1>
        <span class="grow" />
        <SeenAs player={player} />
      </header>
      <Languages.Provider value={languages}>
        <main>
          <div class="captioned">
            <Board client={client} plain={plain} feed={player} />
            <CaptionNow player={player} />
          </div>
          <PlaybackControls player={player} />
          <div class="side">
            {notice}
            <PaneTabs<Pane>
              current={pane}
              onChoose={setPane}
              tabs={[
                { name: 'story', icon: 'quill', label: t('Story') },
                { name: 'summary', icon: 'list', label: t('Summary') },
                Boolean(rules) && { name: 'rules', icon: 'book', label: t('Rules') },
                Boolean(children) && { name: 'keep', icon: 'save', label: t('tab^Keep') },
              ]}
            />
            <div class="pane" hidden={pane !== 'story'}>
              <StorySoFar player={player} />
            </div>
            {pane === 'summary' && (
              <section class="pane summary-pane" aria-label={t('Summary')} tabIndex={0}>
                <SummaryNow player={player} />
              </section>
            )}
            {pane === 'rules' && rules && (
              <section class="pane summary-pane" aria-label={t('Rules')} tabIndex={0}>
                <KitRules
                  rules={rules}
                  lang={languages.story}
                  credit={kit ?? live?.info.kit ?? {}}
                />
              </section>
            )}
            <div class="pane summary-pane" hidden={pane !== 'keep'}>
              <div class="stack">{children}</div>
            </div>
            <Narrator player={player} />
          </div>
        </main>
      </Languages.Provider>
    </div>
  );
}
