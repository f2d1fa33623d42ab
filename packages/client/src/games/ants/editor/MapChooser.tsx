import { t } from '@tiny-tables/rules/engine/messages';
import { Refusal } from '@tiny-tables/rules/engine/refusal';
import { type AntsMap, mapName } from '@tiny-tables/rules/games/ants/map/map';
import { parseMap } from '@tiny-tables/rules/games/ants/map/parse';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { href } from '../../../browser/router.js';
import type { PrepareProps } from '../../../stage/contract.js';
import { useAttempts } from '../../../ui/attempts.js';
import { OpenFile } from '../../../ui/OpenFile.js';
import { Problem } from '../../../ui/Problem.js';
import { loadDraft } from './draft.js';
import { freshMap, openMap, saveMap } from './files.js';
import { MapDrawing } from './MapDrawing.js';
import { summaryOf } from './wording.js';
import { rich } from '../../../ui/rich.js';
import './editor.css';

function finishedDraft(): AntsMap {
  const draft = loadDraft();
  if (draft) return parseMap(draft);
  throw new Refusal('no-draft', t('This browser has no draft yet. Draw one in the map editor.'));
}

/** The GM's choice of map, in the lobby. */
export function MapChooser({ prepared, prepare }: PrepareProps): JSX.Element {
  const map = useMemo(() => {
    const brought = prepared && 'map' in prepared ? prepared.map : prepared;
    return brought ? parseMap(brought) : null;
  }, [prepared]);
  const { problem, attempt } = useAttempts();
  const button = (words: string, work: () => unknown, look = ''): JSX.Element => (
    <button type="button" class={`button ${look}`} onClick={() => attempt(work)}>
      {words}
    </button>
  );
  return (
    <div class="stack">
      <h2>{t('Your secret map')}</h2>
      <p class="hint" role="status">
        {map
          ? rich('<bdi>“{name}”</bdi> is ready. Only you can see it.', {
              name: mapName(map),
              bdi: (words) => <bdi>{words}</bdi>,
            })
          : t('Bring a map, or start without one and a new one will be made for you.')}
      </p>
      <div class="row">
        {button(t('Generate a map'), () => prepare(freshMap()))}
        <OpenFile onFile={(file) => attempt(async () => prepare(await openMap(file)))} />
        {button(t('Use the editor’s draft'), () => prepare(finishedDraft()))}
      </div>
      <Problem text={problem} />
      <a class="map-editor-link" href={href('editor')} target="_blank">
        {t('Draw your own in the map editor (a new tab)')}
      </a>
      {map && (
        <figure class="stack tight">
          <MapDrawing map={map} />
          <figcaption class="row">
            <span class="hint grow">{summaryOf(map)}</span>
            {button(t('Save'), () => saveMap(map), 'quiet')}
          </figcaption>
        </figure>
      )}
    </div>
  );
}
