import { isProse, textKind } from '@tiny-tables/rules/engine/prompts';
import './fields.css';
import { t } from '@tiny-tables/rules/engine/messages';
import type {
  ChoiceField,
  ChoicesField,
  NumberField,
  Option,
  TextField,
  Value,
} from '@tiny-tables/rules/engine/prompts';
import type { Field, Odds, Prompt } from '@tiny-tables/sdk';
import type { ComponentChild, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { isOnStage, placeOf, toggled } from '../stage/pieces.js';
import { usePictureUrl } from '../story/Pictures.js';
import { useAttempts } from '../ui/attempts.js';
import { Icon } from '../ui/Icon.js';
import { lazyPart } from '../ui/lazy.js';
import { LineBox } from '../ui/LineBox.js';
import { Problem } from '../ui/Problem.js';
import { widthOf } from '../ui/text-width.js';
import { Tile } from '../ui/Tile.js';
import { Tool } from '../ui/Tool.js';
import { withSuggestion } from './suggestions.js';

const PictureField = lazyPart(async () => (await import('../ui/PictureField.js')).PictureField);

interface FieldProps<Kind extends Field> {
  readonly prompt: Prompt;
  readonly field: Kind;
  readonly value: Value | undefined;
  readonly onChange: (value: Value) => void;
  readonly onPicture: (url: string | undefined) => Promise<void>;
  readonly art: (option: Option) => ComponentChild;
  /** Pictures stand for their options, and only the chosen ones are put in words. */
  readonly pictureOnly?: boolean;
  /** The prompt has other lists to fit in too. */
  readonly crowded?: boolean;
  /** The coach's odds for this field. */
  readonly odds: readonly Odds[];
}

function howMany({ min, max, options }: ChoicesField): string {
  if (min === max) return t('(choose {min})', { min });
  if (max < options.length)
    return min === 0 ? t('(up to {max})', { max }) : t('(choose {min} to {max})', { min, max });
  return min === 0 ? t('(any number)') : t('({min} or more)', { min });
}

/** How many options are described in full: side by side, or where each takes a row. */
const MOST_IN_FULL = { abreast: 5, stacked: 3 };

/**
 * How a list is laid out, as classes. In a `terse` one the tiles have only their names, or in a `bare`
 * one their pictures, and the chosen ones are described below it.
 */
function tileLayout(props: FieldProps<ChoiceField | ChoicesField>, pictured: boolean): string {
  const { field, odds, pictureOnly, crowded } = props;
  const { options } = field;
  const longest = Math.max(...options.map((each) => widthOf(each.disabled ?? each.detail ?? '')));
  const labelsFit = (length: number): boolean =>
    options.every(({ label }) => widthOf(label) <= length);
  if (field.type === 'choice' && odds.length > 0) return 'wide';
  if (pictured && pictureOnly) return 'pictured bare terse';
  if (labelsFit(4) && longest <= 16) return 'numbers';
  const most = pictured && longest > 48 ? MOST_IN_FULL.stacked : MOST_IN_FULL.abreast;
  if (options.length > most && longest > 0) return 'packed terse';
  if (pictured && longest <= 48) return crowded && longest > 0 ? 'pictured terse' : 'pictured';
  if (longest > 36) return 'wide';
  return longest === 0 && labelsFit(7) ? 'narrow' : '';
}

function Options(props: FieldProps<ChoiceField | ChoicesField>): JSX.Element {
  const { prompt, field, value, onChange, art, odds } = props;
  const name = useId();
  const many = field.type === 'choices';
  const chosen = typeof value === 'object' ? value : value === undefined ? [] : [String(value)];
  const oddsFor = (values: readonly string[]): string | undefined =>
    odds.find(
      ({ choice }) =>
        choice?.values.length === values.length &&
        values.every((each) => choice.values.includes(each)),
    )?.text;
  const pictures = field.options.map(art);
  const layout = isOnStage(prompt, field)
    ? 'staged packed terse'
    : tileLayout(props, pictures.some(Boolean));
  return (
    <fieldset data-field={field.name}>
      <legend class="label">
        {field.label} {many && <span class="hint">{howMany(field)}</span>}
      </legend>
      <div class={`tiles ${layout}`}>
        {field.options.map((option, index) => (
          <Tile
            key={option.value}
            {...option}
            type={many ? 'checkbox' : 'radio'}
            name={name}
            art={pictures[index]}
            place={placeOf(prompt, field, option)}
            aside={many ? undefined : oddsFor([option.value])}
            checked={chosen.includes(option.value)}
            onChange={() => onChange(toggled(field, chosen, option.value))}
          />
        ))}
      </div>
      {layout.includes('terse') && (
        <p
          class="tiles-chosen"
          aria-hidden="true"
          data-empty={
            isOnStage(prompt, field) ? t('Choose on the table.') : t('Choose one to read about it.')
          }
        >
          {field.options
            .filter((option) => chosen.includes(option.value))
            .map((option) => (
              <span>
                <b>{t('{label}.', { label: option.label })}</b> {option.detail}{' '}
                {!many && oddsFor([option.value]) && (
                  <span class="odds">{oddsFor([option.value])}</span>
                )}
              </span>
            ))}
        </p>
      )}
      {many && odds.length > 0 && (
        <p class="odds">{oddsFor(chosen) ?? t('The odds appear as you choose.')}</p>
      )}
    </fieldset>
  );
}

function Amount({ field, value, onChange, odds }: FieldProps<NumberField>): JSX.Element {
  const { name, label, min, max } = field;
  const id = useId();
  const step = (by: number): void => onChange(Math.max(min, Math.min(max, Number(value) + by)));
  const chance = odds.find(({ choice }) => choice?.values[0] === String(value));
  return (
    <div class="amount row" data-field={name}>
      <label class="label grow" for={id}>
        {label} <span class="hint">{t('({min} to {max})', { min, max })}</span>
      </label>
      <button
        type="button"
        class="button"
        aria-label={t('Less: {label}', { label })}
        onClick={() => step(-1)}
      >
        <Icon name="minus" />
      </button>
      <input
        id={id}
        type="number"
        inputMode="numeric"
        min={min}
        max={max}
        value={String(value)}
        onInput={({ currentTarget: box }) => onChange(box.value && box.valueAsNumber)}
      />
      <button
        type="button"
        class="button"
        aria-label={t('More: {label}', { label })}
        onClick={() => step(1)}
      >
        <Icon name="plus" />
      </button>
      {chance && <p class="odds">{chance.text}</p>}
    </div>
  );
}

interface TextBoxProps {
  readonly id: string;
  readonly field: TextField;
  readonly text: string;
  readonly onInput: (text: string) => void;
}

function TextBox({ id, field, text, onInput }: TextBoxProps): JSX.Element {
  const kind = textKind(field);
  const box = { id, value: text, 'aria-required': field.required };
  const typed = (event: { currentTarget: { value: string } }): void =>
    onInput(event.currentTarget.value);
  if (kind === 'card' || field.lines !== undefined) {
    return <textarea {...box} data-multiline rows={4} dir="auto" onInput={typed} />;
  }
  if (kind !== 'line')
    return <input {...box} type="text" dir="auto" autocomplete="off" onInput={typed} />;
  const mayBeSaid = isProse(field) && !field.required;
  return (
    <LineBox
      {...box}
      placeholder={mayBeSaid ? t('Type it, or say it aloud') : ''}
      onInput={onInput}
    />
  );
}

function Words({ field, value = '', onChange }: FieldProps<TextField>): JSX.Element {
  const { name, label, required, secret, suggestions = [] } = field;
  const kind = textKind(field);
  const id = useId();
  const text = String(value);
  return (
    <div class="field" data-field={name} data-kind={kind}>
      <label class="label" for={id}>
        {label} {kind === 'line' && !required && <span class="hint">{t('(optional)')}</span>}{' '}
        {secret && (
          <span class="badge">
            <Icon name="lock" /> {t('Secret')}
          </span>
        )}
      </label>
      <div class="words">
        <TextBox id={id} field={field} text={text} onInput={onChange} />
        {suggestions.length > 0 && (
          <Tool
            icon="sparkle"
            label={t('Suggest')}
            onClick={() =>
              onChange(withSuggestion(text === field.initial ? '' : text, suggestions))
            }
          />
        )}
      </div>
    </div>
  );
}

function Upload({ field, value, onPicture }: FieldProps<Field>): JSX.Element {
  const url = usePictureUrl(value ? String(value) : undefined);
  const [chosen, setChosen] = useState<string>();
  const { problem, attempt } = useAttempts();
  const choose = (picture: string | undefined): void =>
    attempt(() => onPicture(picture).then(() => setChosen(picture)));
  return (
    <fieldset data-field={field.name}>
      <legend class="label">{field.label}</legend>
      <PictureField value={value ? (chosen ?? url) : undefined} onChange={choose} />
      <Problem text={problem} />
    </fieldset>
  );
}

export function FieldControl({ field, ...props }: FieldProps<Field>): JSX.Element | null {
  switch (field.type) {
    case 'choice':
    case 'choices':
      return <Options {...props} field={field} />;
    case 'number':
      return <Amount {...props} field={field} />;
    case 'picture':
      return <Upload {...props} field={field} />;
    case 'ref':
      // The game's own page fills it in.
      return null;
    case 'text':
      return <Words {...props} field={field} />;
  }
}
