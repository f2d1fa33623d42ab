import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Problem } from './Problem.js';
import { useSetting } from './setting.js';

interface SwitchProps {
  readonly label: string;
  readonly help?: string;
  readonly on: boolean;
  readonly onSwitch: (on: boolean) => unknown;
}

export function Switch({ label, help, on, onSwitch }: SwitchProps): JSX.Element {
  const id = useId();
  const { show, problem, change } = useSetting(on, onSwitch);
  return (
    <div class="setting">
      <span class="setting-words">
        <label for={id}>{label}</label>
        <span class="hint" id={`${id}-help`}>
          {help}
        </span>
      </span>
      <input
        id={id}
        type="checkbox"
        role="switch"
        aria-describedby={`${id}-help`}
        checked={show}
        onChange={({ currentTarget }) => change(currentTarget.checked)}
      />
      <Problem text={problem} />
    </div>
  );
}
