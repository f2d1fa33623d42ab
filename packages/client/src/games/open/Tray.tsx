import { t } from '@tiny-tables/rules/engine/messages';
import type { Answer, Table } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { Icon } from '../../ui/Icon.js';
import { can, send } from './moves.js';
import type { OpenFrame } from './things.js';

interface TrayProps {
  readonly frame: OpenFrame;
  readonly table: Table;
  readonly onOpen: (what: 'add' | 'rolls') => void;
  /** Shows why a move failed, if it does. */
  readonly watch: (move: Promise<void>) => void;
}

/** The near edge of the table: Add, the saved rolls, and the marker once its holder owes no answer. */
export function Tray({ frame, table, onOpen, watch }: TrayProps): JSX.Element {
  const { seat, open } = frame.view;
  const once = (kind: string, answer?: Answer) => (click: MouseEvent) => {
    if (click.detail <= 1) watch(send(table, kind, answer));
  };
  return (
    <div class="open-tray">
      <button type="button" class="button" aria-haspopup="dialog" onClick={() => onOpen('add')}>
        <Icon name="plus" /> {t('Add')}
      </button>
      {open.rolls.length > 0 && (
        <div class="open-rolls" role="group" aria-label={t('Saved rolls')}>
          {open.rolls.map(({ id, name, dice }) => (
            <button key={id} type="button" class="button" onClick={once('roll', { roll: id })}>
              <Icon name="die" />
              <span>
                <bdi>{name || dice}</bdi> {name && <small dir="auto">{dice}</small>}
              </span>
            </button>
          ))}
          <button
            type="button"
            class="button"
            aria-label={t('More about the saved rolls')}
            aria-haspopup="dialog"
            onClick={() => onOpen('rolls')}
          >
            <Icon name="more" />
          </button>
        </div>
      )}
      {open.marker === seat && !can(table, 'answer') && (
        <button type="button" class="button open-pass" onClick={once('pass-marker')}>
          {t('Pass the marker')}
        </button>
      )}
    </div>
  );
}
