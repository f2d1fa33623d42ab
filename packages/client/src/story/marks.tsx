// What a game that takes days needs between its lines: when they were said, and which are new.
import './marks.css';
import { t } from '@tiny-tables/rules/engine/messages';
import type { LogEntry } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { dateText } from '../ui/times.js';

/** A row that goes after all that move `after` told, if anything follows. */
export interface Mark {
  readonly after: number;
  readonly row: JSX.Element;
}

const LONG_BREAK_MS = 60 * 60_000;

const WHEN = {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: '2-digit',
} as const;

function Time({ at }: { readonly at: number }): JSX.Element {
  return <time dateTime={new Date(at).toISOString()}>{dateText(at, WHEN)}</time>;
}

/** The story opens at this row, and goes back to its end at the next move unless the reader has scrolled. */
function LastLooked({ at, upTo }: { at: number | undefined; upTo: number }): JSX.Element {
  const element = useRef<HTMLParagraphElement>(null);
  const arrivedAt = useRef(upTo);
  const movedOn = upTo > arrivedAt.current;
  useEffect(() => {
    const row = element.current;
    const story = row?.closest('.scrollback');
    if (movedOn || !row || !story) return undefined;
    // On a phone the story may be behind its tab, where it has no size to scroll by.
    const resizes = new ResizeObserver(() => {
      story.scrollTop += row.getBoundingClientRect().top - story.getBoundingClientRect().top;
    });
    resizes.observe(story);
    const untouched = new AbortController();
    const { signal } = untouched;
    signal.onabort = () => resizes.disconnect();
    for (const type of ['wheel', 'pointerdown', 'keydown']) {
      story.addEventListener(type, () => untouched.abort(), { signal, passive: true });
    }
    return () => {
      if (!signal.aborted) story.scrollTop = 0;
      untouched.abort();
    };
  }, [movedOn]);
  return (
    <p class="story-mark unseen" ref={element}>
      <strong>{t('Since you last looked')}</strong> {at !== undefined && <Time at={at} />}
    </p>
  );
}

interface Reading {
  readonly log: readonly LogEntry[];
  readonly timeOf: (n: number) => number | undefined;
  readonly lastLooked: number | undefined;
  readonly upTo: number;
}

/** A time is shown after a long break, and at the top of a story that began long ago. */
export function marksOf({ log, timeOf, lastLooked, upTo }: Reading): Mark[] {
  return log.flatMap(({ n }, index): Mark[] => {
    const at = timeOf(n);
    const other = index === 0 ? Date.now() : timeOf(n - 1);
    const timed = at !== undefined && Math.abs(at - (other ?? at)) >= LONG_BREAK_MS;
    const after = n - 1;
    if (after === lastLooked) {
      return [
        { after, row: <LastLooked key={`mark ${n}`} at={timed ? at : undefined} upTo={upTo} /> },
      ];
    }
    if (!timed) return [];
    const row = (
      <p key={`mark ${n}`} class="story-mark">
        <Time at={at} />
      </p>
    );
    return [{ after, row }];
  });
}
