import './summary.css';
import type { Section } from '@tiny-tables/rules/engine/index';
import { t } from '@tiny-tables/rules/engine/messages';
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { Languages } from '../story/languages.js';
import { Icon } from '../ui/Icon.js';

function Part({ title, lines }: Section): JSX.Element {
  return (
    <div lang={useContext(Languages).game}>
      <h2>{title}</h2>
      <ul>
        {lines.map((line) => (
          <li dir="auto">{line}</li>
        ))}
      </ul>
    </div>
  );
}

/** The table in words. Secrets stay folded, so that a screen reader speaks them only when asked. */
export function Summary({ sections }: { readonly sections: readonly Section[] }): JSX.Element {
  const secrets = sections.filter(({ secret }) => secret);
  return (
    <div class="summary stack">
      {secrets.length > 0 && (
        <details>
          <summary>
            <Icon name="lock" /> {t('What only you know')}
          </summary>
          <div class="stack">
            {secrets.map((each) => (
              <Part {...each} />
            ))}
          </div>
        </details>
      )}
      {sections
        .filter(({ secret }) => !secret)
        .map((each) => (
          <Part {...each} />
        ))}
    </div>
  );
}
