import { ENGLISH, hashSeed, inLanguage, translate } from '@tiny-tables/rules/engine/index';
import type { TableKit } from '@tiny-tables/sdk/protocol/material-routes';
import type { Proposal } from '@tiny-tables/sdk/protocol/messages';
import { type Retold, SeatState, type TableState } from '@tiny-tables/sdk/protocol/state';
import { newPlayerSeat } from '../commands/late-seats.js';
import { nextNudgeAt } from '../table/nudges.js';
import { type Ballot, type Deadline, languageAt, type StoredKit } from '../table/record.js';
import { isHere, spectatorCount, type TableData } from '../table/table-data.js';
import type { ServerContext } from './context.js';

function proposalOf({ people }: TableData, { id, seat, person, name, waiting }: Ballot): Proposal {
  const waitingNames = waiting.map((each) => people.get(each).name);
  return { id, seat, person, name, waiting, waitingNames };
}

function publicKit({ file, ...summary }: StoredKit): TableKit {
  return { key: file, ...summary };
}

/** Copies what everyone may know into the room's state. Colyseus sends only what differs. */
export function syncState(
  { settings, languages }: ServerContext,
  state: TableState,
  table: TableData,
  deadlines: readonly Deadline[],
  tellFault: (() => string) | undefined,
): void {
  const { record, game } = table;
  const tell = (): Retold[string] => ({
    sealed: translate(game.sealed?.(record.options) ?? ''),
    fault: tellFault?.() ?? '',
  });
  const { sealed, fault } = inLanguage(ENGLISH, tell);
  const others = sealed || fault ? [...languages.byTag.keys()] : [];
  const retold: Retold = Object.fromEntries(others.map((tag) => [tag, inLanguage(tag, tell)]));
  const proved = record.fingerprint !== null && !sealed;
  state.assign(record.settings);
  state.assign({
    title: record.settings.title ?? '',
    game: record.game,
    options: JSON.stringify(record.options),
    host: record.host.id,
    hostName: record.host.name,
    hostGone: table.hostGone,
    watching: spectatorCount(table),
    xCard: record.xCard,
    proposal: JSON.stringify(record.ballot && proposalOf(table, record.ballot)),
    seedHash: state.seedHash ?? hashSeed(record.seed),
    nonces: record.header?.nonces.join() ?? '',
    seed: proved ? record.seed : '',
    fingerprint: proved ? record.fingerprint : '',
    sealed,
    fault,
    adventure: record.adventure?.title ?? '',
    adventureId: record.adventure?.id ?? '',
    pictures: settings.PICTURES,
    language: languageAt(record),
    retold: JSON.stringify(retold),
    kit: JSON.stringify(record.kit ? publicKit(record.kit) : null),
    newSeat: newPlayerSeat(table) ?? '',
  });

  while (state.seats.length > record.seats.length) state.seats.pop();
  record.seats.forEach((held, index) => {
    const { id, person, bot, name } = held;
    const seat = state.seats[index] ?? new SeatState();
    seat.assign({
      id,
      person: person ?? '',
      name,
      bot: bot ?? '',
      connected: bot !== null || isHere(table, person),
      deadline: deadlines.find((each) => each.seat === id && each.cause === 'timer')?.at ?? 0,
      nudgeAt: nextNudgeAt(table, held),
    });
    if (index === state.seats.length) state.seats.push(seat);
  });
}
