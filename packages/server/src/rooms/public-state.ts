import { hashSeed } from '@tiny-tables/rules';
import type { Proposal } from '@tiny-tables/sdk/protocol/messages';
import { SeatState, type TableState } from '@tiny-tables/sdk/protocol/state';
import { spectatorCount } from '../table/admission.js';
import type { Autoplay } from '../table/autoplay.js';
import type { LiveTable } from '../table/live-table.js';
import type { Ballot } from '../table/record.js';

function proposalOf({ id, seat, person, name, waiting }: Ballot): Proposal {
  return { id, seat, person, name, waiting };
}

/** Copies what everyone may know into the room's state. Colyseus sends only what differs. */
export function syncState(state: TableState, table: LiveTable, autoplay: Autoplay): void {
  const { record, people, game } = table;
  const sealed = game.sealed?.(record.options) ?? '';
  const proved = record.fingerprint !== null && !sealed;
  state.assign(record.settings);
  state.assign({
    game: record.game,
    options: JSON.stringify(record.options),
    host: record.host.id,
    hostName: record.host.name,
    hostGone: table.hostGone,
    watching: spectatorCount(table),
    xCard: record.xCard,
    proposal: JSON.stringify(record.ballot && proposalOf(record.ballot)),
    seedHash: state.seedHash ?? hashSeed(record.seed),
    nonces: record.header?.nonces.join() ?? '',
    seed: proved ? record.seed : '',
    fingerprint: proved ? record.fingerprint : '',
    sealed,
  });

  while (state.seats.length > record.seats.length) state.seats.pop();
  record.seats.forEach(({ id, person, bot, name }, index) => {
    const seat = state.seats[index] ?? new SeatState();
    seat.assign({
      id,
      person: person ?? '',
      name,
      bot: bot ?? '',
      connected: bot !== null || people.isConnected(person),
      deadline: autoplay.deadline(id),
    });
    if (index === state.seats.length) state.seats.push(seat);
  });
}
