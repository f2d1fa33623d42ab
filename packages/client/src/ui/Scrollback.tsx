import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Action } from './Action.js';

interface ScrollbackProps {
  readonly label: string;
  readonly children: ComponentChildren;
  /** Given while there is an older page to load. */
  readonly loadOlder?: () => Promise<void>;
}

/** Within this many pixels of the end, a reader is following along. */
const NEAR = 32;

/**
 * A log that keeps its newest line in sight, unless the reader has scrolled back. It is not live:
 * paging would read it all out, and it holds secrets.
 */
export function Scrollback({ label, children, loadOlder }: ScrollbackProps): JSX.Element {
  const viewport = useRef<HTMLDivElement>(null);
  const following = useRef(true);

  useLayoutEffect(() => {
    const element = viewport.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() => {
      if (following.current) element.scrollTop = element.scrollHeight;
    });
    for (const each of [element, ...element.children]) observer.observe(each);
    return () => observer.disconnect();
  }, []);

  const page = async (): Promise<void> => {
    const element = viewport.current;
    if (!element) return;
    const fromEnd = element.scrollHeight - element.scrollTop;
    await loadOlder?.();
    requestAnimationFrame(() => (element.scrollTop = element.scrollHeight - fromEnd));
  };

  const top = useRef(0);
  const scrolled = ({ scrollTop, scrollHeight, clientHeight }: HTMLElement): void => {
    // Only scrolling back counts as leaving: the log may have grown since the page itself scrolled.
    if (scrollHeight - scrollTop - clientHeight < NEAR) following.current = true;
    else if (scrollTop < top.current) following.current = false;
    top.current = scrollTop;
  };

  return (
    <div
      ref={viewport}
      class="scrollback"
      role="log"
      aria-live="off"
      aria-label={label}
      tabIndex={0}
      onScroll={({ currentTarget }) => scrolled(currentTarget)}
    >
      <div class="scrollback-lines">
        {loadOlder && (
          <Action look="quiet small" run={page}>
            Show earlier
          </Action>
        )}
        {children}
      </div>
    </div>
  );
}
