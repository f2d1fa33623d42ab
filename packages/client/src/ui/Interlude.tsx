import { Refusal } from '@tiny-tables/rules/engine/refusal';
import type { ComponentChildren, JSX } from 'preact';
import { useTitle } from '../app/document.js';
import { href } from '../app/router.js';
import { Site } from '../app/Site.js';
import { explain } from './attempts.js';
import { Icon } from './Icon.js';

interface InterludeProps {
  readonly title: string;
  readonly text: string;
  readonly children?: ComponentChildren;
}

/** A whole page that has one thing to say. */
export function Interlude({ title, text, children }: InterludeProps): JSX.Element {
  useTitle(title);
  return (
    <Site>
      <main class="page narrow interlude">
        <div class="cover" />
        <h1>{title}</h1>
        <p class="muted" role="alert">
          {text}
        </p>
        <div class="row">
          {children}
          <a class="button" href={href()}>
            Back to the games
          </a>
        </div>
      </main>
    </Site>
  );
}

export function Loading({ text = 'Setting the table…' }: { readonly text?: string }): JSX.Element {
  return (
    <main class="interlude loading">
      <Icon name="die" />
      <p class="muted" role="status">
        {text}
      </p>
    </main>
  );
}

export function NotFound(): JSX.Element {
  return <Interlude title="Nothing here" text="There is no page at this address." />;
}

/** What trying again cannot mend. */
const FINAL = new Map([
  ['unknown-code', 'No such table'],
  ['unknown-game', 'No such game'],
  ['no-spectators', 'No spectators here'],
  ['deleted', 'This table is gone'],
  ['removed', 'You have been removed'],
]);

export function Failed({ error }: { readonly error: unknown }): JSX.Element {
  const code = error instanceof Refusal ? error.code : '';
  const passing = code === 'unreachable' ? 'The server is not answering' : 'That did not work';
  return (
    <Interlude title={FINAL.get(code) ?? passing} text={explain(error)}>
      {!FINAL.has(code) && (
        <button type="button" class="button primary" onClick={() => location.reload()}>
          Try again
        </button>
      )}
    </Interlude>
  );
}
