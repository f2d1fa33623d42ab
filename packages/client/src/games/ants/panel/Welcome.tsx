import { t } from '@tiny-tables/rules/engine/messages';
import type { Ants } from '@tiny-tables/rules/games/ants/state';
import { createPortal, type JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { PanelProps } from '../../../stage/contract.js';
import { Dialog } from '../../../ui/Dialog.js';
import { lazyPart } from '../../../ui/lazy.js';
import { previewing } from '../view/preview.js';
import { useReturn } from './absence.js';
import './controls.css';

const Recap = lazyPart(async () => (await import('./Recap.js')).Recap);

/**
 * Puts the recap in front of someone who is back after a long time. A browser that has not seen
 * this game before cannot know how long it has been, so it only offers the recap.
 */
export function Welcome({ frame }: PanelProps<Ants>): JSX.Element | null {
  const { view, outcome, version } = frame;
  const [arrival, setArrival] = useReturn(view.seat !== null && !outcome, version);
  // This is mounted for as long as the table is, and a preview must not outlast the table.
  useEffect(() => () => void (previewing.value = false), []);
  const dismiss = (): void => setArrival(undefined);
  if (previewing.value) {
    return (
      <button type="button" class="button" onClick={() => (previewing.value = false)}>
        {t('End the preview')}
      </button>
    );
  }
  if (arrival === 'first' && view.open.battles + view.open.trip > 1) {
    return (
      <button type="button" class="button small ants-recap" onClick={() => setArrival('late')}>
        {t('Story so far')}
      </button>
    );
  }
  if (arrival !== 'late') return null;
  // On a phone the controls may be behind another tab, which would hide the dialog too.
  return createPortal(
    <Dialog title={t('Welcome back to the garden')} onClose={dismiss}>
      <Recap frame={frame} />
      <button type="button" class="button primary" onClick={dismiss}>
        {t('Play on')}
      </button>
    </Dialog>,
    document.body,
  );
}
