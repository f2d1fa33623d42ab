import { t } from '@tiny-tables/rules/engine/messages';
import { EVERY_SHEET } from '@tiny-tables/rules/games/open/limits';
import type { JSX } from 'preact';
import { FieldList, NewField } from './Fields.js';
import type { MovingProps } from './props.js';

/** Builds every player's sheet, a field at a time. */
export function Sheets({ frame, table, onClose }: MovingProps): JSX.Element {
  const { sheet } = frame.view.open;
  return (
    <>
      {sheet.length === 0 && (
        <p class="hint">{t('Every player gets a sheet with the fields that you add here.')}</p>
      )}
      <FieldList table={table} card={EVERY_SHEET} fields={sheet} />
      <NewField
        table={table}
        card={EVERY_SHEET}
        maySeal
        onDone={sheet.length > 0 ? onClose : undefined}
      />
    </>
  );
}
