import './roll-line.css';
import { t } from '@tiny-tables/rules/engine/messages';
import type { Rolled } from '@tiny-tables/rules/engine/notation';
import type { Table } from '@tiny-tables/sdk';
import type { ComponentChildren, JSX } from 'preact';
import type { GameClient } from '../stage/contract.js';
import { Action } from '../ui/Action.js';
import { Drawing, Icon } from '../ui/Icon.js';

const AGAIN = 'M19.5 12a7.5 7.5 0 1 1-2.6-5.7L19.5 9m0-4.5V9H15';

export type RollAgain = (rolled: Rolled) => Promise<unknown>;

/** Undefined for someone who cannot roll. The parser is fetched at the first press. */
export function rollAgainAt(table: Table, client?: GameClient): RollAgain | undefined {
  if (!table.seat || table.status === 'ended') return undefined;
  return async (rolled) => (await import('./roll-again.js')).rollAgain(table, client, rolled);
}

interface RollLineProps {
  /** Missing where only the fact of a secret roll is known. */
  readonly rolled: Rolled | undefined;
  readonly rollAgain: RollAgain | undefined;
  /** The sentence that tells it. */
  readonly children: ComponentChildren;
}

export function RollLine({ rolled, rollAgain, children }: RollLineProps): JSX.Element {
  return (
    <div class="roll-line">
      <p class="story-roll">
        <Icon name="die" /> {children}
      </p>
      {rolled && rollAgain && (
        <Action
          look="quiet"
          label={
            rolled.label
              ? t('Roll {dice} again: {label}', { dice: rolled.notation, label: rolled.label })
              : t('Roll {dice} again', { dice: rolled.notation })
          }
          run={() => rollAgain(rolled)}
        >
          <Drawing lines={AGAIN} />
        </Action>
      )}
    </div>
  );
}
