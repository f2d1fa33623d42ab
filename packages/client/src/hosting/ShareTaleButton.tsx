import { t } from '@tiny-tables/rules/engine/messages';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SessionProps } from '../connection/session.js';
import { Icon } from '../ui/Icon.js';
import { lazyPart } from '../ui/lazy.js';

const ShareTale = lazyPart(async () => (await import('./ShareTale.js')).ShareTale);

export function ShareTaleButton({
  session,
  look = '',
}: SessionProps & { look?: string }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={`button ${look}`} onClick={() => setOpen(true)}>
        <Icon name="book" /> {t('Share the tale')}
      </button>
      {isOpen && <ShareTale session={session} onClose={() => setOpen(false)} />}
    </>
  );
}
