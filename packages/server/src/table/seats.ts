import {
  type BotLevel,
  GM,
  inLanguage,
  msg,
  type SeatId,
  t,
  translate,
} from '@tiny-tables/rules/engine/index';
import type { TableData } from './table-data.js';
import { languageAt, type Person, type Seat, type TableRecord } from './record.js';

export type Holder = Pick<Seat, 'person' | 'bot' | 'name'>;

export const FREE: Holder = { person: null, bot: null, name: '' };

const BOT_NAMES = [
  msg('Moss (bot)'),
  msg('Flint (bot)'),
  msg('Wren (bot)'),
  msg('Juniper (bot)'),
  msg('Cinder (bot)'),
  msg('Thistle (bot)'),
  msg('Pike (bot)'),
  msg('Sorrel (bot)'),
];

export function blankSeat(id: SeatId): Seat {
  return { id, ...FREE, formers: [] };
}

export function heldBy(person: Person): Holder {
  return { person: person.id, bot: null, name: person.name };
}

export function botNames(record: TableRecord): string[] {
  return record.seats.filter(({ bot }) => bot).map(({ name }) => name);
}

export function heldByBot(table: TableData, seat: SeatId, level: BotLevel): Holder {
  const others = table.record.seats.filter(({ id }) => id !== seat).map(({ name }) => name);
  const name = inLanguage(languageAt(table.record), () => {
    const unused = BOT_NAMES.map((each) => translate(each)).find((each) => !others.includes(each));
    return seat === GM ? t('The automatic GM') : (unused ?? t('Bot'));
  });
  return { person: null, bot: level, name: table.people.distinctName(name, others) };
}

/** The seats with each bot named afresh, in the table's language. */
export function withBotsRenamed(table: TableData): readonly Seat[] {
  return table.record.seats.reduce((seats, { id, bot }) => {
    const record = { ...table.record, seats };
    return bot ? withHolder(seats, id, heldByBot({ ...table, record }, id, bot)) : seats;
  }, table.record.seats);
}

export function withHolder(seats: readonly Seat[], id: SeatId, holder: Holder): Seat[] {
  const { person, bot, name } = holder;
  return seats.map((seat) => (seat.id === id ? { ...seat, person, bot, name } : seat));
}
