import { Refusal, requireText } from '@tiny-tables/rules';
import type { CommandOf } from '@tiny-tables/sdk/protocol/commands';
import type { Reaction } from '@tiny-tables/sdk/protocol/constants';
import type { TalkLine } from '@tiny-tables/sdk/protocol/messages';
import type { Change } from './change.js';
import { requireRoomForText } from './limits.js';
import type { LiveTable } from './live-table.js';
import { speaker } from './people.js';
import { requireSeat, requireVoice } from './permissions.js';
import { isInsider, type Person } from './record.js';

function spoken(table: LiveTable, person: Person): Pick<TalkLine, 'channel' | 'from'> {
  requireVoice(person);
  requireRoomForText(table);
  return { channel: isInsider(table.record, person) ? 'table' : 'audience', from: speaker(person) };
}

export function say(table: LiveTable, person: Person, { text, to }: CommandOf<'say'>): Change {
  const line = { ...spoken(table, person), text: requireText(text, 'line') };
  if (to === undefined) return { said: line };
  // Otherwise any stranger with the watch code could reach a player unseen.
  if (line.channel === 'audience' && to !== table.record.host.id) {
    throw new Refusal('not-seated', 'Spectators can whisper only to the host.');
  }
  return { said: { ...line, channel: 'whisper', to: speaker(table.people.present(to)) } };
}

export function react(table: LiveTable, person: Person, reaction: Reaction): Change {
  return { said: { ...spoken(table, person), text: reaction, reaction: true } };
}

/** Neither raising nor lowering names anyone, and being muted stops neither. */
export function xCard(table: LiveTable, person: Person, raised: boolean): Change {
  const { host, seats } = table.record;
  const nobodyElseCan = !raised && host.id === person.id && seats.every((seat) => !seat.person);
  if (!nobodyElseCan) requireSeat(table, person);
  if (raised === table.record.xCard) return {};
  const note = raised ? 'The X-card was raised: the table pauses.' : 'The X-card was lowered.';
  return { record: { xCard: raised }, notes: [note], anonymous: true };
}

export function mayRead(line: TalkLine, person: string): boolean {
  return line.channel !== 'whisper' || line.from?.id === person || line.to?.id === person;
}
