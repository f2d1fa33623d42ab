import { type Move, must, rollObjection, type SeatId, t } from '../../../engine/index.js';
import { type NamedValue, withAnyValues, withCounters } from '../../../kit/rolls.js';
import { isCounter } from '../face.js';
import { LIMITS } from '../limits.js';
import { newId, type Table } from '../placing.js';
import type { Counter } from '../state.js';
import { cardOf } from '../view.js';
import { type Action, isGone, isYes, type View } from './action.js';

/** Everyone has seen the labels of a sheet, so the proof has their words too, and they may be read. */
function countersOf(seen: View): Counter[] {
  const id = seen.open.sheets[seen.seat];
  return (id === undefined ? [] : (cardOf(seen, id)?.face?.fields ?? [])).filter(isCounter);
}

function named(counters: readonly Counter[]): NamedValue[] {
  return counters.map(({ label, value }) => ({ label: label.text, value }));
}

function diceIn({ open }: View, move: Move): { dice: string; name: string } | undefined {
  const id = move.number('roll');
  return id === 0
    ? { dice: move.text('dice'), name: '' }
    : open.rolls.find((each) => each.id === id);
}

export const roll: Action = {
  objection(seen, move) {
    const dice = diceIn(seen, move)?.dice;
    if (dice === undefined) return isGone();
    const counters = countersOf(seen);
    const notation = withCounters(dice, named(counters));
    const openly = withCounters(dice, named(counters.filter(({ secret }) => !secret)));
    if (openly !== notation && !isYes(move, 'secret')) {
      return t('That roll would give away a secret counter. Roll it in secret.');
    }
    const lacks = withCounters(notation, named(seen.open.sheet.filter(isCounter))) !== notation;
    return lacks
      ? t('That roll names a counter that is on no sheet of yours.')
      : rollObjection(notation);
  },
  decide(turn, move) {
    const { seat } = move;
    const seen = { seat, open: turn.open, own: turn.own(seat) };
    const { dice, name } = must(diceIn(seen, move), 'some dice');
    const secret = isYes(move, 'secret');
    const notation = withCounters(dice, named(countersOf(seen)));
    const rolled = turn.rollDice(seat, notation, { ...(name && { label: name }), secret });
    if (secret) turn.tell(seat, { type: 'secret-roll', roll: { id: newId(turn), rolled } });
  },
};

export const revealRoll: Action = {
  objection: ({ own }, move) =>
    own.rolls.some(({ id }) => id === move.number('roll')) ? undefined : isGone(),
  decide(turn, move) {
    const found = turn.own(move.seat).rolls.find(({ id }) => id === move.number('roll'));
    const { id, rolled } = must(found, 'that roll');
    turn.tell(move.seat, { type: 'secret-roll-cut', id });
    turn.showRoll(move.seat, rolled);
  },
};

export function keepRoll(turn: Table, seat: SeatId | null, name: string, dice: string): void {
  turn.emit({ type: 'roll-saved', seat, roll: { id: newId(turn), name, dice } });
}

export const saveRoll: Action = {
  objection(seen, move) {
    const { rolls, sheet } = seen.open;
    if (rolls.length >= LIMITS.rolls) {
      return t('The table holds at most {most} saved rolls.', { most: LIMITS.rolls });
    }
    const labels = [...sheet.filter(isCounter), ...countersOf(seen)].map(({ label }) => label.text);
    return rollObjection(withAnyValues(move.text('dice'), labels));
  },
  decide: (turn, move) => keepRoll(turn, move.seat, move.text('name'), move.text('dice')),
};

export function makeTable(
  turn: Table,
  seat: SeatId | null,
  name: string,
  entries: readonly string[],
): void {
  turn.emit({
    type: 'table-added',
    seat,
    table: { id: newId(turn), name, entries, last: null, rolled: 0 },
  });
}

export const addTable: Action = {
  objection({ open }, move) {
    if (open.tables.length >= LIMITS.tables) {
      return t('The table holds at most {most} random tables.', { most: LIMITS.tables });
    }
    if (move.texts('entries').every((entry) => entry.length <= LIMITS.line)) return undefined;
    return t('An entry can be at most {most} characters long.', { most: LIMITS.line });
  },
  decide: (turn, move) => makeTable(turn, move.seat, move.text('name'), move.texts('entries')),
};

export const rollTable: Action = {
  objection: ({ open }, move) =>
    open.tables.some(({ id }) => id === move.number('table')) ? undefined : isGone(),
  decide(turn, move) {
    const found = turn.open.tables.find(({ id }) => id === move.number('table'));
    const { id, name, entries } = must(found, 'that table');
    const place = turn.openly.roll(entries.length) - 1;
    const entry = must(entries[place], 'an entry');
    turn.emit({ type: 'table-rolled', seat: move.seat, table: id, name, place, entry });
  },
};
