import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Editor } from './editor.js';

interface ToolsProps {
  readonly editor: Editor;
  readonly isEnlarged: Signal<boolean>;
  /** Puts the keyboard on the grid, where the tool is to be used. */
  readonly toGrid: () => void;
}

export function Tools({ editor, isEnlarged, toGrid }: ToolsProps): JSX.Element {
  const { past, future } = editor.history;
  const tool = (words: string, use: () => void, state: object = {}): JSX.Element => (
    <button type="button" class="button quiet" onClick={use} {...state}>
      {words}
    </button>
  );
  const onGrid = (use: () => void) => (): void => {
    use();
    toGrid();
  };
  return (
    <div class="editor-tools" role="group" aria-label="Drawing tools">
      {tool('Undo', () => editor.travel('undo'), { 'aria-disabled': past.value.length === 0 })}
      {tool('Redo', () => editor.travel('redo'), { 'aria-disabled': future.value.length === 0 })}
      {tool(
        'New path',
        onGrid(() => editor.branch()),
      )}
      {tool(
        'Move colony',
        onGrid(() => editor.toggleColonyTool()),
        { 'aria-pressed': editor.placingColony.value },
      )}
      {tool('Zoom', () => (isEnlarged.value = !isEnlarged.value), {
        'aria-pressed': isEnlarged.value,
      })}
    </div>
  );
}
