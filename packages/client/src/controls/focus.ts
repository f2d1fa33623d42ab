import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Nothing is scrolled from under someone who is writing. */
export function isTyping(): boolean {
  return document.activeElement instanceof HTMLTextAreaElement;
}

/** When a form goes from under the focus, the focus stays here and does not fall to the page. */
export function useKeptFocus(): RefObject<HTMLElement | null> {
  const region = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = region.current;
    if (!element) return undefined;
    let focused: EventTarget | null = null;
    element.addEventListener('focusin', ({ target }) => (focused = target));
    const observer = new MutationObserver(() => {
      if (!(focused instanceof Node) || focused.isConnected) return;
      focused = null;
      if (document.activeElement === document.body) element.focus({ preventScroll: true });
    });
    observer.observe(element, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);
  return region;
}
