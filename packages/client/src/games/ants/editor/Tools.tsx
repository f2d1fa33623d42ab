import { t } from '@tiny-tables/rules/engine/messages';
import type { Signal } from '@preact/signals';
import type { ButtonHTMLAttributes, JSX } from 'preact';
import type { Editor } from './editor.js';

interface ToolsProps {
  readonly editor: Editor;
  readonly isEnlarged: Signal<boolean>;
  /** Puts the keyboard on the grid, where the tool is to be used. */
  readonly toGrid: () => void;
}

function Tool(props: ButtonHTMLAttributes<HTMLButtonElement>): JSX.Element {
  return <button type="button" class="button quiet" {...props} />;
}

export function Tools({ editor, isEnlarged, toGrid }: ToolsProps): JSX.Element {
  const { past, future } = editor.history;
  const onGrid = (use: () => void) => (): void => {
    use();
    toGrid();
  };
  return (
    <div class="editor-tools" role="group" aria-label={t('Drawing tools')}>
      <Tool aria-disabled={past.value.length === 0} onClick={() => editor.travel('undo')}>
        {t('Undo')}
      </Tool>
      <Tool aria-disabled={future.value.length === 0} onClick={() => editor.travel('redo')}>
        {t('Redo')}
      </Tool>
      <Tool onClick={onGrid(() => editor.branch())}>{t('New path')}</Tool>
      <Tool
        aria-pressed={editor.placingColony.value}
        onClick={onGrid(() => editor.toggleColonyTool())}
      >
        {t('Move colony')}
      </Tool>
      <Tool aria-pressed={isEnlarged.value} onClick={() => (isEnlarged.value = !isEnlarged.value)}>
        {t('Zoom')}
      </Tool>
    </div>
  );
}
