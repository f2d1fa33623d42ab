import { t } from '@tiny-tables/rules/engine/messages';
import type { Table, WebhookStatus } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SessionProps } from '../connection/session.js';
import { checkWebhook, useWebhookStatus } from '../connection/webhook-status.js';
import { Action } from '../ui/Action.js';
import { useAttempts } from '../ui/attempts.js';
import { Form } from '../ui/Form.js';
import { Problem } from '../ui/Problem.js';
import { TemporaryAddress } from './TemporaryAddress.js';

async function setWebhook(table: Table, address: string | null): Promise<void> {
  await table.setWebhook(address);
  await checkWebhook(table);
}

function AddressForm({ table }: { readonly table: Table }): JSX.Element {
  const [address, setAddress] = useState('');
  const { busy, problem, attempt } = useAttempts();
  return (
    <Form class="row handover" onSubmit={() => attempt(() => setWebhook(table, address))}>
      <label class="field grow">
        <span class="label">{t('Webhook address')}</span>
        <input
          type="url"
          placeholder="https://discord.com/api/webhooks/…"
          autocomplete="off"
          value={address}
          onInput={({ currentTarget }) => setAddress(currentTarget.value)}
        />
      </label>
      <button class="button" aria-busy={busy}>
        {t('Connect')}
      </button>
      <Problem text={problem} />
    </Form>
  );
}

function Connected({ table, status }: { table: Table; status: WebhookStatus }): JSX.Element {
  const service = status.service ?? '';
  const [arrived, setArrived] = useState(false);
  const { busy, problem, attempt } = useAttempts();
  const test = async (): Promise<void> => {
    setArrived(false);
    await table.testWebhook().finally(() => checkWebhook(table));
    setArrived(true);
  };
  return (
    <div class="row">
      <p class="grow small" role="status">
        {arrived
          ? t('The test reached {service}.', { service })
          : t('Posting to {service}.', { service })}
      </p>
      <button type="button" class="button small" aria-busy={busy} onClick={() => attempt(test)}>
        {t('Send a test')}
      </button>
      <Action look="small" run={() => setWebhook(table, null)}>
        {t('Disconnect')}
      </Action>
      <Problem text={problem ?? status.problem ?? undefined} />
    </div>
  );
}

export function Webhook({ session: { table } }: SessionProps): JSX.Element {
  const status = useWebhookStatus(table);
  if (status?.service) return <Connected table={table} status={status} />;
  return (
    <>
      <p class="hint">
        {t(
          'The channel is told when someone who is away has to move, and who won. In Discord, the address is under Edit Channel, Integrations, Webhooks.',
        )}
      </p>
      <TemporaryAddress />
      <Problem text={status?.problem ?? undefined} />
      <AddressForm table={table} />
    </>
  );
}
