import type { AdventureKey } from '@tiny-tables/rules/engine/adventure';
import type { JSX } from 'preact';
import { PictureField } from '../../ui/PictureField.js';
import { ChoiceInput, NumberInput, PicksInput, TextInput } from './Inputs.js';
import { ItemList } from './ItemList.js';
import { CellInput, MapInput } from './MapInputs.js';
import { textIn, valuesIn, type Values } from '../values.js';
import type { KeyProps } from './key-props.js';

interface KeyFormProps {
  readonly keys: readonly AdventureKey[];
  readonly values: Values;
  readonly whole: Values;
  readonly onChange: (values: Values) => void;
}

function KeyControl(props: KeyProps): JSX.Element {
  const { described, value, whole, onChange } = props;
  switch (described.type) {
    case 'text':
      return <TextInput {...props} />;
    case 'number':
      return <NumberInput {...props} described={described} />;
    case 'choice':
    case 'flag':
      return <ChoiceInput {...props} described={described} />;
    case 'picks':
      return <PicksInput {...props} described={described} />;
    case 'picture':
      return <PictureField value={textIn(value) || undefined} onChange={onChange} />;
    case 'map':
      return <MapInput {...props} />;
    case 'cell':
      return <CellInput {...props} />;
    case 'group':
      return (
        <KeyForm keys={described.keys} values={valuesIn(value)} whole={whole} onChange={onChange} />
      );
    case 'list':
      return (
        <ItemList {...props} described={described}>
          {(item, change) => (
            <KeyForm keys={described.keys} values={item} whole={whole} onChange={change} />
          )}
        </ItemList>
      );
  }
}

/** The form for some keys of an adventure, drawn from the game's own description of them. */
export function KeyForm({ keys, values, whole, onChange }: KeyFormProps): JSX.Element {
  return (
    <div class="row key-form">
      {keys.map((described) => (
        <KeyControl
          key={described.key}
          described={described}
          value={values[described.key]}
          whole={whole}
          onChange={(value) => onChange({ ...values, [described.key]: value })}
        />
      ))}
    </div>
  );
}
