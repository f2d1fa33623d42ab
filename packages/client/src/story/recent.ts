import type { LogEntry } from '@tiny-tables/sdk';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';

/** Every move redraws the story, so one that has grown past `most` is cut back to `kept`. */
const MOVES = { most: 300, kept: 200 };

interface Reading {
  readonly fetchOlder?: () => Promise<void>;
  /** Someone who comes back is shown all that came after this move. */
  readonly lastLooked?: number;
}

interface Recent {
  readonly log: readonly LogEntry[];
  /** Given while there are earlier moves, here or at the server. */
  readonly loadOlder: (() => Promise<void>) | undefined;
  /** Nothing is cut while the reader has scrolled back. */
  readonly onFollow: (following: boolean) => void;
}

/** The end of a log that goes on growing, as much as is worth drawing. */
export function useRecent(
  whole: readonly LogEntry[],
  upTo: number,
  { fetchOlder, lastLooked }: Reading = {},
): Recent {
  const oldest = whole[0]?.n ?? upTo;
  const cut = (from: number): number =>
    upTo - Math.max(from, oldest) > MOVES.most ? upTo - MOVES.kept : from;
  const [from, setFrom] = useState(() => cut(0));
  const following = useRef(true);
  useEffect(() => {
    if (following.current) setFrom(cut);
  }, [upTo]);
  useEffect(() => setFrom((now) => Math.min(now, lastLooked ?? now)), [lastLooked]);
  const showEarlier = async (): Promise<void> => {
    setFrom(from - MOVES.kept > oldest ? from - MOVES.kept : 0);
    if (from <= oldest) await fetchOlder?.();
  };
  return {
    log: useMemo(() => whole.filter(({ n }) => n >= from), [whole, from]),
    loadOlder: from > oldest || fetchOlder ? showEarlier : undefined,
    onFollow: (now) => (following.current = now),
  };
}
