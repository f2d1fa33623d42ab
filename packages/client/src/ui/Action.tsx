import { t } from '@tiny-tables/rules/engine/messages';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useAttempts } from './attempts.js';
import { Dialog } from './Dialog.js';
import { Problem } from './Problem.js';

export interface Confirmation {
  readonly question: string;
  readonly detail: string;
  readonly yes: string;
}

interface ActionProps {
  readonly run: () => unknown;
  readonly children: ComponentChildren;
  /** More classes for the button: `primary`, `quiet`, `danger`. */
  readonly look?: string;
  /** Its name for a screen reader, where the words on it rely on what is beside it. */
  readonly label?: string;
  /** For what cannot be undone. */
  readonly confirm?: Confirmation;
}

/** A button that asks something of the server, and shows a refusal beside itself. */
export function Action({ run, children, look = '', label, confirm }: ActionProps): JSX.Element {
  const { busy, problem, attempt } = useAttempts();
  const [asking, setAsking] = useState(false);
  const go = (): void => {
    setAsking(false);
    attempt(run);
  };
  return (
    <>
      <button
        type="button"
        class={`button ${look}`}
        aria-label={label}
        aria-busy={busy}
        onClick={confirm ? () => setAsking(true) : go}
      >
        {children}
      </button>
      <Problem text={problem} />
      {confirm && asking && (
        <Dialog title={confirm.question} onClose={() => setAsking(false)}>
          <p>{confirm.detail}</p>
          <div class="row">
            <button type="button" class="button danger primary" onClick={go}>
              {confirm.yes}
            </button>
            <button type="button" class="button" onClick={() => setAsking(false)}>
              {t('Cancel')}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
