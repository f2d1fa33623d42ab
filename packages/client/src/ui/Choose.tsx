import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Problem } from './Problem.js';
import { useSetting } from './setting.js';

interface ChooseProps<Value> {
  readonly label: string;
  readonly help?: string;
  readonly choices: readonly { readonly value: Value; readonly label: string }[];
  readonly value: Value;
  /** Without it, the setting is only shown. */
  readonly onChoose?: (value: Value) => unknown;
}

/** A setting with a few values. It takes effect as it is chosen. */
export function Choose<Value>(props: ChooseProps<Value>): JSX.Element {
  const { label, help, choices, onChoose } = props;
  const id = useId();
  const { problem, show, change } = useSetting(props.value, onChoose);
  const index = choices.findIndex(({ value }) => value === show);
  return (
    <div class="setting">
      <span class="setting-words">
        <label for={id}>{label}</label>
        <span class="hint" id={`${id}-help`}>
          {help}
        </span>
      </span>
      {onChoose ? (
        <select
          id={id}
          aria-describedby={`${id}-help`}
          value={index}
          onChange={({ currentTarget }) => {
            const choice = choices[currentTarget.selectedIndex];
            if (choice) change(choice.value);
          }}
        >
          {choices.map((choice, at) => (
            <option value={at}>{choice.label}</option>
          ))}
        </select>
      ) : (
        <output id={id}>{choices[index]?.label}</output>
      )}
      <Problem text={problem} />
    </div>
  );
}
