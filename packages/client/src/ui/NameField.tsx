import type { Signal } from '@preact/signals';
import { t } from '@tiny-tables/rules/engine/messages';
import type { JSX } from 'preact';

export function NameField({ name }: { readonly name: Signal<string> }): JSX.Element {
  return (
    <label class="field grow">
      <span class="label">{t('Your name')}</span>
      <input
        type="text"
        dir="auto"
        autocomplete="nickname"
        value={name.value}
        onInput={({ currentTarget }) => (name.value = currentTarget.value)}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
    </label>
  );
}
