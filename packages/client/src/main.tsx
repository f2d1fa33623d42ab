import './styles/index.css';
import { must } from '@tiny-tables/rules/engine/refusal';
import { render } from 'preact';
import { App } from './app/App.js';

render(<App />, must(document.getElementById('app'), 'the page’s root'));
