import './waiting.css';
import { t } from '@tiny-tables/rules/engine/messages';
import { list } from '@tiny-tables/rules/engine/words';
import type { Table } from '@tiny-tables/sdk';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Icon } from '../ui/Icon.js';
import type { SessionProps } from '../connection/session.js';
import { isHalted, isMyMove } from '../connection/turn.js';
import type { Revealed } from '../connection/held-results.js';
import { widthOf } from '../ui/text-width.js';

/** A long list of names would take its room from the choice. */
function few(names: readonly string[]): string {
  const short = names.length === 1 || widthOf(names.join('')) <= 36;
  return short
    ? list(names)
    : t('{name} and {count, plural, one {# other} other {# others}}', {
        name: names[0] ?? '',
        count: names.length - 1,
      });
}

function typingLine({ typing, names }: Table): string {
  const others = typing.map(names);
  if (others.length === 0) return '';
  return others.length === 1
    ? t('{name} is typing…', { name: list(others) })
    : t('{count} are typing…', { count: others.length });
}

function waitingLine(table: Table, { outcome, suspense, prompts }: Revealed): string {
  if (outcome) return table.me.rematch ? t('A rematch is open') : t('The game is over');
  if (isHalted(table)) return t('Paused');
  const mine = isMyMove(table, prompts);
  // Who is to move next can tell how the dice fell.
  if (suspense) return mine ? t('Your move') : t('Watch the table…');
  const others = table.info.seats
    .filter(({ id }) => id !== table.seat && table.waitingFor.includes(id))
    .map(({ name, person, connected }) =>
      person && !connected ? t('{name} (away)', { name }) : name,
    );
  if (mine) return t('Your move');
  if (others.length > 0) return t('Waiting for {names}', { names: few(others) });
  return table.waitingFor.length > 0 ? t('The bot is moving for you') : '';
}

function clock(seconds: number): string {
  if (seconds >= 2 * 86_400) return t('{days} days', { days: Math.round(seconds / 86_400) });
  if (seconds >= 3600) return t('{hours} h', { hours: Math.round(seconds / 3600) });
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function Countdown({ deadline }: { readonly deadline: number }): JSX.Element {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 1000);
    return () => clearInterval(timer);
  }, [deadline]);
  return (
    <span class="badge" role="timer">
      <Icon name="clock" />
      {clock(Math.max(0, Math.round((deadline - Date.now()) / 1000)))}
      <span class="visually-hidden">{t('left to move')}</span>
    </span>
  );
}

interface WaitingProps extends SessionProps {
  readonly revealed: Revealed;
  readonly children?: ComponentChildren;
}

/** Who the table is waiting for, for how much longer, and who is typing. */
export function Waiting({ session, revealed, children }: WaitingProps): JSX.Element {
  const { table } = session;
  const timed = table.info.seats.filter(({ deadline }) => deadline);
  const deadline = (timed.find(({ id }) => id === table.seat) ?? timed[0])?.deadline;
  return (
    <div class="waiting" data-mine={isMyMove(table, revealed.prompts) || undefined}>
      <p>{waitingLine(table, revealed)}</p>
      {deadline && <Countdown deadline={deadline} />}
      <p class="typing">{typingLine(table)}</p>
      {children}
    </div>
  );
}
