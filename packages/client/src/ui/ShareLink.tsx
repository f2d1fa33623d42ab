import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { Icon } from './Icon.js';

export function Qr({ url, label }: { readonly url: string; readonly label: string }): JSX.Element {
  const { data, size } = encode(url, { border: 2 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg class="qr" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`}>
      <path d={squares.join('')} />
    </svg>
  );
}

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
        <span aria-live="polite">{copied === url ? 'Copied' : 'Copy'}</span>
        <span class="visually-hidden">{label}</span>
      </button>
    </div>
  );
}
