// Calling someone to the table: by `@name` in the story, or by a nudge.
import { isLineEvent, Refusal, t, unsealed } from '@tiny-tables/rules/engine/index';
import type { CommandOf } from '@tiny-tables/sdk/protocol/commands';
import type { Change } from '../table/change.js';
import type { Note } from '../table/notes.js';
import { nextNudgeAt, nudgedAt } from '../table/nudges.js';
import { requirePlaying, requireRunning, requireVoice } from '../table/permissions.js';
import { isInsider, type Person, sendsNotices } from '../table/record.js';
import { calledBy } from '../table/summons.js';
import type { TableData } from '../table/table-data.js';

/** A change that also calls those whom its lines of the story name. */
export function withMentions(table: TableData, person: Person, change: Change): Change {
  if (!change.step || !sendsNotices(table.record)) return change;
  const called = unsealed(change.step.entry).flatMap(({ to, event }) =>
    to === 'all' && isLineEvent(event) ? calledBy(table, person, event.text) : [],
  );
  return { ...change, summonses: called.map((id) => ({ kind: 'mention', person: id })) };
}

/** The rate is the nudged seat's, so a crowd can do no more than one person. */
export function nudge(
  table: TableData,
  person: Person,
  { seat: only }: CommandOf<'nudge'>,
  now: number,
): Change {
  const { record } = table;
  const { awaited } = requirePlaying(table);
  requireRunning(table, 'nudge');
  requireVoice(person);
  const waitedFor = record.seats.filter(
    (seat) => awaited.includes(seat.id) && seat.person && seat.person !== person.id,
  );
  const meant = waitedFor.filter(({ id }) => id === (only ?? id));
  if (meant.length === 0) {
    const message = only
      ? t('Only another person whom the table is waiting for can be nudged.')
      : t('The table is not waiting for anyone else, so there is nobody to nudge.');
    throw new Refusal('not-awaited', message);
  }
  const seats = meant.filter((seat) => nextNudgeAt(table, seat) <= now);
  if (seats.length === 0) {
    const soonest = Math.min(...meant.map((seat) => nextNudgeAt(table, seat)));
    const minutes = Math.ceil((soonest - now) / 60_000);
    throw new Refusal(
      'too-soon',
      t(
        'They have been nudged already. Give them another {minutes, plural, one {# minute} other {# minutes}}.',
        { minutes },
      ),
    );
  }
  const calls = seats.flatMap((seat) => seat.person ?? []);
  const others = seats.map(({ name }) => name);
  // A stranger's name can be a message, and players may have shut the audience out.
  const note: Note = isInsider(record, person)
    ? { id: 'nudged', name: person.name, others }
    : { id: 'nudged-by-spectator', others };
  const nudged = Object.fromEntries(seats.map((seat) => [seat.id, nudgedAt(table, seat, now)]));
  return {
    record: { nudged: { ...record.nudged, ...nudged } },
    said: { channel: 'note', text: '', note, calls },
    summonses: calls.map((id) => ({ kind: 'nudge', person: id })),
  };
}
