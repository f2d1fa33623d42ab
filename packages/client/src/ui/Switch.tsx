import type { JSX } from 'preact';
import { useSetting } from './setting.js';
import { SettingRow } from './SettingRow.js';

interface SwitchProps {
  readonly label: string;
  readonly help?: string;
  readonly on: boolean;
  readonly onSwitch: (on: boolean) => unknown;
}

export function Switch({ label, help, on, onSwitch }: SwitchProps): JSX.Element {
  const { show, problem, change } = useSetting(on, onSwitch);
  return (
    <SettingRow label={label} help={help} problem={problem}>
      {(ties) => (
        <input
          {...ties}
          type="checkbox"
          role="switch"
          checked={show}
          onChange={({ currentTarget }) => change(currentTarget.checked)}
        />
      )}
    </SettingRow>
  );
}
