import { t } from '@tiny-tables/rules/engine/messages';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';

interface OpenFileProps {
  readonly label?: string;
  /** More classes for the button. */
  readonly look?: string;
  /** The kinds of file, if they are not JSON. */
  readonly accept?: string;
  readonly onFile: (file: File) => void;
}

/** A button that asks for a file: a map, an adventure, a saved game or a kit. */
export function OpenFile(props: OpenFileProps): JSX.Element {
  const {
    label = t('Open a file'),
    look = '',
    accept = '.json,.jsonc,.txt,application/json,text/plain',
    onFile,
  } = props;
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class={`button ${look}`} onClick={() => input.current?.click()}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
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
