import { t } from '@tiny-tables/rules/engine/messages';
import { tidyText } from '@tiny-tables/rules/engine/text';
import type { Table } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useAttempts } from '../ui/attempts.js';
import { Dialog } from '../ui/Dialog.js';
import { Form } from '../ui/Form.js';
import { useLoad } from '../ui/loading.js';
import { Problem } from '../ui/Problem.js';
import type { Speech } from './speech.js';

interface SpeakAsDialogProps {
  readonly table: Table;
  readonly speech: Speech;
  readonly onClose: () => void;
}

const RECENT = 6;

/** The characters that this seat has spoken as, the latest first. */
function recentCharacters({ log, seat }: Table): string[] {
  const names = log.flatMap(({ told }) => told.flatMap(({ by, as }) => (by === seat && as) || []));
  return [...new Set(names.reverse())].slice(0, RECENT);
}

/** Chooses whose voice the next lines are in. */
export function SpeakAsDialog({ table, speech, onClose }: SpeakAsDialogProps): JSX.Element {
  const { value: own = [] } = useLoad(() => table.characters(), []);
  const [typed, setTyped] = useState('');
  const { problem, attempt } = useAttempts();
  const choose = (name: string | undefined): void => {
    speech.speakAs(name);
    onClose();
  };
  const offered = [undefined, ...new Set([...recentCharacters(table), ...own])];
  return (
    <Dialog title={t('Speak as')} onClose={onClose}>
      <div class="row characters">
        {offered.map((name) => (
          <button
            key={name ?? ''}
            type="button"
            class="button"
            aria-pressed={name === speech.as}
            onClick={() => choose(name)}
          >
            <bdi>{name ?? t('Myself')}</bdi>
          </button>
        ))}
      </div>
      <Form
        class="row field-and-button"
        onSubmit={() => attempt(() => choose(tidyText(typed, 'name') || undefined))}
      >
        <label class="field grow">
          <span class="label">{t('Someone else')}</span>
          <input
            type="text"
            dir="auto"
            autocomplete="off"
            placeholder={t('The old chief')}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        <button class="button primary">{t('Choose')}</button>
        <Problem text={problem} />
      </Form>
    </Dialog>
  );
}
