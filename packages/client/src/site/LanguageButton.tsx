import { language, t } from '@tiny-tables/rules/engine/messages';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { chooseLanguage, offeredLanguages, ownName } from '../browser/language.js';
import { useAttempts } from '../ui/attempts.js';
import { Dialog } from '../ui/Dialog.js';
import { Icon } from '../ui/Icon.js';
import { Problem } from '../ui/Problem.js';
import { rich } from '../ui/rich.js';

function LanguageDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const { busy, problem, attempt } = useAttempts();
  return (
    <Dialog title={t('Language')} onClose={onClose}>
      <div class="stack" aria-busy={busy}>
        {offeredLanguages().map((tag) => (
          <button
            key={tag}
            type="button"
            class="button"
            lang={tag}
            aria-pressed={tag === language()}
            onClick={() => attempt(() => chooseLanguage(tag).then(onClose))}
          >
            {ownName(tag)}
          </button>
        ))}
      </div>
      <Problem text={problem} />
      <p class="hint">
        {rich(
          'The translations were made by an AI model. To correct one, change it in the <code>locales</code> folder of Tiny Tables, or tell whoever runs this server.',
          { code: (words) => <code>{words}</code> },
        )}
      </p>
    </Dialog>
  );
}

/** It shows a globe, so that it can be found by someone who cannot read the page. */
export function LanguageButton({ look = '' }: { readonly look?: string }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  if (offeredLanguages().length < 2) return null;
  const name = ownName(language());
  return (
    <>
      <button
        type="button"
        class={`button ${look}`}
        aria-label={t('Language: {name}', { name })}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Icon name="globe" /> {name}
      </button>
      {isOpen && <LanguageDialog onClose={() => setOpen(false)} />}
    </>
  );
}
