import './line.css';
import type { LinePassage } from '@tiny-tables/rules/engine/chapters';
import { t } from '@tiny-tables/rules/engine/messages';
import { lookOf, svgUrl } from '@tiny-tables/rules/record/story-speakers';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';

/** Who speaks a line. A character's name never hides the person who wrote it. */
export function Byline({ line }: { readonly line: LinePassage }): JSX.Element {
  const { as, speaker, by, corrected } = line;
  const saysGm = speaker === t('The automatic GM') || speaker.split(/\W/).includes(t('GM'));
  const person = by === 'gm' && !saysGm ? t('{name}, GM', { name: speaker }) : speaker;
  const { colour, face } = useMemo(() => lookOf(line), [by, speaker, as]);
  return (
    <span class="byline">
      <img class="face" src={svgUrl(face)} alt="" />
      <bdi class="byline-name" style={{ color: `light-dark(${colour.light}, ${colour.dark})` }}>
        {as ?? person}
      </bdi>{' '}
      {as && (
        <span>
          (<bdi>{person}</bdi>){' '}
        </span>
      )}
      {corrected && <span>· {t('corrected')} </span>}
    </span>
  );
}
