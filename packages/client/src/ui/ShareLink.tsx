import { t } from '@tiny-tables/rules/engine/messages';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Icon } from './Icon.js';

interface ShareLinkProps {
  readonly label: string;
  readonly url: string;
  readonly look?: string;
}

export function ShareLink({ label, url, look = '' }: ShareLinkProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const copy = (button: HTMLElement): void => {
    field.current?.select();
    // The clipboard API is missing on plain http. This older way works everywhere.
    if (!document.execCommand('copy')) return;
    setCopied(url);
    button.focus();
  };
  return (
    <div class="share-link">
      <label class="field grow">
        <span class="label">{label}</span>
        <input
          ref={field}
          type="text"
          readOnly
          value={url}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
      <button
        type="button"
        class={`button ${look}`}
        onClick={({ currentTarget }) => copy(currentTarget)}
        onBlur={() => setCopied(undefined)}
      >
        <Icon name={copied === url ? 'check' : 'copy'} />
        <span aria-live="polite">{copied === url ? t('Copied') : t('Copy')}</span>
        <span class="visually-hidden">{label}</span>
      </button>
    </div>
  );
}
