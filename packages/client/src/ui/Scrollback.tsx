import type { ComponentChildren, JSX } from 'preact';
import { Action } from './Action.js';

interface ScrollbackProps {
  readonly label: string;
  readonly children: ComponentChildren;
  /** Given while there is an older page to load. */
  readonly loadOlder?: () => Promise<void>;
}

/**
 * A log that keeps its newest line in sight, unless the reader has scrolled back. It is not live:
 * paging would read it all out, and it holds secrets. `Announcer` speaks what is new.
 */
export function Scrollback({ label, children, loadOlder }: ScrollbackProps): JSX.Element {
  return (
    <div class="scrollback" role="log" aria-live="off" aria-label={label} tabIndex={0}>
      <div class="scrollback-lines">
        {loadOlder && (
          <Action look="quiet small" run={loadOlder}>
            Show earlier
          </Action>
        )}
        {children}
      </div>
    </div>
  );
}
