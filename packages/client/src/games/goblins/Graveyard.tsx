import { epitaph } from '@tiny-tables/rules/games/goblins/describe';
import { goblinOf, type Goblins } from '@tiny-tables/rules/games/goblins/state';
import type { JSX } from 'preact';
import { Picture } from '../../stage/Picture.js';
import { Fold } from '../../ui/Fold.js';
import type { PanelProps } from '../contract.js';
import { tombstone } from './figures/tokens.js';

/** Who has died and why, newest first. */
export function Graveyard({ frame: { view, names } }: PanelProps<Goblins>): JSX.Element | null {
  const { open } = view;
  if (open.graves.length === 0) return null;
  return (
    <Fold title={`The graveyard (${open.graves.length})`} startOpen={view.seat === null}>
      <ul class="plain stack tight small">
        {open.graves.toReversed().map((grave) => (
          <li class="row" key={`${grave.seat} ${grave.goblin}`}>
            <Picture
              figure={tombstone(goblinOf(open, grave.seat, grave.goblin).specialty)}
              size={32}
            />
            <span class="grow">{epitaph(open, grave, names)}</span>
          </li>
        ))}
      </ul>
    </Fold>
  );
}
