import { epitaph } from '@tiny-tables/rules/games/goblins/describe';
import { goblinOf, type Goblins } from '@tiny-tables/rules/games/goblins/state';
import type { JSX } from 'preact';
import { Picture } from '../../stage/Picture.js';
import type { PanelProps } from '../contract.js';
import { tombstone } from './figures/tokens.js';
import './goblins.css';

/** Who has died and why, newest first. */
export function Graveyard({ frame: { view, names } }: PanelProps<Goblins>): JSX.Element | null {
  const { open } = view;
  if (open.graves.length === 0) return null;
  return (
    <details class="graveyard">
      <summary>The graveyard ({open.graves.length})</summary>
      <ul class="plain stack tight small">
        {open.graves.toReversed().map((grave) => (
          <li key={`${grave.seat} ${grave.goblin}`}>
            <Picture
              figure={tombstone(goblinOf(open, grave.seat, grave.goblin).specialty)}
              size={32}
            />
            <span class="grow">{epitaph(open, grave, names)}</span>
          </li>
        ))}
      </ul>
    </details>
  );
}
