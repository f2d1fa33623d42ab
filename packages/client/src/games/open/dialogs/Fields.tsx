// Changing which fields a card has, as against what is written in them.
import { t } from '@tiny-tables/rules/engine/messages';
import { Refusal } from '@tiny-tables/rules/engine/refusal';
import { EVERY_SHEET } from '@tiny-tables/rules/games/open/limits';
import type { CardField } from '@tiny-tables/rules/games/open/state';
import type { Answer, Table } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Fold } from '../../../ui/Fold.js';
import { send } from '../moves.js';
import { PutAway } from './buttons.js';
import {
  counterKinds,
  CounterNumbers,
  counterNumbers,
  maxLabel,
  usePicture,
} from './card-forms.js';
import { Select, Sending, Text, Tick, useDraft } from './inputs.js';
import { wholeNumber } from './numbers.js';

interface OfCard {
  readonly table: Table;
  readonly card: number;
}

function fieldKinds(): [string, string][] {
  return [['text', t('Text')], ...counterKinds(), ['picture', t('Picture')]];
}

function kindName({ kind }: CardField): string {
  return fieldKinds().find(([each]) => each === kind)?.[1] ?? t('Secret');
}

/** A field's label, or else what sort of field it is. */
export function labelOf(field: CardField): string {
  return field.label.text || kindName(field);
}

interface NewFieldProps extends OfCard {
  readonly maySeal: boolean;
  /** What its button does until a field has been begun. */
  readonly onDone?: () => void;
}

export function NewField({ table, card, maySeal, onDone }: NewFieldProps): JSX.Element {
  const initial = { label: '', kind: 'text', start: '', max: '', secret: 'no' };
  const draft = useDraft(table, `field ${card}`, initial);
  const [picture, upload] = usePicture(table);
  const { label, kind, secret } = draft.values;
  const isForAll = card === EVERY_SHEET;
  const done = label.trim() ? undefined : onDone;
  const isCounter = kind !== 'text' && kind !== 'picture';
  const add = async (): Promise<void> => {
    if (isForAll && !label.trim())
      throw new Refusal('bad-answer', t('Give the field a label first.'));
    const numbers = isCounter ? counterNumbers(draft.values) : {};
    const shown: Answer = kind === 'picture' ? { picture: await upload() } : {};
    await send(table, 'add-field', { card, label, kind, secret, ...numbers, ...shown });
    // The next field is often of the same sort, and may have been begun already.
    draft.forget({ label });
  };
  return (
    <Sending
      alone={isForAll}
      submit={done ? t('Done') : isForAll ? t('Add to every sheet') : t('Add the field')}
      run={done ?? add}
    >
      <div class="open-pair">
        <Text
          first={isForAll}
          label={t('New field')}
          placeholder={t('Name, Luck…')}
          {...draft.bind('label')}
        />
        <Select
          label={t('It holds')}
          options={fieldKinds().filter(([each]) => !isForAll || each !== 'picture')}
          {...draft.bind('kind')}
        />
      </div>
      {isCounter && <CounterNumbers bind={draft.bind} />}
      {kind === 'picture' && picture}
      {maySeal && <Tick label={t('Only its owner sees it')} {...draft.bind('secret')} />}
    </Sending>
  );
}

function FieldSettings({ table, card, field }: OfCard & { field: CardField }): JSX.Element {
  const [label, setLabel] = useState(field.label.text);
  const [max, setMax] = useState('max' in field ? `${field.max ?? ''}` : '');
  const which = { card, field: field.id };
  const save = (): Promise<void> =>
    send(table, 'edit-field', {
      ...which,
      label,
      ...('max' in field && { max: wholeNumber(max) }),
    });
  return (
    <Sending
      submit={t('Change the field')}
      run={save}
      beside={<PutAway name={labelOf(field)} run={() => send(table, 'remove-field', which)} />}
    >
      <div class="open-pair">
        <Text label={t('Label')} value={label} onInput={setLabel} />
        {'max' in field && (
          <Text numeric label={maxLabel(field.kind)} value={max} onInput={setMax} />
        )}
      </div>
    </Sending>
  );
}

export function FieldList({
  fields,
  ...ofCard
}: OfCard & { fields: readonly CardField[] }): JSX.Element | null {
  const seen = fields.filter(({ kind }) => kind !== 'covered');
  if (seen.length === 0) return null;
  return (
    <div>
      {seen.map((field) => (
        <Fold
          key={field.id}
          title={labelOf(field)}
          note={field.secret ? t('Secret') : kindName(field)}
        >
          <FieldSettings {...ofCard} field={field} />
        </Fold>
      ))}
    </div>
  );
}
