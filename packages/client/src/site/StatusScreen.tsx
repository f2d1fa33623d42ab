import { msg, t, translate } from '@tiny-tables/rules/engine/messages';
import { Refusal } from '@tiny-tables/rules/engine/refusal';
import type { ComponentChildren, JSX } from 'preact';
import { useTitle } from '../browser/document.js';
import { href } from '../browser/router.js';
import { Site } from './Site.js';
import { explain } from '../ui/attempts.js';
import { Icon } from '../ui/Icon.js';

interface StatusScreenProps {
  readonly title: string;
  readonly text: string;
  readonly children?: ComponentChildren;
}

/** A whole page that has one thing to say. */
export function StatusScreen({ title, text, children }: StatusScreenProps): JSX.Element {
  useTitle(title);
  return (
    <Site>
      <main class="page narrow status-screen">
        <div class="cover" />
        <h1>{title}</h1>
        <p class="muted" role="alert">
          {text}
        </p>
        <div class="row">
          {children}
          <a class="button" href={href()}>
            {t('Back to the games')}
          </a>
        </div>
      </main>
    </Site>
  );
}

export function Loading({
  text = t('Setting the table…'),
}: {
  readonly text?: string;
}): JSX.Element {
  return (
    <main class="status-screen loading">
      <Icon name="die" />
      <p class="muted" role="status">
        {text}
      </p>
    </main>
  );
}

export function NotFound(): JSX.Element {
  return <StatusScreen title={t('Nothing here')} text={t('There is no page at this address.')} />;
}

/** What trying again cannot mend. */
const FINAL = new Map<string, string>([
  ['unknown-code', msg('No such table')],
  ['unknown-game', msg('No such game')],
  ['no-spectators', msg('No spectators here')],
  ['deleted', msg('This table is gone')],
  ['removed', msg('You have been removed')],
]);

export function Failed({ error }: { readonly error: unknown }): JSX.Element {
  const code = error instanceof Refusal ? error.code : '';
  const passing =
    code === 'unreachable' ? msg('The server is not answering') : msg('That did not work');
  return (
    <StatusScreen title={translate(FINAL.get(code) ?? passing)} text={explain(error)}>
      {!FINAL.has(code) && (
        <button type="button" class="button primary" onClick={() => location.reload()}>
          {t('Try again')}
        </button>
      )}
    </StatusScreen>
  );
}
