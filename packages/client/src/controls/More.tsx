import './more.css';
import { t } from '@tiny-tables/rules/engine/messages';
import type { Prompt } from '@tiny-tables/sdk';
import type { ComponentChildren, JSX } from 'preact';
import { useContext, useEffect, useRef, useState } from 'preact/hooks';
import { Languages } from '../story/languages.js';
import { Icon } from '../ui/Icon.js';

interface MoreProps {
  readonly moves: readonly Prompt[];
  readonly onOpen: (prompt: Prompt) => void;
  /** Buttons for what can be done at any time. */
  readonly children: ComponentChildren;
}

/** One button for all that a seat can do besides its move and its line. */
export function More({ moves, onOpen, children }: MoreProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { game } = useContext(Languages);
  const whole = useRef<HTMLDivElement>(null);
  const close = (): void => {
    setOpen(false);
    whole.current?.querySelector('button')?.focus();
  };
  useEffect(() => {
    const closeOutside = ({ target }: Event): void => {
      if (target instanceof Node && !whole.current?.contains(target)) setOpen(false);
    };
    const leaving = new AbortController();
    addEventListener('pointerdown', closeOutside, { signal: leaving.signal });
    addEventListener('focusin', closeOutside, { signal: leaving.signal });
    return () => leaving.abort();
  }, []);

  const list = (label: string, prompts: readonly Prompt[]): JSX.Element | false =>
    prompts.length > 0 && (
      <div class="more-moves" role="group" aria-label={label}>
        <p class="hint" aria-hidden="true">
          {label}
        </p>
        {prompts.map((prompt) => (
          <div key={prompt.kind} data-prompt={prompt.id} hidden={!isOpen}>
            <button
              type="button"
              class="button quiet"
              lang={game}
              aria-expanded={false}
              onClick={() => onOpen(prompt)}
            >
              {prompt.title}
            </button>
          </div>
        ))}
      </div>
    );

  return (
    <div ref={whole} onKeyDown={({ key }) => key === 'Escape' && close()}>
      <button
        type="button"
        class="button quiet tool"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <Icon name="more" />
        {t('More')}
      </button>
      <div class="more" hidden={!isOpen} onClick={() => setOpen(false)}>
        <div onClick={close}>{children}</div>
        {list(
          t('Other moves'),
          moves.filter(({ sort }) => sort !== 'ruling'),
        )}
        {list(
          t('Rulings'),
          moves.filter(({ sort }) => sort === 'ruling'),
        )}
      </div>
    </div>
  );
}
