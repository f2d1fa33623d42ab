import { GM, type SeatId } from '../../engine/index.js';
import { dealByKit, fillFor, makeDeck } from './actions/decks.js';
import { keepRoll, makeTable } from './actions/rolls.js';
import { giveSheet } from './actions/sheets.js';
import { lay, type Place, showToNewGm, type Table } from './placing.js';
import { itemsOn } from './shelf.js';
import type { Card } from './state.js';
import { isWithinLimits, type StoredKit } from './stored-kit.js';
import { hasSecretFields } from './view.js';

/** A kit's secrets are the GM's. With no GM they are nobody's, until one comes or someone turns them over. */
function placeOf(
  { seenBy, face }: StoredKit['cards'][number],
  gm: boolean,
): Place & Pick<Card, 'forGm'> {
  if (seenBy === 'everyone' && !hasSecretFields(face)) return { owner: null, seenBy };
  if (gm) return { owner: GM, seenBy };
  return { owner: null, seenBy: seenBy === 'gm' ? 'nobody' : seenBy, forGm: true };
}

export function setUp(turn: Table, kit: StoredKit | undefined): void {
  if (!kit) return;
  if (!isWithinLimits(kit)) throw new Error('The kit is past its limits.');
  const { players, gm } = turn.open;
  turn.emit({ type: 'sheet-set', fields: kit.sheet });
  for (const seat of players) giveSheet(turn, seat);
  for (const card of kit.cards) lay(turn, card.face, placeOf(card, gm));
  for (const { name, cards, jokers, deal, fill = null } of kit.decks) {
    const deck = makeDeck(turn, null, { name, cards, jokers, deal, fill });
    // Or all would know that the few who started early hold the rare roles.
    fillFor(turn, deck, kit.players.min);
    const count = dealByKit(turn, deck, players);
    if (count > 0) turn.emit({ type: 'dealt', seat: null, deck: deck.id, name, count });
  }
  for (const { name, entries } of kit.tables) makeTable(turn, null, name, entries);
  for (const { name, dice } of kit.rolls) keepRoll(turn, null, name, dice);
}

/** A newcomer gets what the others got at the start. */
export function seated(turn: Table, seat: SeatId): void {
  turn.emit({ type: 'seated', seat });
  if (seat === GM) {
    for (const card of itemsOn(turn.open.cards)) showToNewGm(turn, card);
    return;
  }
  giveSheet(turn, seat);
  for (const deck of turn.open.decks) dealByKit(turn, deck, [seat]);
}
