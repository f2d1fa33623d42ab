import './panel.css';
import { t } from '@tiny-tables/rules/engine/messages';
import type { Goblins } from '@tiny-tables/rules/games/goblins/state';
import type { JSX } from 'preact';
import type { FieldsProps } from '../../stage/contract.js';

/** Up to thirty goblins to revive or kill, as one list under their gangs' names. */
export function Ruling({ frame, prompt, drafts }: FieldsProps<Goblins>): JSX.Element | null {
  const [field] = prompt.fields;
  if (field?.type !== 'choice') return null;
  const { name, label, options } = field;
  return (
    <div class="goblin-ruling" data-field={name}>
      <select
        aria-label={label}
        value={String(drafts.answer(prompt)[name] ?? '')}
        onChange={({ currentTarget }) => drafts.set(prompt, name, currentTarget.value)}
      >
        <option value="">{t('Choose a goblin')}</option>
        {frame.view.open.players.map((seat) => (
          <optgroup key={seat} label={t('{name}’s gang', { name: frame.names(seat) })}>
            {options
              .filter(({ value }) => value.startsWith(`${seat}.`))
              .map((option) => (
                <option key={option.value} value={option.value} disabled={!!option.disabled}>
                  {option.label}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
    </div>
  );
}
