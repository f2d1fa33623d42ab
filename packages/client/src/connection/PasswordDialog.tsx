import { t } from '@tiny-tables/rules/engine/messages';
import { Refusal } from '@tiny-tables/sdk';
import { type JSX, render } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useAttempts } from '../ui/attempts.js';
import { Dialog } from '../ui/Dialog.js';
import { Form } from '../ui/Form.js';
import { Problem } from '../ui/Problem.js';

interface PasswordDialogProps {
  readonly onTry: (password: string) => Promise<void>;
  readonly onClose: () => void;
}

function PasswordDialog({ onTry, onClose }: PasswordDialogProps): JSX.Element {
  const [password, setPassword] = useState('');
  const { busy, problem, attempt } = useAttempts();
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);
  return (
    <Dialog title={t('This server has a password')} onClose={onClose}>
      <Form class="stack" onSubmit={() => attempt(() => onTry(password))}>
        <p class="hint">
          {t('Whoever runs it can tell you. It is needed to open a table, but not to join one.')}
        </p>
        <label class="field">
          <span class="label">{t('Password')}</span>
          <input
            ref={field}
            type="password"
            autocomplete="current-password"
            value={password}
            onInput={({ currentTarget }) => setPassword(currentTarget.value)}
          />
        </label>
        <Problem text={problem} />
        <button class="button primary" aria-busy={busy}>
          {t('Continue')}
        </button>
      </Form>
    </Dialog>
  );
}

/** Asks for a password until `use` succeeds with one, or the person gives up. */
export function askForPassword<Result>(
  use: (password: string) => Promise<Result>,
): Promise<Result> {
  const holder = document.body.appendChild(document.createElement('div'));
  const asking = new Promise<Result>((resolve, reject) => {
    const giveUp = (): void =>
      reject(new Refusal('password-needed', t('This server needs a password to open a table.')));
    render(<PasswordDialog onTry={(typed) => use(typed).then(resolve)} onClose={giveUp} />, holder);
  });
  return asking.finally(() => {
    render(null, holder);
    holder.remove();
  });
}
