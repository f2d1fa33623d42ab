import { t } from '@tiny-tables/rules/engine/messages';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';

interface OpenFileProps {
  readonly label?: string;
  readonly onFile: (file: File) => void;
}

/** A button that asks for a JSON file: a map, an adventure or a saved game. */
export function OpenFile({ label = t('Open a file'), onFile }: OpenFileProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class="button" onClick={() => input.current?.click()}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        accept=".json,.jsonc,.txt,application/json,text/plain"
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          // So that the same file can be chosen again once it is mended.
          currentTarget.value = '';
        }}
      />
    </>
  );
}
