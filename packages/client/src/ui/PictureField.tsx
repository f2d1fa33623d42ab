import './picture-field.css';
import { t } from '@tiny-tables/rules/engine/messages';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useAttempts } from './attempts.js';
import { Problem } from './Problem.js';
import { fileIn } from './transfer.js';
import { preparePicture } from './pictures.js';

interface PictureFieldProps {
  /** A `data:` URL. */
  readonly value: string | undefined;
  /** A file to take at once. */
  readonly first?: File;
  readonly onChange: (url: string | undefined) => void;
  /** Told of each picture as it starts to be scaled, for a form that must wait for it. */
  readonly onScaling?: (url: Promise<string>) => void;
}

/** Takes a picture that is chosen, or that is pasted or dropped anywhere in its dialog or list item. */
export function PictureField(props: PictureFieldProps): JSX.Element {
  const { value, first, onChange, onScaling } = props;
  const input = useRef<HTMLInputElement>(null);
  const { busy, problem, attempt } = useAttempts();
  // Scaling takes a moment, and the words beside the picture may change meanwhile.
  const latest = useRef(onChange);
  latest.current = onChange;
  const take = (file: File): void =>
    attempt(async () => {
      const scaling = preparePicture(file);
      onScaling?.(scaling);
      const url = await scaling;
      latest.current(url);
    });

  useEffect(() => {
    if (first) take(first);
    const around = input.current?.closest<HTMLElement>('dialog, .item');
    const leaving = new AbortController();
    const { signal } = leaving;
    const receive = (event: Event, data: DataTransfer | null): void => {
      const file = fileIn(data);
      if (!file) return;
      event.preventDefault();
      take(file);
    };
    const allowDrop = (event: DragEvent): void => {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    };
    around?.addEventListener('paste', (event) => receive(event, event.clipboardData), { signal });
    around?.addEventListener('drop', (event) => receive(event, event.dataTransfer), { signal });
    around?.addEventListener('dragover', allowDrop, { signal });
    return () => leaving.abort();
  }, []);

  return (
    <div class="picture-field">
      {value && <img src={value} alt={t('The handout’s picture')} />}
      <div class="row">
        <button
          type="button"
          class="button"
          aria-busy={busy}
          onClick={() => input.current?.click()}
        >
          {value ? t('Change the picture') : t('Add a picture')}
        </button>
        {value ? (
          <button type="button" class="button quiet" onClick={() => onChange(undefined)}>
            {t('Remove the picture')}
          </button>
        ) : (
          <span class="hint">{t('or paste or drop one here')}</span>
        )}
      </div>
      <input
        ref={input}
        type="file"
        hidden
        accept="image/*"
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) take(file);
          currentTarget.value = '';
        }}
      />
      <Problem text={problem} />
    </div>
  );
}
