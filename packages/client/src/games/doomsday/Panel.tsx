import './panel.css';
import { t } from '@tiny-tables/rules/engine/messages';
import { theCard } from '@tiny-tables/rules/games/doomsday/cards';
import { lastChallenge } from '@tiny-tables/rules/games/doomsday/describe';
import type { Doomsday } from '@tiny-tables/rules/games/doomsday/state';
import type { JSX } from 'preact';
import { Fold } from '../../ui/Fold.js';
import type { PanelProps } from '../../stage/contract.js';
import { Tracker } from './Tracker.js';

/** What the stage has no room for: the cards that may yet come. Nothing here is announced. */
export function Panel({ frame: { view, names } }: PanelProps<Doomsday>): JSX.Element {
  const { open } = view;
  const against = open.pile.at(-1);
  return (
    <div class="stack tight">
      {!open.verdict && open.tracker && <Tracker view={view} names={names} />}
      {against && (
        <Fold title={t('How the last challenge went')}>
          <ul class="small">
            <li>{t('The challenge card was {card}.', { card: theCard(against) })}</li>
            {lastChallenge(open, names).map((line) => (
              <li>{line}</li>
            ))}
          </ul>
        </Fold>
      )}
    </div>
  );
}
