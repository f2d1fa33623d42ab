import type { LinePassage } from '@tiny-tables/rules/engine/chapters';
import { t } from '@tiny-tables/rules/engine/messages';
import type { Table } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { keptWords } from '../connection/kept-words.js';
import { asTyped, readWords } from '../connection/line-commands.js';
import { Action } from '../ui/Action.js';
import { useAttempts } from '../ui/attempts.js';
import { Dialog } from '../ui/Dialog.js';
import { Form } from '../ui/Form.js';
import { LineBox } from '../ui/LineBox.js';
import { Problem } from '../ui/Problem.js';
import { withdrawal } from './withdrawal.js';

interface EditLineProps {
  readonly table: Table;
  readonly line: LinePassage;
  readonly onClose: () => void;
}

/** Corrects or withdraws a line of one's own. The host can withdraw anyone's. */
export function EditLine({ table, line, onClose }: EditLineProps): JSX.Element {
  // A correction that was left half made is there when the line is opened again.
  const former = { name: `correction:${table.info.seedHash}:${line.key}` };
  const kept = keptWords(table, `correction:${line.key}`, '', former);
  const [text, setText] = useState(kept.peek() || asTyped(line.text));
  const { busy, problem, attempt } = useAttempts();
  const mine = line.by === table.seat;
  const write = (typed: string): void => {
    setText(typed);
    kept.value = typed;
  };
  const correct = async (): Promise<void> => {
    const words = readWords(text);
    if (words !== line.text) await table.correct(line.key, words);
    kept.value = '';
    onClose();
  };
  const withdraw = async (): Promise<void> => {
    await table.withdraw(line.key);
    kept.value = '';
    onClose();
  };
  return (
    <Dialog
      title={mine ? t('Change your line') : t('{name}’s line', { name: line.speaker })}
      onClose={onClose}
    >
      <Form class="stack" onSubmit={() => attempt(correct)}>
        {mine ? (
          <LineBox aria-label={t('Your line')} placeholder="" value={text} onInput={write} />
        ) : (
          <blockquote class="markup" dir="auto">
            {line.text}
          </blockquote>
        )}
        {mine && <p class="hint">{t('A correction erases the earlier wording.')}</p>}
        <Problem text={problem} />
        <div class="row">
          {mine && (
            <button class="button primary" aria-busy={busy}>
              {t('Correct it')}
            </button>
          )}
          <Action
            look="danger"
            run={withdraw}
            confirm={withdrawal(line.handout ? 'handout' : 'line')}
          >
            {t('Withdraw it')}
          </Action>
        </div>
      </Form>
    </Dialog>
  );
}
