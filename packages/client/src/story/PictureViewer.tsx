import './picture-viewer.css';
import Panzoom, { type PanzoomObject } from '@panzoom/panzoom';
import { t } from '@tiny-tables/rules/engine/messages';
import { createPortal, type JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Dialog } from '../ui/Dialog.js';
import { Icon } from '../ui/Icon.js';

interface PictureViewerProps {
  readonly url: string;
  readonly title: string;
  readonly onClose: () => void;
}

/** Enough to fill a laptop's width with the tallest picture. */
const MOST_ZOOM = 24;
/** Each press zooms by e to this power, which doubles the size. */
const STEP = Math.LN2;
const KEY_PIXELS = 80;
const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** A picture as large as the screen, to be zoomed and moved by finger, wheel, button or key. */
export function PictureViewer({ url, title, onClose }: PictureViewerProps): JSX.Element {
  const sheet = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<PanzoomObject>();
  useEffect(() => {
    if (!sheet.current) return undefined;
    const made = Panzoom(sheet.current, { maxScale: MOST_ZOOM, minScale: 1, contain: 'outside' });
    setView(made);
    return made.destroy;
  }, []);

  const zoomIn = (): unknown => view?.zoomIn({ step: STEP, animate: false });
  const zoomOut = (): unknown => view?.zoomOut({ step: STEP, animate: false });
  const steer = (event: KeyboardEvent): void => {
    const [x, y] = ARROWS[event.key] ?? [];
    const pixels = KEY_PIXELS / (view?.getScale() ?? 1);
    if (x !== undefined && y !== undefined) view?.pan(x * pixels, y * pixels, { relative: true });
    else if (['+', '='].includes(event.key)) zoomIn();
    else if (event.key === '-') zoomOut();
    // The page's own keys, such as the replay's, must not act behind the picture.
    event.stopPropagation();
  };

  // Outside the line that opened it, whose styles would hide its buttons.
  return createPortal(
    <Dialog title={title} onClose={onClose}>
      <div class="picture-viewer" onKeyDown={steer}>
        <div
          class="picture-frame"
          tabIndex={0}
          role="group"
          aria-label={t('The picture. Plus and minus zoom it, and the arrow keys move it.')}
          onWheel={(event) => view?.zoomWithWheel(event)}
          onDblClick={(event) => view?.zoomToPoint(view.getScale() > 1 ? 1 : 3, event)}
        >
          <div ref={sheet}>
            <img src={url} alt={title} draggable={false} />
          </div>
        </div>
        <div class="row">
          <button type="button" class="button" aria-label={t('Zoom out')} onClick={zoomOut}>
            <Icon name="minus" />
          </button>
          <button type="button" class="button" aria-label={t('Zoom in')} onClick={zoomIn}>
            <Icon name="plus" />
          </button>
        </div>
      </div>
    </Dialog>,
    document.body,
  );
}
