import { useSignal } from '@preact/signals';
import { msg, t, translate } from '@tiny-tables/rules/engine/messages';
import type { JSX } from 'preact';
import { animationSpeed, rememberName } from '../browser/preferences.js';
import { ThemeChoice } from '../site/Site.js';
import { playSound, soundOn } from '../browser/sound.js';
import type { SessionProps } from '../connection/session.js';
import { useAttempts } from '../ui/attempts.js';
import { Choose } from '../ui/Choose.js';
import { Form } from '../ui/Form.js';
import { NameField } from '../ui/NameField.js';
import { Problem } from '../ui/Problem.js';
import { Switch } from '../ui/Switch.js';
import { Alerts } from './Alerts.js';

const SPEEDS = [
  { value: 0.6, label: msg('Slow') },
  { value: 1, label: msg('Normal') },
  { value: 2, label: msg('Fast') },
  { value: 0, label: msg('Off') },
];

function switchSound(on: boolean): void {
  soundOn.value = on;
  playSound('chime');
}

export function OwnSettings({ session }: SessionProps): JSX.Element {
  const { table } = session;
  const name = useSignal(table.me.name);
  const { busy, problem, attempt } = useAttempts();
  const rename = async (): Promise<void> => {
    await table.rename(name.value);
    rememberName(name.value);
    name.value = table.me.name;
  };
  return (
    <>
      <Form class="row handover" onSubmit={() => attempt(rename)}>
        <NameField name={name} />
        <button class="button" aria-busy={busy}>
          {t('Rename')}
        </button>
        <Problem text={problem} />
      </Form>
      <Switch
        label={t('Sound')}
        help={t('Dice, cards, and a chime when it is your move.')}
        on={soundOn.value}
        onSwitch={switchSound}
      />
      {table.status !== 'lobby' && <Alerts session={session} />}
      <Choose
        label={t('Animations')}
        choices={SPEEDS.map(({ value, label }) => ({ value, label: translate(label) }))}
        value={animationSpeed.value}
        onChoose={(speed) => (animationSpeed.value = speed)}
      />
      <ThemeChoice />
    </>
  );
}
