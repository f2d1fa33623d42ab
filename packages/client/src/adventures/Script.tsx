import type { Adventure, AdventureKey } from '@tiny-tables/rules/engine/adventure';
import { t, translate } from '@tiny-tables/rules/engine/messages';
import { games } from '@tiny-tables/rules/games/index';
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { Languages } from '../story/languages.js';
import { itemsIn, numbered, textIn, valuesIn } from './values.js';

/** The pane shows these itself. */
const ELSEWHERE = ['title', 'blurb', 'notes', 'handouts', 'map'];

function wordsFor(described: AdventureKey, value: unknown): string {
  if (typeof value === 'boolean') return value ? t('Yes') : t('No');
  const options = 'options' in described ? described.options : [];
  return [value]
    .flat()
    .map((each) => {
      const label = options.find((option) => option.value === each)?.label;
      return label ? translate(label) : textIn(each);
    })
    .join(t('between items^, '));
}

function draw(
  keys: readonly AdventureKey[],
  part: unknown,
  lang: string | undefined,
): JSX.Element[] {
  const values = valuesIn(part);
  return keys.flatMap((described) => {
    const value = values[described.key];
    if (value === undefined) return [];
    if (described.type === 'group') {
      return [<h3>{translate(described.label)}</h3>, ...draw(described.keys, value, lang)];
    }
    if (described.type === 'list') {
      return itemsIn(value).flatMap((item, index) => [
        <h3>{numbered(described.item, index)}</h3>,
        ...draw(described.keys, item, lang),
      ]);
    }
    return (
      <p class="private-note small">
        <b class="muted">{t('{label}:', { label: translate(described.label) })}</b>{' '}
        <bdi lang={described.type === 'text' ? lang : undefined}>{wordsFor(described, value)}</bdi>
      </p>
    );
  });
}

/** The whole adventure, for a GM who wants to look ahead or back. */
export function Script({ script }: { readonly script: Adventure }): JSX.Element {
  const keys = games.find(({ about }) => about.id === script.game)?.adventure?.keys ?? [];
  const wanted = keys.filter(({ key }) => !ELSEWHERE.includes(key));
  return <div class="stack tight script">{draw(wanted, script, useContext(Languages).story)}</div>;
}
