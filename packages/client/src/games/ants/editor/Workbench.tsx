import { t } from '@tiny-tables/rules/engine/messages';
import { useSignal } from '@preact/signals';
import { MAP_LIMITS, mapName } from '@tiny-tables/rules/games/ants/map/map';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Problem } from '../../../ui/Problem.js';
import type { Editor } from './editor.js';
import { Grid } from './Grid.js';
import { PathForm } from './PathForm.js';
import { PathList, Verdict } from './PathList.js';
import { Tools } from './Tools.js';
import { Typed } from './Typed.js';
import './editor.css';

/** Ctrl+Z and its kin work anywhere but in a text box, which has its own. */
function useUndoKeys(editor: Editor): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || event.target instanceof HTMLInputElement) return;
      if (key !== 'z' && key !== 'y') return;
      event.preventDefault();
      editor.travel(key === 'z' && !event.shiftKey ? 'undo' : 'redo');
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [editor]);
}

interface WorkbenchProps {
  readonly editor: Editor;
  readonly warning?: string;
  readonly advice?: string;
}

/** The grid and the forms beside it. They go in an element of the classes `page stack editor`. */
export function Workbench({ editor, warning, advice }: WorkbenchProps): JSX.Element {
  const grid = useRef<HTMLDivElement>(null);
  const form = useRef<HTMLHeadingElement>(null);
  const isEnlarged = useSignal(false);
  useUndoKeys(editor);

  const toGrid = (): void => grid.current?.focus();
  const toForm = (chosen: number): void => {
    editor.select(chosen);
    requestAnimationFrame(() => form.current?.focus());
  };
  const index = editor.selected.value;
  const path = index === undefined ? undefined : editor.map.paths[index];
  return (
    <>
      <div class="stack tight editor-board">
        <Tools editor={editor} isEnlarged={isEnlarged} toGrid={toGrid} />
        <Grid editor={editor} gridRef={grid} isEnlarged={isEnlarged.value} />
        <p class="editor-status small" role="status">
          {editor.status.value || t('Drag from the colony, or from any path, to draw a new one.')}
        </p>
      </div>
      <div class="stack">
        <Problem text={warning} />
        <Verdict editor={editor} />
        {advice && <p class="hint">{advice}</p>}
        {index !== undefined && path && (
          <PathForm
            editor={editor}
            index={index}
            path={path}
            heading={form}
            onDelete={() => {
              editor.removeSelected();
              toGrid();
            }}
          />
        )}
        <div class="card">
          <Typed
            editor={editor}
            label={t('Map name')}
            value={mapName(editor.map)}
            maxLength={MAP_LIMITS.nameLength}
            onText={(name) => editor.rename(name)}
          />
        </div>
        <PathList editor={editor} onChoose={toForm} />
        <p class="hint" id="editor-keys">
          {t(
            'On the grid, the arrow keys move. Enter on the colony or a path starts drawing, the arrow keys draw or go back, and Enter finishes. Delete removes a path, and Ctrl+Z undoes.',
          )}
        </p>
      </div>
    </>
  );
}
