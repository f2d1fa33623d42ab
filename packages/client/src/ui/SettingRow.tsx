import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Problem } from './Problem.js';

interface SettingRowProps {
  readonly label: string;
  readonly help: string | undefined;
  readonly problem: string | undefined;
  /** Draws the control, given the attributes that tie it to its words. */
  readonly children: (ties: { id: string; 'aria-describedby': string }) => JSX.Element;
}

export function SettingRow({ label, help, problem, children }: SettingRowProps): JSX.Element {
  const id = useId();
  return (
    <div class="setting">
      <span class="setting-words">
        <label for={id}>{label}</label>
        <span class="hint" id={`${id}-help`}>
          {help}
        </span>
      </span>
      {children({ id, 'aria-describedby': `${id}-help` })}
      <Problem text={problem} />
    </div>
  );
}
