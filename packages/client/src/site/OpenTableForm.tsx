import { useSignal } from '@preact/signals';
import { t } from '@tiny-tables/rules/engine/messages';
import type { CreateOptions } from '@tiny-tables/sdk';
import type { ComponentChildren, JSX } from 'preact';
import { myName } from '../browser/preferences.js';
import { useAttempts } from '../ui/attempts.js';
import { Form } from '../ui/Form.js';
import { NameField } from '../ui/NameField.js';
import { Problem } from '../ui/Problem.js';

interface OpenTableFormProps extends Omit<CreateOptions, 'name'> {
  /** Any questions that come before the name. */
  readonly before?: ComponentChildren;
  readonly onOpened?: () => void;
  /** Any questions that follow the name. */
  readonly children?: ComponentChildren;
}

/** Asks for the host's name, then opens their table and goes to it. */
export function OpenTableForm({
  before,
  children,
  onOpened,
  ...wanted
}: OpenTableFormProps): JSX.Element {
  const name = useSignal(myName());
  const { busy, problem, attempt } = useAttempts();
  const open = async (): Promise<void> => {
    await (await import('../connection/opening.js')).openTable({ ...wanted, name: name.value });
    onOpened?.();
  };
  return (
    <Form class="stack" onSubmit={() => attempt(open)}>
      {before}
      <NameField name={name} />
      {children}
      <Problem text={problem} />
      <button class="button primary" aria-busy={busy}>
        {t('Open the table')}
      </button>
    </Form>
  );
}
