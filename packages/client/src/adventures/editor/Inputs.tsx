import { readValues } from '@tiny-tables/rules/adventure/values';
import type { AdventureKey, Named } from '@tiny-tables/rules/engine/adventure';
import { msg, t, translate } from '@tiny-tables/rules/engine/messages';
import { Refusal } from '@tiny-tables/rules/engine/refusal';
import { readPart } from '@tiny-tables/rules/files/values';
import type { InputHTMLAttributes, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Icon } from '../../ui/Icon.js';
import { itemsIn, numbered, textIn, valuesIn } from '../values.js';
import type { KeyProps } from './key-props.js';

interface Ties {
  readonly id: string;
  readonly 'aria-describedby': string;
  readonly 'aria-invalid': boolean;
}

interface LabelledProps {
  readonly described: AdventureKey;
  readonly value: unknown;
  /** Draws the control, given the attributes that tie it to its words. */
  readonly children: (ties: Ties) => JSX.Element;
}

function isLegal(described: AdventureKey, value: unknown): boolean {
  const { key, label } = described;
  try {
    readValues(readPart('bad-value', { [key]: value }, label, [key]), [described]);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** A control under its label. An illegal value is marked here, and explained in the editor's bar. */
function Labelled({ described, value, children }: LabelledProps): JSX.Element {
  const id = useId();
  const { key, label, help, type } = described;
  const isProse = type === 'text' && described.kind !== 'name';
  return (
    <div
      class="field"
      data-short={!isProse || undefined}
      data-private={key === 'notes' || undefined}
    >
      <label class="label" for={id}>
        {key === 'notes' && <Icon name="lock" />} {translate(label)}
      </label>
      {children({
        id,
        'aria-describedby': `${id}-help`,
        'aria-invalid': !isLegal(described, value),
      })}
      <span class="hint" id={`${id}-help`} hidden={!help}>
        {help && translate(help)}
      </span>
    </div>
  );
}

interface TextInputProps extends KeyProps {
  /** More attributes for the box, which help with typing in it. */
  readonly hints?: Pick<InputHTMLAttributes, 'inputmode' | 'placeholder' | 'autocapitalize'>;
}

export function TextInput({ described, value, onChange, hints }: TextInputProps): JSX.Element {
  const isText = described.type === 'text';
  const Box = isText && !['name', 'title'].includes(described.kind) ? 'textarea' : 'input';
  return (
    <Labelled described={described} value={value}>
      {(ties) => (
        <Box
          {...ties}
          {...hints}
          dir={isText ? 'auto' : undefined}
          autocomplete="off"
          value={textIn(value)}
          onInput={(event: { currentTarget: { value: string } }) =>
            onChange(event.currentTarget.value)
          }
        />
      )}
    </Labelled>
  );
}

export function NumberInput(props: KeyProps<'number'>): JSX.Element {
  const { min, max } = props.described;
  // A phone's number pad has no minus sign.
  const inputmode = min < 0 ? 'text' : 'numeric';
  return (
    <TextInput {...props} hints={{ inputmode, placeholder: t('{min} to {max}', { min, max }) }} />
  );
}

function Options({ blank, options }: { blank: string; options: readonly Named[] }): JSX.Element {
  return (
    <>
      <option value="">{blank}</option>
      {options.map(({ value, label }) => (
        <option value={value}>{label}</option>
      ))}
    </>
  );
}

const YES_NO = [
  { value: 'true', label: msg('Yes') },
  { value: 'false', label: msg('No') },
];

function translated(options: readonly Named[]): Named[] {
  return options.map((each) => ({ ...each, label: translate(each.label) }));
}

/** A flag is a choice too, since leaving it out is not the same as saying no. */
export function ChoiceInput(props: KeyProps<'choice' | 'flag'>): JSX.Element {
  const { described, value, onChange } = props;
  const { options, blank = msg('Not set') } =
    described.type === 'choice' ? described : { options: YES_NO, blank: msg('As usual') };
  return (
    <Labelled described={described} value={value}>
      {(ties) => (
        <select
          {...ties}
          value={typeof value === 'boolean' ? String(value) : textIn(value)}
          onChange={({ currentTarget }) => onChange(currentTarget.value)}
        >
          <Options blank={translate(blank)} options={translated(options)} />
        </select>
      )}
    </Labelled>
  );
}

/** One list for each pick so far, and an empty one for the next. */
export function PicksInput({ described, value, whole, onChange }: KeyProps<'picks'>): JSX.Element {
  const { label, help, from, most } = described;
  const picks = itemsIn(value).map(textIn);
  const own = itemsIn(whole[from]).flatMap((item) => textIn(valuesIn(item).name).trim() || []);
  const known = [
    ...own.map((name) => ({ value: name, label: name })),
    ...translated(described.options),
  ];
  const slots = picks.length < most ? [...picks, ''] : picks;
  return (
    <fieldset class="field">
      <legend class="label">{translate(label)}</legend>
      <div class="row">
        {slots.map((pick, index) => {
          const isStale = pick !== '' && !known.some((each) => each.value === pick);
          return (
            <select
              aria-label={numbered(label, index)}
              aria-invalid={isStale}
              value={pick}
              onChange={({ currentTarget }) =>
                onChange(slots.with(index, currentTarget.value).filter(Boolean))
              }
            >
              <Options
                blank={pick ? t('None') : t('Add…')}
                options={isStale ? [{ value: pick, label: pick }, ...known] : known}
              />
            </select>
          );
        })}
      </div>
      {help && <span class="hint">{translate(help)}</span>}
    </fieldset>
  );
}
