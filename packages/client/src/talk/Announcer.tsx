import { signal } from '@preact/signals';
import { t, translate } from '@tiny-tables/rules/engine/messages';
import type { Table, TalkLine } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { audienceShown } from '../browser/preferences.js';
import type { SessionProps } from '../connection/session.js';
import { isMyMove } from '../connection/turn.js';
import { useCallAlerts } from './call-alerts.js';
import { faceOf } from './Reactions.js';

/** Enough for the longest move; older lines have been spoken, and are in the story. */
const KEPT = 30;

const announcements = signal<readonly { id: number; text: string }[]>([]);

export function announce(text: string): void {
  const before = announcements.peek();
  announcements.value = [...before.slice(-KEPT), { id: (before.at(-1)?.id ?? 0) + 1, text }];
}

/** Tells each move once its dice have landed, then whose move it is. Secrets are never told. */
export function useNarration(table: Table, shown: number): void {
  const told = useRef(table.log.length === 1 ? -1 : shown);
  const arrived = Math.min(shown, table.log.at(-1)?.n ?? -1);
  useEffect(() => {
    for (const entry of table.log.filter(({ n }) => n > told.current && n <= arrived)) {
      for (const { text, speaker, as, only } of entry.told) {
        const voice = as
          ? t('{name}, as {character}', { name: speaker ?? '', character: as })
          : speaker;
        if (text && !only) announce(voice ? t('{name}: {text}', { name: voice, text }) : text);
      }
      told.current = entry.n;
    }
  }, [arrived]);

  const due = isMyMove(table) ? table.prompts.find(({ optional }) => !optional) : undefined;
  const called = useRef<string>(undefined);
  const caughtUp = arrived === table.version;
  useEffect(() => {
    if (!caughtUp) return;
    if (due && due.id !== called.current) announce(t('Your move: {move}', { move: due.title }));
    called.current = due?.id;
  }, [due?.id, caughtUp]);
}

function spoken(line: TalkLine): string | undefined {
  const { channel, from, text, reaction, roll } = line;
  if (!from || roll) return text;
  const { name } = from;
  if (channel === 'whisper') return t('{name} has whispered to you.', { name });
  if (channel === 'audience' && (reaction || !audienceShown.peek())) return undefined;
  const face = faceOf(line);
  return face
    ? t('{name} reacts: {reaction}', { name, reaction: translate(face.label) })
    : t('{name} says: {text}', { name, text });
}

/** The one live region for all that happens, so that a screen reader hears it in order. */
export function Announcer({ session: { table, about } }: SessionProps): JSX.Element {
  useCallAlerts(table, table.info.settings.title ?? about.title);
  useEffect(() => {
    const stop = table.on('talk', (line) => {
      const text =
        line.from?.id === table.me.id && (!line.roll || line.roll.secret)
          ? undefined
          : spoken(line);
      if (text) announce(text);
    });
    return () => {
      stop();
      announcements.value = [];
    };
  }, [table]);
  return (
    <aside class="announcer visually-hidden" aria-label={t('Announcements')} aria-live="polite">
      {announcements.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </aside>
  );
}
