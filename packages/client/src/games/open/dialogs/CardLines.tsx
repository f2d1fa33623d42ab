import { t } from '@tiny-tables/rules/engine/messages';
import type { CardField, Counter } from '@tiny-tables/rules/games/open/state';
import type { Table } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { usePictureUrl } from '../../../story/Pictures.js';
import { PictureViewer } from '../../../story/PictureViewer.js';
import { explain } from '../../../ui/attempts.js';
import { Icon } from '../../../ui/Icon.js';
import { Problem } from '../../../ui/Problem.js';
import { count } from '../moves.js';
import { lineOf } from '../things.js';
import type { Edits } from './edits.js';
import { labelOf } from './Fields.js';
import { Text } from './inputs.js';
import { wholeNumber } from './numbers.js';

/** What a seat that may change a card has to do it with. */
export interface Pen {
  readonly table: Table;
  readonly card: number;
  readonly edits: Edits;
}

function Label({ field }: { readonly field: CardField }): JSX.Element {
  return (
    <>
      <bdi>{labelOf(field)}</bdi>{' '}
      {field.secret && (
        <span class="badge open-secret">
          <Icon name="lock" /> {t('Secret')}
        </span>
      )}
    </>
  );
}

function CounterLine({ field, pen }: { field: Counter; pen: Pen | undefined }): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const latest = useRef(field.value);
  latest.current = field.value;
  const id = useId();
  const label = labelOf(field);
  const change = async (by: () => number): Promise<void> => {
    try {
      if (pen) await count(pen.table, pen.card, field.id, by());
      setProblem(undefined);
    } catch (error) {
      setProblem(explain(error));
    }
    setTyped(undefined);
  };
  const step = (by: number, name: string): JSX.Element | undefined =>
    pen && (
      <button type="button" class="button" aria-label={name} onClick={() => void change(() => by)}>
        <Icon name={by > 0 ? 'plus' : 'minus'} />
      </button>
    );
  return (
    <div class="row open-counter">
      <label class="label grow" for={id}>
        <Label field={field} />
        {field.max !== null && (
          <span class="hint">{t('out of {max, number}', { max: field.max })}</span>
        )}
      </label>
      {step(-1, t('Lower {label}', { label }))}
      <input
        id={id}
        type="text"
        inputMode="numeric"
        autocomplete="off"
        readOnly={!pen}
        value={typed ?? field.value}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget }) =>
          void change(() => wholeNumber(currentTarget.value) - latest.current)
        }
      />
      {step(1, t('Raise {label}', { label }))}
      <Problem text={problem} />
    </div>
  );
}

function PictureLine({ id, title }: { id: string; title: string }): JSX.Element | null {
  const url = usePictureUrl(id);
  const [isEnlarged, setEnlarged] = useState(false);
  if (!url) return null;
  return (
    <>
      <button type="button" class="open-picture" onClick={() => setEnlarged(true)}>
        <img src={url} alt={t('Enlarge: {title}', { title })} />
      </button>
      {isEnlarged && <PictureViewer url={url} title={title} onClose={() => setEnlarged(false)} />}
    </>
  );
}

/** One field of an opened card, which can be changed by whoever has a pen. */
export function CardLine({ field, pen }: { field: CardField; pen: Pen | undefined }): JSX.Element {
  const line = lineOf(field);
  const text = line.kind === 'text' ? line.text : '';
  if ('value' in field) return <CounterLine field={field} pen={pen} />;
  if (field.kind === 'text' && pen) {
    const edit = pen.edits.of(field.id);
    return (
      <div class="stack tight">
        <Text
          rows={line.label ? 1 : 3}
          label={<Label field={field} />}
          value={edit?.text ?? text}
          onInput={(typed) => pen.edits.write(field, typed)}
        />
        {edit && edit.base !== text && edit.text !== text && (
          <p class="notice open-words" role="status">
            {t('Someone else has just written here. Saving keeps your words and theirs: “{text}”', {
              text,
            })}
          </p>
        )}
      </div>
    );
  }
  return (
    <div>
      {(line.label || field.secret) && (
        <p class="label">
          <Label field={field} />
        </p>
      )}
      {line.kind === 'picture' && <PictureLine id={line.picture} title={labelOf(field)} />}
      <p class="open-words" dir="auto">
        {text}
      </p>
    </div>
  );
}
