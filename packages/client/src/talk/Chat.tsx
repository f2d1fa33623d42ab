import './talk.css';
import '../story/called.css';
import { language, t, translate } from '@tiny-tables/rules/engine/messages';
import type { Table, TalkLine } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { audienceShown } from '../browser/preferences.js';
import type { SessionProps } from '../connection/session.js';
import { Markup } from '../story/Markup.js';
import { rollAgainAt, RollLine } from '../story/RollLine.js';
import { Drawing } from '../ui/Icon.js';
import { Scrollback } from '../ui/Scrollback.js';
import { Composer, isInAudience } from './Composer.js';
import { faceOf } from './Reactions.js';
import { isCalledBy, unreadMark, useReadMark, useUnreadAmong } from './unread.js';

function chatOf(table: Table): TalkLine[] {
  const audience = audienceShown.value || isInAudience(table);
  return table.talk.filter(({ channel }) => {
    // Once there is a story, the table's notes are told there.
    if (channel === 'note') return table.status === 'lobby';
    return channel !== 'audience' || audience;
  });
}

/** The tab's mark for the lines that others have written since the chat was last in sight. */
export function useUnread(table: Table, inSight: boolean): string | false {
  const unread = useUnreadAmong(table, chatOf(table));
  return !inSight && unreadMark(unread, (line) => isCalledBy(table, line));
}

function chatLine(line: TalkLine, table: Table): JSX.Element {
  const { at, channel, from, to, text, roll } = line;
  if (roll) {
    return (
      <RollLine key={at} rolled={roll} rollAgain={rollAgainAt(table)}>
        {text} <small class="muted">{t('Lobby rolls are outside the proof.')}</small>
      </RollLine>
    );
  }
  const face = faceOf(line);
  return (
    <p
      key={at}
      class="chat-line"
      data-channel={channel}
      data-called={isCalledBy(table, line) || undefined}
    >
      {channel === 'audience' && <span class="badge">{t('Audience')}</span>}{' '}
      {from && <bdi class="speaker">{from.name}</bdi>}{' '}
      {to && (
        <em>
          {to.id === table.me.id
            ? t('whispers to you')
            : t('whispers to {name}', { name: to.name })}{' '}
        </em>
      )}
      {face ? (
        <em>
          {translate(face.does)} <Drawing lines={face.lines} />
        </em>
      ) : (
        <bdi class="said">{from ? <Markup text={text} /> : text}</bdi>
      )}
    </p>
  );
}

/** It fills a flex column. */
export function Chat({ session }: SessionProps): JSX.Element {
  const { table } = session;
  const lines = useMemo(
    () => chatOf(table).map((line) => chatLine(line, table)),
    [table.talk, audienceShown.value, isInAudience(table), table.seat, table.status, language()],
  );
  const loadOlder = table.hasOlder.talk ? () => table.loadOlder('talk') : undefined;
  const foot = useReadMark(table);
  return (
    <>
      <Scrollback label={t('Chat')} loadOlder={loadOlder}>
        {lines.length > 0 ? (
          lines
        ) : (
          <p class="hint">{t('Table talk goes here, apart from the story.')}</p>
        )}
      </Scrollback>
      <div ref={foot} />
      <Composer session={session} />
    </>
  );
}
