import { t } from '@tiny-tables/rules/engine/messages';
import type { Table } from '@tiny-tables/sdk';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { keptWords } from '../../../connection/kept-words.js';
import { useAttempts } from '../../../ui/attempts.js';
import { Form } from '../../../ui/Form.js';
import { Problem } from '../../../ui/Problem.js';
import { Tile } from '../../../ui/Tile.js';

export interface Bound {
  readonly value: string;
  readonly onInput: (value: string) => void;
}

interface Draft<Name extends string> {
  readonly values: Readonly<Record<Name, string>>;
  readonly bind: (name: Name) => Bound;
  readonly clear: () => void;
  /** Clears what was sent, unless it has been changed since. */
  readonly forget: (sent: Partial<Record<Name, string>>) => void;
}

/** What has been put in a form, over its `initial` values. It outlasts the dialog and the tab. */
export function useDraft<Name extends string>(
  table: Table,
  form: string,
  initial: Record<Name, string>,
): Draft<Name> {
  const kept = keptWords<Partial<Record<Name, string>>>(table, `open ${form}`, {});
  const values = { ...initial, ...kept.value };
  return {
    values,
    bind: (name) => ({
      value: values[name],
      onInput: (value) => (kept.value = { ...kept.peek(), [name]: value }),
    }),
    clear: () => (kept.value = {}),
    forget(sent) {
      const left = { ...kept.peek() };
      for (const name in sent) if (left[name] === sent[name]) delete left[name];
      kept.value = left;
    },
  };
}

interface TextProps extends Bound {
  readonly label: ComponentChildren;
  readonly placeholder?: string;
  /** It is a box of at least this many lines, which grows. */
  readonly rows?: number;
  /** It takes the focus when it appears. */
  readonly first?: boolean;
  readonly numeric?: boolean;
}

export function Text(props: TextProps): JSX.Element {
  const { label, placeholder, value, rows, first, numeric, onInput } = props;
  const field = useRef<HTMLLabelElement>(null);
  useLayoutEffect(() => {
    if (first) field.current?.control?.focus();
  }, []);
  const box = {
    value,
    placeholder,
    dir: 'auto',
    autocomplete: 'off',
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      onInput(currentTarget.value),
  } as const;
  return (
    <label class="field" ref={field}>
      <span class="label">{label}</span>
      {rows ? (
        <span class="open-growing" data-text={value}>
          <textarea {...box} rows={rows} />
        </span>
      ) : (
        <input {...box} type="text" inputMode={numeric ? 'numeric' : undefined} />
      )}
    </label>
  );
}

interface OptionsProps extends Bound {
  readonly label: string;
  /** Each value, and its words. */
  readonly options: readonly (readonly [string, string] | false)[];
}

export function Options({ label, options, value, onInput }: OptionsProps): JSX.Element {
  const name = useId();
  return (
    <fieldset>
      <legend class="label">{label}</legend>
      <div class="tiles">
        {options.map(
          (option) =>
            option && (
              <Tile
                key={option[0]}
                type="radio"
                name={name}
                value={option[0]}
                label={option[1]}
                checked={value === option[0]}
                onChange={() => onInput(option[0])}
              />
            ),
        )}
      </div>
    </fieldset>
  );
}

/** For a list too long for tiles. */
export function Select({ label, options, value, onInput }: OptionsProps): JSX.Element {
  return (
    <label class="field">
      <span class="label">{label}</span>
      <select value={value} onChange={({ currentTarget }) => onInput(currentTarget.value)}>
        {options.map((option) => option && <option value={option[0]}>{option[1]}</option>)}
      </select>
    </label>
  );
}

export function Tick({ label, value, onInput }: Bound & { readonly label: string }): JSX.Element {
  return (
    <Tile
      type="checkbox"
      name={useId()}
      value="yes"
      label={label}
      checked={value === 'yes'}
      onChange={(checked) => onInput(checked ? 'yes' : 'no')}
    />
  );
}

interface SendingProps {
  /** The words on its button. */
  readonly submit: string;
  readonly run: () => unknown;
  readonly children: ComponentChildren;
  /** Its button stays at the foot of its dialog, being the only one. */
  readonly alone?: boolean;
  /** Another button, beside its own. */
  readonly beside?: ComponentChildren;
}

/** A form that makes a move, and shows why if that is refused. */
export function Sending({ submit, run, alone, beside, children }: SendingProps): JSX.Element {
  const { busy, problem, attempt } = useAttempts();
  return (
    <Form class="stack" label={submit} onSubmit={() => attempt(run)}>
      {children}
      <div class={alone ? 'row dialog-foot' : 'row'}>
        <Problem text={problem} />
        <button class={alone ? 'button primary grow' : 'button grow'} aria-busy={busy}>
          {submit}
        </button>
        {beside}
      </div>
    </Form>
  );
}

export function Gone(): JSX.Element {
  return <Problem text={t('This is no longer on the table.')} />;
}
