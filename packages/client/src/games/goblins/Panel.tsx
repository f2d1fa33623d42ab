import './panel.css';
import { t } from '@tiny-tables/rules/engine/messages';
import { epitaph } from '@tiny-tables/rules/games/goblins/describe';
import { nameOf } from '@tiny-tables/rules/games/goblins/names';
import { goblinOf, type Goblins, living } from '@tiny-tables/rules/games/goblins/state';
import { traitLabel } from '@tiny-tables/rules/games/goblins/wording';
import type { JSX } from 'preact';
import { Picture } from '../../stage/Picture.js';
import { Fold } from '../../ui/Fold.js';
import type { PanelProps } from '../../stage/contract.js';
import { goblinFigure } from './figures/goblin.js';
import { tombstone } from './figures/tokens.js';

/** Every living goblin with its name and specialty, which a small canvas has no room to print. */
function Gangs({ frame: { view, names } }: PanelProps<Goblins>): JSX.Element {
  const { open } = view;
  return (
    <Fold title={t('The gangs')}>
      {open.players.map((seat) => (
        <div key={seat}>
          <p class="label">
            {names(seat)}{' '}
            {living(open, seat).length === 0 && <span class="badge">{t('Wiped out')}</span>}
          </p>
          <ul class="gang plain">
            {living(open, seat).map((goblin) => (
              <li key={goblin.id}>
                <Picture figure={goblinFigure(seat, goblin, 'waiting')} size={44} />
                <bdi>{nameOf(goblin)}</bdi>{' '}
                <span class="muted">{traitLabel(goblin.specialty)}</span>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </Fold>
  );
}

/** Who has died and why, newest first. */
function Graveyard({ frame: { view, names } }: PanelProps<Goblins>): JSX.Element | null {
  const { open } = view;
  if (open.graves.length === 0) return null;
  return (
    <Fold
      title={t('The graveyard ({count})', { count: open.graves.length })}
      startOpen={view.seat === null}
    >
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

export function Panel(props: PanelProps<Goblins>): JSX.Element {
  return (
    <div>
      <Gangs {...props} />
      <Graveyard {...props} />
    </div>
  );
}
