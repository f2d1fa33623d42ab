import './handout.css';
import { t } from '@tiny-tables/rules/engine/messages';
import type { ComponentChildren, JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { useLoad } from '../ui/loading.js';
import { Languages } from './languages.js';
import { Markup } from './Markup.js';
import { PictureUrls } from './Pictures.js';
import { PictureViewer } from './PictureViewer.js';

function Thumbnail({ id, title }: { readonly id: string; readonly title: string }): JSX.Element {
  const urlOf = useContext(PictureUrls);
  const [tries, setTries] = useState(0);
  const [isEnlarged, setEnlarged] = useState(false);
  const { value: url, error } = useLoad(async () => urlOf?.(id), [id, tries]);
  if (!urlOf) return <span class="hint">{t('This game file does not hold its pictures.')}</span>;
  return (
    <>
      <button
        type="button"
        class="handout-picture"
        aria-label={error ? undefined : t('Enlarge: {title}', { title })}
        onClick={() => (error ? setTries(tries + 1) : setEnlarged(Boolean(url)))}
      >
        {error ? t('The picture did not come. Try again') : url && <img src={url} alt="" />}
      </button>
      {isEnlarged && url && (
        <PictureViewer url={url} title={title} onClose={() => setEnlarged(false)} />
      )}
    </>
  );
}

interface HandoutProps {
  readonly title?: string;
  readonly text?: string;
  /** The id of its picture. */
  readonly picture?: string;
  /** Goes before its words. */
  readonly children?: ComponentChildren;
}

export function Handout({ title, text, picture, children }: HandoutProps): JSX.Element {
  const { story } = useContext(Languages);
  return (
    <div class="handout">
      {picture && <Thumbnail key={picture} id={picture} title={title ?? t('A picture')} />}
      <p>
        {children}
        {title && (
          <strong dir="auto" lang={story}>
            {title}
          </strong>
        )}
        {text && text !== title && <Markup text={text} />}
      </p>
    </div>
  );
}
