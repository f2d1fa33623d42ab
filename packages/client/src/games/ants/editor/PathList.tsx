import { t } from '@tiny-tables/rules/engine/messages';
import type { JSX } from 'preact';
import { Picture } from '../../../stage/Picture.js';
import { THINGS } from '../figures/art.js';
import { Icon } from '../../../ui/Icon.js';
import type { Editor } from './editor.js';
import { courseOf, numbersOf, summaryOf } from './wording.js';

/** What stands between the draft and a game, kept up to date as it is drawn. */
export function Verdict({ editor }: { readonly editor: Editor }): JSX.Element {
  const problems = [
    ...Object.values(editor.mistyped.value),
    ...editor.problems.value.map(({ text }) => text),
  ];
  return (
    <div class="card stack tight editor-check">
      <p class="editor-verdict" role="status">
        {problems.length === 0 && <Icon name="check" />}{' '}
        {problems.length === 0
          ? t('map^Ready to play')
          : t('{count, plural, one {# thing} other {# things}} to put right', {
              count: problems.length,
            })}
      </p>
      {problems.length > 0 && (
        <ul class="editor-problems small" aria-label={t('Problems')}>
          {problems.map((text) => (
            <li>{text}</li>
          ))}
        </ul>
      )}
    </div>
  );
}

interface PathListProps {
  readonly editor: Editor;
  readonly onChoose: (index: number) => void;
}

export function PathList({ editor, onChoose }: PathListProps): JSX.Element {
  const { map } = editor;
  return (
    <section class="card stack" aria-labelledby="editor-paths">
      <h2 id="editor-paths">{t('Paths')}</h2>
      <p class="hint">
        {t('The colony is at {colony}. The map has {summary}.', {
          colony: map.colony,
          summary: summaryOf(map),
        })}
      </p>
      <ul class="plain stack tight">
        {map.paths.map((path, index) => (
          <li>
            <button
              type="button"
              class="button quiet editor-row"
              aria-pressed={editor.selected.value === index}
              onClick={() => onChoose(index)}
            >
              <Picture figure={THINGS[path.resource]} size={26} />
              <span>
                {t('Path {number}: {course}', { number: index + 1, course: courseOf(path) })}{' '}
                <span class="hint">{numbersOf(path)}</span>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
