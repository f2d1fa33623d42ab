import {
  byteLength,
  cleanText,
  makeRoll,
  parseRoll,
  type Random,
  Refusal,
  requireCleanText,
  requireMayRollSecretly,
  rollText,
  t,
} from '@tiny-tables/rules/engine/index';
import type { CommandOf } from '@tiny-tables/sdk/protocol/commands';
import type { Reaction } from '@tiny-tables/sdk/protocol/constants';
import type { TalkLine } from '@tiny-tables/sdk/protocol/messages';
import type { Change } from '../table/change.js';
import {
  LINE_OVERHEAD,
  requireRoomForAudienceText,
  requireRoomForText,
} from '../table/capacity.js';
import type { TableData } from '../table/table-data.js';
import { speaker } from '../table/people.js';
import { requireInsider, requireSeat, requireVoice } from '../table/permissions.js';
import { isInsider, type Person } from '../table/record.js';
import { calledBy, type Summons } from '../table/summons.js';

/** Stores a line, from the seats' budget of text or from the audience's. */
function speak(
  table: TableData,
  person: Person,
  words: Pick<TalkLine, 'text' | 'to' | 'reaction' | 'roll'>,
): Change {
  requireVoice(person);
  const insider = isInsider(table.record, person);
  const channel = words.to ? 'whisper' : insider ? 'table' : 'audience';
  const said = { channel, from: speaker(person), ...words } as const;
  if (insider) {
    requireRoomForText(table);
    return { said };
  }
  requireRoomForAudienceText(table, person);
  const bytes = byteLength(words.text) + LINE_OVERHEAD;
  return {
    said,
    record: { audienceBytes: (table.record.audienceBytes ?? 0) + bytes },
    people: [{ ...person, audienceBytes: (person.audienceBytes ?? 0) + bytes }],
  };
}

function calling(change: Change, calls: readonly string[], kind: Summons['kind']): Change {
  if (!change.said || calls.length === 0) return change;
  const summonses = calls.map((person) => ({ kind, person }));
  return { ...change, said: { ...change.said, calls }, summonses };
}

export function say(table: TableData, person: Person, command: CommandOf<'say'>): Change {
  const text = requireCleanText(command.text, 'line');
  const called = calledBy(table, person, text);
  if (command.to === undefined) return calling(speak(table, person, { text }), called, 'mention');
  // Otherwise any stranger with the watch code could reach a player unseen.
  if (!isInsider(table.record, person) && command.to !== table.record.host.id) {
    throw new Refusal('not-seated', t('Spectators can whisper only to the host.'));
  }
  const to = speaker(table.people.recipient(command.to));
  const listener = called.filter((id) => id === to.id);
  return calling(speak(table, person, { text, to }), listener, 'whisper');
}

/**
 * Before the start there is no journal, and whoever saw the seed's dice could choose a nonce to suit
 * them. So this roll is the server's own, outside the proof, and is told in the chat.
 */
export function rollInLobby(
  table: TableData,
  person: Person,
  { notation, secret }: CommandOf<'roll'>,
  random: Random,
): Change {
  if (secret) requireMayRollSecretly(requireSeat(table, person).id);
  else requireInsider(table, person);
  const made = makeRoll(parseRoll(cleanText(notation, 'line')), random);
  const roll = { ...made, ...(secret && { secret }) };
  const text = rollText(person.name, roll);
  return speak(table, person, { text, roll, ...(secret && { to: speaker(person) }) });
}

export function react(table: TableData, person: Person, reaction: Reaction): Change {
  return speak(table, person, { text: reaction, reaction: true });
}

/** Neither raising nor lowering names anyone, and being muted stops neither. */
export function xCard(table: TableData, person: Person, raised: boolean): Change {
  const { host, seats } = table.record;
  const nobodyElseCan = !raised && host.id === person.id && seats.every((seat) => !seat.person);
  if (!nobodyElseCan) requireSeat(table, person);
  // This is remembered too, or a resend could undo what someone else has done since.
  if (raised === table.record.xCard) return { anonymous: true };
  const note = { id: raised ? 'x-card-raised' : 'x-card-lowered' } as const;
  return { record: { xCard: raised }, notes: [note], anonymous: true };
}

export function mayRead(line: TalkLine, person: string): boolean {
  return line.channel !== 'whisper' || line.from?.id === person || line.to?.id === person;
}
