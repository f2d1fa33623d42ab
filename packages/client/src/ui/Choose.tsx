import type { JSX } from 'preact';
import { useSetting } from './setting.js';
import { SettingRow } from './SettingRow.js';

interface ChooseProps<Value> {
  readonly label: string;
  readonly help?: string;
  readonly choices: readonly {
    readonly value: Value;
    readonly label: string;
    readonly lang?: string;
  }[];
  readonly value: Value;
  /** Without it, the setting is only shown. */
  readonly onChoose?: (value: Value) => unknown;
}

/** A setting with a few values. It takes effect as it is chosen. */
export function Choose<Value>(props: ChooseProps<Value>): JSX.Element {
  const { label, help, choices, onChoose } = props;
  const { problem, show, change } = useSetting(props.value, onChoose);
  const index = choices.findIndex(({ value }) => value === show);
  return (
    <SettingRow label={label} help={help} problem={problem}>
      {(ties) =>
        onChoose ? (
          <select
            {...ties}
            value={index}
            onChange={({ currentTarget }) => {
              const choice = choices[currentTarget.selectedIndex];
              if (choice) change(choice.value);
            }}
          >
            {choices.map((choice, at) => (
              <option value={at} lang={choice.lang}>
                {choice.label}
              </option>
            ))}
          </select>
        ) : (
          <output {...ties}>{choices[index]?.label}</output>
        )
      }
    </SettingRow>
  );
}
