import { t } from '@tiny-tables/rules/engine/messages';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { readLine } from '../connection/line-commands.js';
import { gameRolls, rollDice } from '../connection/rolls.js';
import type { SessionProps } from '../connection/session.js';
import { useAttempts } from '../ui/attempts.js';
import { Dialog } from '../ui/Dialog.js';
import { Form } from '../ui/Form.js';
import { Problem } from '../ui/Problem.js';
import { rich } from '../ui/rich.js';
import { Switch } from '../ui/Switch.js';

const COMMON_ROLLS = ['d4', 'd6', '2d6', 'd8', 'd10', 'd12', 'd20', 'd100'];

/** Free dice, which decide nothing in the game unless the table says so. */
export function DiceDialog({
  session: { table, client },
  onClose,
}: SessionProps & { onClose: () => void }): JSX.Element {
  const [typed, setTyped] = useState('');
  const [secret, setSecret] = useState(false);
  const { busy, problem, attempt } = useAttempts();
  const roll = (dice: string): void =>
    attempt(async () => {
      const line = readLine(dice);
      const asked = line.kind === 'roll' ? line : { notation: dice, secret };
      await rollDice(table, client, asked.notation, secret || asked.secret);
      onClose();
    });
  const code = (words: ComponentChildren): JSX.Element => <code>{words}</code>;
  const mayReveal = gameRolls(table, client);
  const mayHide = mayReveal || table.seat === 'gm';
  return (
    <Dialog title={t('Roll dice')} onClose={onClose}>
      {mayHide && (
        <Switch
          label={t('In secret')}
          help={
            mayReveal
              ? t('It lies in front of you until you reveal it.')
              : t('The others learn the result when the game ends.')
          }
          on={secret}
          onSwitch={setSecret}
        />
      )}
      <div class="quick-dice">
        {COMMON_ROLLS.map((notation) => (
          <button key={notation} type="button" class="button" onClick={() => roll(notation)}>
            {notation}
          </button>
        ))}
      </div>
      <Form class="row field-and-button" onSubmit={() => roll(typed)}>
        <label class="field grow">
          <span class="label">{t('Other dice')}</span>
          <input
            type="text"
            autocomplete="off"
            autocapitalize="none"
            spellcheck={false}
            placeholder={t('2d6+1 to hit, or 4d6dl1')}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        <button class="button primary" aria-busy={busy}>
          {t('verb^Roll')}
        </button>
        <Problem text={problem} />
      </Form>
      <p class="hint">
        {mayHide
          ? rich(
              'You can also type <code>/roll 2d6+1</code> or <code>/secret d20</code> in the box.',
              { code },
            )
          : rich('You can also type <code>/roll 2d6+1</code> in the box.', { code })}
      </p>
    </Dialog>
  );
}
