import './styles/index.css';
import { must } from '@tiny-tables/rules/engine/refusal';
import { render } from 'preact';
import { App } from './app/App.js';
import { startLanguage } from './browser/language.js';
import { surviveTranslation } from './browser/translation.js';
import { reloadAfterUpgrades } from './browser/upgrades.js';

const root = must(document.getElementById('app'), 'the page’s root');
surviveTranslation(root);
reloadAfterUpgrades();
// Nothing is drawn until its words are here. If they cannot be fetched, English will do.
void startLanguage()
  .catch(console.warn)
  .then(() => render(<App />, root));
