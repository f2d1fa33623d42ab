import { t, translate } from '@tiny-tables/rules/engine/messages';
import { capital } from '@tiny-tables/rules/engine/words';
import { GRID, MAP_LIMITS, type MapPath, RESOURCES } from '@tiny-tables/rules/games/ants/map/map';
import { THING_NAMES } from '@tiny-tables/rules/games/ants/wording';
import type { JSX, RefObject } from 'preact';
import { Choose } from '../../../ui/Choose.js';
import type { Editor } from './editor.js';
import { Typed } from './Typed.js';

function numbers({ min, max }: { min: number; max: number }): { value: number; label: string }[] {
  return Array.from({ length: max - min + 1 }, (_, at) => ({
    value: min + at,
    label: `${min + at}`,
  }));
}

interface PathFormProps {
  readonly editor: Editor;
  readonly index: number;
  readonly path: MapPath;
  readonly heading: RefObject<HTMLHeadingElement | null>;
  readonly onDelete: () => void;
}

export function PathForm({ editor, index, path, heading, onDelete }: PathFormProps): JSX.Element {
  const change = (values: Partial<MapPath>): void => editor.changePath(index, values);
  const number = (key: 'sense' | 'peril' | 'amount', label: string, help?: string): JSX.Element => (
    <Choose
      label={label}
      help={help}
      choices={numbers(MAP_LIMITS[key])}
      value={path[key]}
      onChoose={(value) => change({ [key]: value })}
    />
  );
  return (
    <section class="card stack editor-path" aria-labelledby="editor-path">
      <div class="row">
        <h2 class="grow" id="editor-path" tabIndex={-1} ref={heading}>
          {t('Path {number}', { number: index + 1 })}
        </h2>
        <button type="button" class="button quiet danger" onClick={onDelete}>
          {t('Delete path')}
        </button>
      </div>
      {number('sense', t('Threshold'), t('The lowest sense result that finds it'))}
      {number('peril', t('Peril'), t('Added to encounter rolls'))}
      <Choose
        label={t('Resource')}
        choices={RESOURCES.map((value) => ({
          value,
          label: capital(translate(THING_NAMES[value])),
        }))}
        value={path.resource}
        onChoose={(resource) => change({ resource })}
      />
      {path.resource === 'food' && number('amount', t('Amount'))}
      <div class="editor-course" key={index}>
        <Typed
          editor={editor}
          label={t('path^Start')}
          value={path.from}
          maxLength={6}
          onText={(from) => change({ from })}
        />
        <Typed
          editor={editor}
          label={t('Steps (N, E, S, W)')}
          value={path.steps}
          maxLength={GRID * GRID * 3}
          onText={(steps) => change({ steps })}
        />
      </div>
    </section>
  );
}
