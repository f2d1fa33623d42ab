import { t } from '@tiny-tables/rules/engine/messages';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Action } from './Action.js';
import { Icon } from './Icon.js';

interface ScrollbackProps {
  readonly label: string;
  readonly children: ComponentChildren;
  /** Given while there is an older page to load. */
  readonly loadOlder?: () => Promise<void>;
  /** Told whether the reader is at the end, whenever they scroll. */
  readonly onFollow?: (following: boolean) => void;
}

/** A reader who is within this many pixels of the end has not scrolled back. */
const NEAR = 48;
/** Enough of a log's last letters to tell a new line from an earlier page. */
const TAIL = 400;

/**
 * A log that keeps its newest line in sight, or offers it to a reader who has scrolled back.
 * It is not live: paging would read it all out, and it holds secrets. `Announcer` speaks what is new.
 */
export function Scrollback({ label, children, loadOlder, onFollow }: ScrollbackProps): JSX.Element {
  const log = useRef<HTMLDivElement>(null);
  const seen = useRef({ tail: '', following: true });
  const [hasNew, setHasNew] = useState(false);
  useLayoutEffect(() => {
    const tail = log.current?.lastElementChild?.textContent.slice(-TAIL) ?? '';
    if (tail.endsWith(seen.current.tail) && seen.current.tail) return;
    seen.current.tail = tail;
    if (seen.current.following) log.current?.scrollTo(0, 0);
    else setHasNew(true);
  }, [children]);
  const onScroll = (): void => {
    seen.current.following = (log.current?.scrollTop ?? 0) > -NEAR;
    if (seen.current.following) setHasNew(false);
    onFollow?.(seen.current.following);
  };
  const follow = (): void => {
    log.current?.focus();
    log.current?.scrollTo(0, 0);
    onScroll();
  };
  return (
    <div
      class="scrollback"
      role="log"
      aria-live="off"
      aria-label={label}
      tabIndex={0}
      ref={log}
      onScroll={onScroll}
    >
      {hasNew && (
        <button type="button" class="button primary new-lines" onClick={follow}>
          {t('New lines')} <Icon name="chevron" />
        </button>
      )}
      <div class="scrollback-lines">
        {loadOlder && (
          <Action look="quiet small" run={loadOlder}>
            {t('Show earlier')}
          </Action>
        )}
        {children}
      </div>
    </div>
  );
}
