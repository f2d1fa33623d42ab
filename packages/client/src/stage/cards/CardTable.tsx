import './card-table.css';
import { language, t } from '@tiny-tables/rules/engine/messages';
import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Icon } from '../../ui/Icon.js';
import type { Feed } from '../contract.js';
import { clamp } from '../motion.js';
import type { Size } from '../scene.js';
import { Stage } from '../Stage.js';
import { reachedBy } from './arrows.js';
import { Arranger, drift } from './layout.js';
import { scrolled, shown, type Shown } from './shown.js';
import { type Handlers, Spot } from './Spot.js';
import type { Tabletop, Thing } from './tabletop.js';

export const CARD_SCENE = { scene: () => import('./scene.js') };

interface CardTableProps extends Handlers {
  readonly tabletop: Tabletop;
  /** It is told when a move has been shown. */
  readonly feed: Feed;
  readonly pictureUrl?: Shown['pictureUrl'];
  /** It makes its things smaller before it scrolls, for a screen that is only watched. */
  readonly shrinks?: boolean;
  /** The key of a thing to bring into view. */
  readonly sought?: string;
  /** Laid over the cloth. */
  readonly children?: ComponentChildren;
}

/** The last size that it had while it was in sight. */
function useSize(element: RefObject<HTMLElement | null>): Size | undefined {
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      if (width > 0) setSize({ width, height: Math.floor(height) });
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return size;
}

/** Words are measured afresh in another language, and once a typeface has arrived. */
function useArranger(): Arranger {
  const [typefaces, setTypefaces] = useState(0);
  useEffect(() => {
    const count = (): void => setTypefaces((before) => before + 1);
    document.fonts.addEventListener('loadingdone', count);
    return () => document.fonts.removeEventListener('loadingdone', count);
  }, []);
  return useMemo(() => new Arranger(), [language(), typefaces]);
}

/** Things are larger on a larger stage, and for a reader who has asked for larger text. */
function scaleFor({ width }: Size): number {
  const text = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
  return clamp(Math.floor(width / 98) / 10, 1, 1.6) * Math.max(1, text);
}

/** A phone has no scroll bar to show that the table goes on. `last` is the furthest that it scrolls. */
function MoreBelow({ last }: { readonly last: number }): JSX.Element {
  return (
    <div class="card-table-more" hidden={scrolled.value > last - 20}>
      <Icon name="chevron" />
    </div>
  );
}

/**
 * A stage of cards, which fills its parent. The canvas paints them. Over it lies a list of the same
 * things, unseen, which is what scrolls, takes taps and keys, and is read out.
 */
export function CardTable(props: CardTableProps): JSX.Element {
  const { tabletop, feed, pictureUrl, shrinks, sought, children } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const size = useSize(scroller);
  const arranger = useArranger();
  const [isPlain, setPlain] = useState(false);
  const [focused, setFocused] = useState<string>();
  const scale = useMemo(() => ({ current: size ? scaleFor(size) : 1 }), [size?.width]);
  const layout = useMemo(() => {
    if (!size) return undefined;
    let laid = arranger.arrange(tabletop, size.width, scale.current);
    while (shrinks && laid.height * laid.scale > size.height && laid.scale > 1) {
      scale.current = Math.max(1, laid.scale - 0.2);
      laid = arranger.arrange(tabletop, size.width, scale.current);
    }
    return laid;
  }, [arranger, tabletop, size?.width]);
  useLayoutEffect(() => {
    const [element, before] = [scroller.current, shown.peek()?.layout];
    if (!element || !layout) return;
    const by = before ? drift(before, layout, scrolled.peek()) : 0;
    if (by !== 0) element.scrollTop = scrolled.peek() + by;
    shown.value = { layout, drift: by, pictureUrl };
    scrolled.value = element.scrollTop;
  }, [layout]);
  useLayoutEffect(() => () => void (shown.value = undefined), []);

  // With no canvas, the story has no animation to wait for.
  useEffect(() => {
    if (!isPlain) return undefined;
    feed.onShown(feed.frame.version);
    return feed.subscribe(({ version }) => feed.onShown(version));
  }, [feed, isPlain]);

  const latest = useRef(props);
  latest.current = props;
  const [handlers] = useState<Handlers>({
    onPress: (...press) => latest.current.onPress(...press),
    onStep: (...step) => latest.current.onStep?.(...step),
  });

  const lists = [
    { key: 'seats', title: t('Seats'), things: tabletop.seats },
    ...tabletop.groups,
  ].filter(({ things }) => things.length > 0);
  const all = lists.flatMap(({ things }) =>
    things.flatMap(({ key }) => layout?.placed.get(key) ?? []),
  );
  // When the thing that had the focus goes, its neighbour takes over.
  const place = useRef(0);
  const index = all.findIndex(({ key }) => key === focused);
  place.current = index < 0 ? clamp(place.current, 0, Math.max(0, all.length - 1)) : index;
  const current = all[place.current];

  const buttonOf = (key: string): HTMLElement | null | undefined =>
    scroller.current?.querySelector(`[data-key="${CSS.escape(key)}"] > button`);
  const found = sought && layout?.placed.has(sought) ? sought : undefined;
  useEffect(() => {
    if (found) buttonOf(found)?.scrollIntoView({ block: 'nearest' });
  }, [found]);

  const followArrows = (event: KeyboardEvent): void => {
    const next = current && !event.altKey && reachedBy(event.key, current, all);
    if (!next) return;
    event.preventDefault();
    buttonOf(next.key)?.focus();
  };
  const spot = (thing: Thing): JSX.Element | undefined => {
    const placed = layout?.placed.get(thing.key);
    const isCurrent = placed === current;
    return placed && <Spot key={thing.key} {...{ placed, thing, isCurrent, handlers }} />;
  };

  return (
    <section class="card-table" aria-label={t('The table')} data-plain={isPlain || undefined}>
      {!isPlain && <Stage client={CARD_SCENE} feed={feed} onUnavailable={() => setPlain(true)} />}
      <div
        class="card-table-things"
        ref={scroller}
        style={{ '--unit': `${layout?.scale ?? 1}px`, '--height': layout?.height }}
        onScroll={({ currentTarget }) => (scrolled.value = currentTarget.scrollTop)}
        onKeyDown={followArrows}
        onFocusIn={({ target }) => {
          if (target instanceof Element) setFocused(target.closest('li')?.dataset.key);
        }}
      >
        <div>
          {lists.map(({ key, title, things }) => (
            <ul key={key} class="plain" aria-label={title}>
              {things.map(spot)}
            </ul>
          ))}
        </div>
      </div>
      {layout && size && <MoreBelow last={layout.height * layout.scale - size.height} />}
      <p class="card-table-keys">{t('The arrow keys move around the table.')}</p>
      {children}
    </section>
  );
}
