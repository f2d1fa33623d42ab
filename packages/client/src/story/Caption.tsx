import './caption.css';
import type { Passage } from '@tiny-tables/rules/engine/chapters';
import { language, t } from '@tiny-tables/rules/engine/messages';
import type { LogEntry } from '@tiny-tables/sdk';
import type { JSX, RefObject } from 'preact';
import { useContext, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { pictureBehind } from '../stage/backdrop.js';
import { Icon } from '../ui/Icon.js';
import { lazyPart } from '../ui/lazy.js';
import { Byline } from './Byline.js';
import { Languages } from './languages.js';
import { usePictureUrl } from './Pictures.js';
import { Markup } from './Markup.js';
import { type OnStage, onStage } from './on-stage.js';

const WholeScene = lazyPart(async () => (await import('./WholeScene.js')).WholeScene);

interface CaptionProps {
  readonly log: readonly LogEntry[];
  /** Later moves are held back until their dice have landed. */
  readonly upTo: number;
  /** The reader has yet to make a move, and so may not have read the opening. */
  readonly withOpening?: boolean;
}

/** Whether the heading or any paragraph in an element is too long for its room. */
function useIsCut(element: RefObject<HTMLElement | null>, contents: unknown): boolean {
  const [isCut, setCut] = useState(false);
  useLayoutEffect(() => {
    const paragraphs = [...(element.current?.querySelectorAll('h2, p') ?? [])];
    // Less than half a line over is only a tall letter.
    const measure = (): void =>
      setCut(
        paragraphs.some(
          (each) =>
            each.scrollHeight > each.clientHeight + 6 || each.scrollWidth > each.clientWidth + 1,
        ),
      );
    const observer = new ResizeObserver(measure);
    for (const paragraph of paragraphs) observer.observe(paragraph);
    measure();
    return () => observer.disconnect();
  }, [contents]);
  return isCut;
}

function paragraph(passage: Passage | undefined, part: string): JSX.Element | undefined {
  if (!passage) return undefined;
  const line = passage.kind === 'line' ? passage : undefined;
  const title = line?.handout?.title;
  return (
    <p key={passage.key} class={`caption-${part}`}>
      {line && part === 'words' && <Byline line={line} />}
      {title && title !== passage.text && <b dir="auto">{title} </b>}
      {line ? <Markup text={line.text} /> : passage.text}
    </p>
  );
}

/** The scene, and what has been said since. It goes after a `Board`, in an element of the class `captioned`. */
export function Caption({ log, upTo, withOpening }: CaptionProps): JSX.Element | null {
  const told = useMemo(() => {
    const all = onStage(log.filter(({ n }) => n <= upTo));
    return withOpening ? all : { ...all, opening: undefined };
  }, [log, upTo, withOpening, language()]);
  const { title, opening, scene, lines, aside, shown } = told;
  const { game } = useContext(Languages);
  const words = useRef<HTMLDivElement>(null);
  const isCut = useIsCut(words, told);
  const picture = usePictureUrl(shown?.handout?.picture);
  // What is opened stays as it was, however fast the game goes on.
  const [opened, open] = useState<{ told: OnStage; picture?: string }>();
  useEffect(() => {
    pictureBehind.value = picture !== undefined;
    return () => void (pictureBehind.value = false);
  }, [picture]);
  if (!title && !scene && lines.length === 0 && !aside) return null;
  return (
    <>
      {picture && <img class="backdrop" src={picture} alt="" />}
      <section class="caption" aria-label={t('The scene')}>
        <div ref={words} lang={game}>
          {paragraph(opening, 'opening')}
          {title && <h2 dir="auto">{title}</h2>}
          {paragraph(scene, 'scene')}
          {lines.map((line) => paragraph(line, 'words'))}
          {paragraph(aside, 'aside')}
        </div>
        {(isCut || picture) && (
          <button
            type="button"
            onClick={() => open({ told, picture: isCut ? undefined : picture })}
          >
            {picture ? <img src={picture} alt="" /> : <Icon name="chevron" />}
            {isCut ? t('Read all') : t('Picture')}
          </button>
        )}
      </section>
      {opened && <WholeScene {...opened} onClose={() => open(undefined)} />}
    </>
  );
}
