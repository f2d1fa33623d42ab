import { msg, t, translate } from '@tiny-tables/rules/engine/messages';
import { useSignal, useSignalEffect } from '@preact/signals';
import type { AntsMap } from '@tiny-tables/rules/games/ants/map/map';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { useGameTheme, useTitle } from '../../../browser/document.js';
import { askToPersist, mayBeDeleted, SAVE_A_FILE } from '../../../browser/persistence.js';
import { Site } from '../../../site/Site.js';
import { isSameDraft, loadDraft, loadPast, storeDraft, storePast } from './draft.js';
import { Editor } from './editor.js';
import { BLANK } from './edits.js';
import { FileBar } from './FileBar.js';
import { Workbench } from './Workbench.js';

const UNKEPT = msg('This browser is not keeping your draft. Save it to a file before you leave.');

/** Keeps the draft and its undo steps in the browser, the same in every tab. False if it cannot. */
function useStoredDraft(editor: Editor): boolean {
  const isKept = useSignal(true);
  // What came from another tab is not written back, where it could land on a newer change.
  const received = useRef<AntsMap | undefined>(undefined);
  useSignalEffect(() => {
    if (editor.map === received.current) return;
    received.current = undefined;
    isKept.value = storeDraft(editor.map);
  });
  useSignalEffect(() => {
    const past = editor.history.past.value;
    if (editor.history.present.peek() !== received.current) storePast(past);
  });
  useEffect(() => {
    const catchUp = (): void => {
      const stored = loadDraft();
      if (!stored || !isKept.peek() || isSameDraft(stored, editor.map)) return;
      received.current = stored;
      editor.catchUp(stored);
    };
    // A tab that the browser had put to sleep has missed its storage events.
    const events = ['storage', 'focus', 'pageshow'];
    for (const type of events) addEventListener(type, catchUp);
    return () => events.forEach((type) => removeEventListener(type, catchUp));
  }, [editor]);
  return isKept.value;
}

export function EditorPage(): JSX.Element {
  const editor = useMemo(() => new Editor(loadDraft() ?? BLANK, loadPast()), []);
  const isKept = useStoredDraft(editor);
  const hasDraft = useMemo(() => !isSameDraft(editor.map, BLANK), [editor.map]);
  useEffect(() => void (hasDraft && askToPersist()), [hasDraft]);
  useTitle(t('Map editor'), t('Ants of Destiny'));
  useGameTheme('ants');

  return (
    <Site>
      <main class="page stack editor">
        <h1>{t('Map editor')}</h1>
        <FileBar editor={editor} />
        <Workbench
          editor={editor}
          warning={isKept ? undefined : translate(UNKEPT)}
          advice={isKept && hasDraft && mayBeDeleted.value ? translate(SAVE_A_FILE) : undefined}
        />
      </main>
    </Site>
  );
}
