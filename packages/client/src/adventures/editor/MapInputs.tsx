import { t } from '@tiny-tables/rules/engine/messages';
import type { AntsMap } from '@tiny-tables/rules/games/ants/map/map';
import { cellNamed } from '@tiny-tables/rules/games/ants/map/parse';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { asDraft, loadDraft } from '../../games/ants/editor/draft.js';
import { Editor } from '../../games/ants/editor/editor.js';
import { BLANK } from '../../games/ants/editor/edits.js';
import { freshMap, openDraft } from '../../games/ants/editor/files.js';
import { cellUnder } from '../../games/ants/editor/Grid.js';
import { centreOf, MapDrawing, SIDE } from '../../games/ants/editor/MapDrawing.js';
import { summaryOf } from '../../games/ants/editor/wording.js';
import { Workbench } from '../../games/ants/editor/Workbench.js';
import { Action } from '../../ui/Action.js';
import { useAttempts } from '../../ui/attempts.js';
import { Dialog } from '../../ui/Dialog.js';
import { OpenFile } from '../../ui/OpenFile.js';
import { Problem } from '../../ui/Problem.js';
import { TextInput } from './Inputs.js';
import { textIn } from '../values.js';
import type { KeyProps } from './key-props.js';

interface MapDialogProps {
  readonly map: AntsMap;
  readonly onChange: (map: AntsMap) => void;
  readonly onClose: () => void;
}

/** The map editor, at work on the adventure's map and not on its own draft. */
function MapDialog({ map, onChange, onClose }: MapDialogProps): JSX.Element {
  const editor = useMemo(() => new Editor(map), []);
  const ownDraft = useMemo(loadDraft, []);
  const { problem, attempt } = useAttempts();
  useLayoutEffect(() => {
    if (editor.map !== map) onChange(editor.map);
  }, [editor.map]);
  const open = async (file: File): Promise<void> => editor.load(await openDraft(file), 'opened');
  return (
    <Dialog title={t('The adventure’s map')} onClose={onClose}>
      <div class="page stack editor">
        <p class="hint">{t('The map is part of the adventure, and is kept as you draw.')}</p>
        <div class="row editor-files">
          <Action run={() => editor.load(freshMap(), 'generated')}>{t('Generate')}</Action>
          <OpenFile onFile={(file) => attempt(() => open(file))} />
          {ownDraft && ownDraft.paths.length > 0 && (
            <Action run={() => editor.load(ownDraft, 'copied')}>{t('Copy my map draft')}</Action>
          )}
          <button type="button" class="button primary" onClick={onClose}>
            {t('Done')}
          </button>
          <Problem text={problem} />
        </div>
        <Workbench editor={editor} />
      </div>
    </Dialog>
  );
}

export function MapInput({ value, onChange }: KeyProps): JSX.Element {
  const map = useMemo(() => asDraft(value), [value]);
  const [isDrawing, setDrawing] = useState(false);
  const confirm = {
    question: t('Remove the map?'),
    detail: t('Each table will then be given a new one.'),
    yes: t('Remove it'),
  };
  return (
    <div class="row map-input">
      {map && <MapDrawing map={map} />}
      <div class="stack">
        {map && <p>{t('“{name}”: {summary}.', { name: map.name, summary: summaryOf(map) })}</p>}
        <div class="row">
          <button type="button" class="button" onClick={() => setDrawing(true)}>
            {map ? t('Edit the map') : t('Draw or open a map')}
          </button>
          {map && (
            <Action look="quiet danger" confirm={confirm} run={() => onChange(undefined)}>
              {t('Remove the map')}
            </Action>
          )}
        </div>
      </div>
      {isDrawing && (
        <MapDialog map={map ?? BLANK} onChange={onChange} onClose={() => setDrawing(false)} />
      )}
    </div>
  );
}

/** A cell is typed, or tapped on the adventure's map. */
export function CellInput(props: KeyProps): JSX.Element {
  const { value, whole, onChange } = props;
  const map = useMemo(() => asDraft(whole.map), [whole.map]);
  const cell = cellNamed(textIn(value));
  const centre = cell && centreOf(cell);
  const placeholder = map ? t('Type it, or tap the map') : 'J10';
  return (
    <>
      <TextInput {...props} hints={{ placeholder, autocapitalize: 'characters' }} />
      {map && (
        <div
          class="cell-input"
          onClick={(tap) => onChange(cellUnder(tap.currentTarget, tap) ?? value)}
        >
          <MapDrawing map={map}>
            {centre && (
              <g fill="none" transform={`translate(${centre.x} ${centre.y})`}>
                <circle r={SIDE * 0.8} stroke="black" stroke-width={11} />
                <circle r={SIDE * 0.8} stroke="white" stroke-width={5} />
              </g>
            )}
          </MapDrawing>
        </div>
      )}
    </>
  );
}
