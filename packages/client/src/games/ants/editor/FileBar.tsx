import { sentences } from '@tiny-tables/rules/engine/words';
import { t } from '@tiny-tables/rules/engine/messages';
import { Refusal } from '@tiny-tables/rules/engine/refusal';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { OpenTableForm } from '../../../site/OpenTableForm.js';
import { useAttempts } from '../../../ui/attempts.js';
import { Dialog } from '../../../ui/Dialog.js';
import { OpenFile } from '../../../ui/OpenFile.js';
import { Problem } from '../../../ui/Problem.js';
import type { Editor } from './editor.js';
import { BLANK } from './edits.js';
import { freshMap, openDraft, saveMap } from './files.js';

/** What is done to the map as a whole. */
export function FileBar({ editor }: { readonly editor: Editor }): JSX.Element {
  const { problem, attempt, dismiss } = useAttempts();
  const [isRunning, setRunning] = useState(false);
  // A complaint lasts until the map next changes.
  useEffect(dismiss, [editor.map, editor.mistyped.value]);

  /** Text that could not be read is not in the map, so going on would drop it unnoticed. */
  function requireTyped(): void {
    const [mistake] = Object.values(editor.mistyped.value);
    if (mistake)
      throw new Refusal('bad-map', sentences([t('Correct what you typed first.'), mistake]));
  }

  function save(): void {
    requireTyped();
    saveMap(editor.map);
  }

  function run(): void {
    requireTyped();
    const [fault] = editor.problems.value;
    if (fault) throw new Refusal('bad-map', sentences([t('The map is not finished.'), fault.text]));
    setRunning(true);
  }

  const button = (words: string, work: () => unknown, look = ''): JSX.Element => (
    <button type="button" class={`button ${look}`} onClick={() => attempt(work)}>
      {words}
    </button>
  );
  return (
    <div class="row editor-files">
      {button(t('Generate'), () => editor.load(freshMap(), 'generated'))}
      {button(t('map^Clear'), () => editor.load(BLANK, 'cleared'))}
      <OpenFile
        onFile={(file) => attempt(async () => editor.load(await openDraft(file), 'opened'))}
      />
      {button(t('Save'), save)}
      {button(t('Run this map'), run, 'primary')}
      <Problem text={problem} />
      {isRunning && (
        <Dialog title={t('Run this map')} onClose={() => setRunning(false)}>
          <div class="stack">
            <p>{t('You will be the GM of a new table, and only you will see the map.')}</p>
            <OpenTableForm game="ants" seat="gm" options={{ map: editor.map }} />
          </div>
        </Dialog>
      )}
    </div>
  );
}
