// What notices say. They hold names, a title and the result: nothing that anyone wrote in the game.
import { language, list, sentences, t, translate } from '@tiny-tables/rules/engine/index';
import { nameAt } from '../table/holdups.js';
import type { Notice, Result } from '../table/notices.js';
import type { TableRecord } from '../table/record.js';

const UNITS = [
  ['day', 86_400],
  ['hour', 3_600],
  ['minute', 60],
] as const;

/** "6 hours", "45 seconds". */
export function timeLeft(ms: number): string {
  const seconds = Math.max(1, Math.round(ms / 1000));
  const [unit, size] = UNITS.find(([, each]) => seconds >= 1.5 * each) ?? ['second', 1];
  return Math.round(seconds / size).toLocaleString(language(), {
    style: 'unit',
    unit,
    unitDisplay: 'long',
  });
}

/** A character may carry any number of accents, and every service limits a message's size. */
function clip(text: string, most: number): string {
  const points = [...text];
  return points.length > most ? `${points.slice(0, most).join('')}…` : text;
}

export function headingOf({ settings, kit }: TableRecord, english: string): string {
  const game = kit?.title ? clip(kit.title, 120) : translate(english);
  return settings.title ? t('{title} ({game})', { title: clip(settings.title, 120), game }) : game;
}

const MOST_PRESSING_FIRST: readonly Notice['kind'][] = [
  'result',
  'x-card',
  'pause',
  'fault',
  'reminder',
  'nudge',
  'turn',
  'seat-request',
  'lobby',
  'whisper',
  'mention',
  'rematch',
];

/** Whether one notice to a person says all that another does. */
function covers(one: Notice, other: Notice): boolean {
  if (one === other || one.person !== other.person) return false;
  return (
    other.kind === 'rematch' || (['reminder', 'nudge'].includes(one.kind) && other.kind === 'turn')
  );
}

/** The most pressing first, without what another covers or the reminders that have come too late. */
export function coalesce(notices: readonly Notice[], now: number): Notice[] {
  const rank = ({ kind }: Notice): number => MOST_PRESSING_FIRST.indexOf(kind);
  const current = notices.filter((notice) => notice.kind !== 'reminder' || notice.deadline > now);
  return current
    .filter((notice) => !current.some((other) => covers(other, notice)))
    .sort((one, other) => rank(one) - rank(other));
}

function resultText({ abandoned, winners, text }: Result): string | undefined {
  if (abandoned) return t('It was abandoned.');
  if (!winners) return text && clip(text, 400);
  if (winners.length === 0) return t('Nobody won.');
  return clip(t('{names} won.', { names: list(winners), count: winners.length }), 400);
}

/** For the person's own device. */
export function pushText(notice: Notice, now: number): string {
  switch (notice.kind) {
    case 'turn':
      return t('It is your turn.');
    case 'nudge':
      return t('A nudge: the table is still waiting for you.');
    case 'mention':
    case 'whisper':
      return t('Someone at the table has mentioned you.');
    case 'reminder':
      return t('Your time is nearly up: about {time} left.', {
        time: timeLeft(notice.deadline - now),
      });
    case 'rematch':
      return t('A rematch is open, and your place is kept.');
    case 'x-card':
      return t('The X-card is raised, and the game waits until someone resumes it.');
    case 'pause':
      return t('The game is paused until you resume it.');
    case 'fault':
      return t('A bot cannot make its move, so the game is stuck.');
    case 'seat-request':
      return t('Someone has asked for a seat, and needs your answer.');
    case 'lobby':
      return t('The others are waiting for you to start the game.');
    case 'result':
      return resultText(notice) ?? t('The game is over.');
  }
}

function channelSentence(notice: Notice, people: readonly string[], now: number): string {
  const [names, count] = [list(people), people.length];
  switch (notice.kind) {
    case 'turn':
      return t('Your turn, {names}.', { names, count });
    case 'nudge':
      return t('A nudge: the table is still waiting for {names}.', { names });
    case 'mention':
    case 'whisper':
      return t('Someone at the table has mentioned {names}.', { names });
    case 'reminder':
      return t('Time is nearly up for {names}: about {time} left.', {
        names,
        time: timeLeft(notice.deadline - now),
      });
    case 'rematch':
      return t('The next game is open.');
    case 'x-card':
      return t('The X-card is raised, and the game waits until someone resumes it.');
    case 'pause':
      return t('The game is paused until {names} resumes it.', { names });
    case 'fault':
      return t('A bot cannot make its move, so the game is stuck. Please take a look, {names}.', {
        names,
      });
    case 'seat-request':
      return t('A request for a seat needs an answer from {names}.', { names });
    case 'lobby':
      return t('Waiting for {names} to start the game.', { names });
    case 'result':
      return sentences([t('The game is over.'), resultText(notice)]);
  }
}

/** For the whole group's channel. People who are called for the same thing share a sentence. */
export function channelText(notices: readonly Notice[], record: TableRecord, now: number): string {
  const said = notices.toReversed().map((notice) => {
    const sharing =
      notice.kind === 'reminder' ? [notice] : notices.filter(({ kind }) => kind === notice.kind);
    const names = sharing.map(({ person }) => clip(nameAt(record, person), 64));
    return channelSentence(notice, names.sort(), now);
  });
  return sentences([...new Set(said)]);
}
