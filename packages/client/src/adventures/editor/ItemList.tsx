import { t } from '@tiny-tables/rules/engine/messages';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Action } from '../../ui/Action.js';
import { Icon } from '../../ui/Icon.js';
import { itemsIn, numbered, textIn, type Values, valuesIn } from '../values.js';
import type { KeyProps } from './key-props.js';

interface ItemListProps extends KeyProps<'list'> {
  /** Draws the form of an item that is open. */
  readonly children: (item: Values, onChange: (item: Values) => void) => ComponentChildren;
}

/** Items have no ids of their own, so these keep each one's form with it as it moves. */
interface Row {
  readonly key: number;
  readonly isOpen: boolean;
}

let rowsMade = 0;

function newRow(isOpen: boolean): Row {
  return { key: rowsMade++, isOpen };
}

function gistOf({ title, name, text }: Values): string {
  return [title, name, text].map(textIn).find((each) => each.trim()) ?? '';
}

function moved<Item>(items: readonly Item[], from: number, to: number): Item[] {
  return items.toSpliced(from, 1).toSpliced(to, 0, ...items.slice(from, from + 1));
}

/** A list of scenes, handouts or the like. Each is a line that opens to its form. */
export function ItemList({ described, value, onChange, children }: ItemListProps): JSX.Element {
  const items = itemsIn(value).map(valuesIn);
  const list = useRef<HTMLDivElement>(null);
  const [known, setRows] = useState<readonly Row[]>(() => items.map(() => newRow(false)));
  // Another tab may have added items.
  const rows = items.map((_, index) => known[index] ?? { key: -1 - index, isOpen: false });
  const [focus, setFocus] = useState<{ selector: string }>();
  useLayoutEffect(() => {
    if (focus) list.current?.querySelector<HTMLElement>(focus.selector)?.focus();
  }, [focus]);

  const rearrange = (next: readonly Values[], nextRows: readonly Row[], selector: string): void => {
    onChange(next);
    setRows(nextRows);
    setFocus({ selector });
  };
  const add = (): void => {
    const firstInput = '.item:last-of-type :is(input, textarea, select)';
    rearrange([...items, {}], [...rows, newRow(true)], firstInput);
  };

  const draw = (row: Row, index: number): JSX.Element => {
    const item = items[index] ?? {};
    const name = numbered(described.item, index);
    const mover = (way: 'up' | 'down', to: number): JSX.Element => {
      const canMove = to >= 0 && to < items.length;
      const selector = `.item:nth-of-type(${to + 1}) [data-move=${way}]`;
      return (
        <button
          type="button"
          class="button quiet"
          data-move={way}
          aria-label={
            way === 'up'
              ? t('Move {item} up', { item: name })
              : t('Move {item} down', { item: name })
          }
          aria-disabled={!canMove}
          onClick={() =>
            canMove && rearrange(moved(items, index, to), moved(rows, index, to), selector)
          }
        >
          <Icon name="send" />
        </button>
      );
    };
    const confirm = {
      question: t('Remove {item}?', { item: name }),
      detail: t('What you have written in it will be lost.'),
      yes: t('Remove it'),
    };
    return (
      <div key={row.key} class="item" role="group" aria-label={name}>
        <h3>
          <button
            type="button"
            aria-expanded={row.isOpen}
            onClick={() => setRows(rows.with(index, { ...row, isOpen: !row.isOpen }))}
          >
            <b>{name}</b> <bdi class="muted grow">{gistOf(item)}</bdi> <Icon name="chevron" />
          </button>
        </h3>
        {row.isOpen && (
          <div class="item-body stack">
            {children(item, (changed) => onChange(items.with(index, changed)))}
            <div class="row">
              {mover('up', index - 1)}
              {mover('down', index + 1)}
              <span class="grow" />
              <Action
                look="quiet danger"
                label={t('Remove {item}', { item: name })}
                confirm={Object.values(item).some(Boolean) ? confirm : undefined}
                run={() => rearrange(items.toSpliced(index, 1), rows.toSpliced(index, 1), '.add')}
              >
                {t('Remove')}
              </Action>
            </div>
          </div>
        )}
      </div>
    );
  };

  return (
    <div class="stack items" ref={list}>
      {rows.map(draw)}
      {items.length < described.most && (
        <button type="button" class="button add" onClick={add}>
          <Icon name="plus" />{' '}
          {t('Add {item}', {
            item: numbered(described.item, items.length),
          })}
        </button>
      )}
    </div>
  );
}
