import './site.css';
import { msg, t, translate } from '@tiny-tables/rules/engine/messages';
import type { ComponentChildren, JSX } from 'preact';
import { Choose } from '../ui/Choose.js';
import { theme } from '../browser/preferences.js';
import { href } from '../browser/router.js';
import { LanguageButton } from './LanguageButton.js';

const THEMES = [
  { value: 'system', label: msg('Like my device') },
  { value: 'light', label: msg('Light') },
  { value: 'dark', label: msg('Dark') },
];

export function ThemeChoice(): JSX.Element {
  const choose = (chosen: string): void => void (theme.value = chosen);
  return (
    <Choose
      label={t('Theme')}
      choices={THEMES.map(({ value, label }) => ({ value, label: translate(label) }))}
      value={theme.value}
      onChoose={choose}
    />
  );
}

/** The frame of every page that is not a table. */
export function Site({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return (
    <div class="site">
      <header class="page site-header">
        <a class="brand" href={href()}>
          <img src={href('icon.svg')} alt="" width="32" height="32" />
          <span>Tiny Tables</span>
        </a>
        <LanguageButton look="quiet" />
      </header>
      {children}
    </div>
  );
}
