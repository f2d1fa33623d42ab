import type { JSX } from 'preact';

/** Our own line drawings, in a 24 × 24 box. */
const LINES = {
  back: 'm14.5 6-6 6 6 6',
  bot: 'M12 8V5m0-2v2M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3ZM9 13v1.5M15 13v1.5',
  book: 'M12 6c-2-1.5-5-2-9-1.5v14c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5v-14C17 4 14 4.5 12 6Zm0 0v14',
  bulb: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8Zm1 4h4',
  chat: 'M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-7l-5 4v-4a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3Z',
  check: 'm5 12.5 4.5 4.5L19 7',
  chevron: 'm6 9.5 6 6 6-6',
  clock: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Zm0 4.5V12l3 2',
  close: 'M6 6l12 12M18 6 6 18',
  copy: 'M11 9h7a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2ZM5 15a2 2 0 0 1-1-2V6a2 2 0 0 1 2-2h7a2 2 0 0 1 2 1',
  die: 'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3Zm1.5 4.5h.1M12 12h.1m3.4 3.5h.1',
  eye: 'M2 12c2.5-4.5 6-7 10-7s7.5 2.5 10 7c-2.5 4.5-6 7-10 7s-7.5-2.5-10-7Zm10-3a3 3 0 1 0 0 6 3 3 0 0 0 0-6Z',
  first: 'm17.5 6-6 6 6 6M7 6v12',
  forward: 'm9.5 6 6 6-6 6',
  globe: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Zm0 0c-5 5-5 13 0 18 5-5 5-13 0-18ZM3 12h18',
  help: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18ZM9.3 9.5c.2-3.3 5.4-3.2 5.4 0 0 2-2.7 2-2.7 4.2M12 17h.1',
  last: 'm6.5 6 6 6-6 6M17 6v12',
  list: 'M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1',
  lock: 'M7 11h10a2 2 0 0 1 2 2v5a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-5a2 2 0 0 1 2-2Zm1 0V8a4 4 0 0 1 8 0v3',
  mask: 'M4.5 4.5c5 1.5 10 1.5 15 0V12c0 5-4 8.5-7.5 8.5S4.5 17 4.5 12Zm3.5 6h2m4 0h2M9 15c1.5 1.8 4.5 1.8 6 0',
  menu: 'M4 7h16M4 12h16M4 17h16',
  minus: 'M5 12h14',
  more: 'M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0',
  pause: 'M9 5v14M15 5v14',
  people:
    'M9 4.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7ZM2.5 20c.5-7 12.5-7 13 0M16 4.8a3.5 3.5 0 0 1 0 6.4M18 15c2 .7 3.2 2.4 3.5 5',
  play: 'M8 5.5v13l10.5-6.5Z',
  plus: 'M12 5v14M5 12h14',
  quill: 'M4 20c3-6 6-9 10-12M7 16C6 9 11 4 20 4c0 8-5 13-13 12Z',
  save: 'M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 19.5h14',
  send: 'M12 19V5m-6 6 6-6 6 6',
  smile: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18ZM9 9.5v.5m6-.5v.5m-6.5 4.5c1.8 2.2 5.2 2.2 7 0',
  sparkle:
    'M10 5c.7 5 2 6.3 7 7-5 .7-6.3 2-7 7-.7-5-2-6.3-7-7 5-.7 6.3-2 7-7Zm8.5-2v4m-2-2h4M19 17v3m-1.5-1.5h3',
  xCard: 'M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2Zm2 6 6 6m0-6-6 6',
};

export type IconName = keyof typeof LINES;

export function Icon({ name }: { readonly name: IconName }): JSX.Element {
  return <Drawing lines={LINES[name]} />;
}

export function Drawing({ lines }: { readonly lines: string }): JSX.Element {
  return (
    <svg class="icon line-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={lines} />
    </svg>
  );
}

/** One of game-icons.net, given an `icon:` import. */
export function Glyph({ path }: { readonly path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
      <path d={path} fill="currentColor" />
    </svg>
  );
}
