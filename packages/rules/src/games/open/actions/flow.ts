import { type Move, must, pick, type SeatId } from '../../../engine/index.js';
import type { Table } from '../placing.js';
import type { OpenLayer } from '../state.js';
import { type Action, isGone, noPlayers, seatIn } from './action.js';
import { putDeckAway } from './decks.js';

function nextHolder(turn: Table, move: Move): SeatId | null {
  const { players, marker } = turn.open;
  switch (move.text('to')) {
    case 'next':
      return players[(players.findIndex((seat) => seat === marker) + 1) % players.length] ?? null;
    case 'random':
      return pick(turn, players);
    default:
      return seatIn(turn.open, move, 'to');
  }
}

export const passMarker: Action = {
  objection: (seen, move) =>
    ['next', 'random'].includes(move.text('to')) ? noPlayers(seen) : undefined,
  decide(turn, move) {
    const random = move.text('to') === 'random';
    turn.emit({ type: 'marker-passed', seat: move.seat, to: nextHolder(turn, move), random });
  },
};

export const scene: Action = {
  decide(turn, move) {
    const number = (turn.open.scene?.number ?? 0) + 1;
    turn.emit({ type: 'scene-started', seat: move.seat, number, title: move.text('title') });
  },
};

function thingIn(
  { decks, tables, rolls, question }: OpenLayer,
  move: Move,
): { id: number; name: string } | undefined {
  const answered = question?.answers ? [{ id: question.id, name: '' }] : [];
  return [...decks, ...tables, ...rolls, ...answered].find(({ id }) => id === move.number('id'));
}

export const putAway: Action = {
  objection: ({ open }, move) => (thingIn(open, move) ? undefined : isGone()),
  decide(turn, move) {
    const { id, name } = must(thingIn(turn.open, move), 'something to put away');
    if (turn.open.decks.some((deck) => deck.id === id)) putDeckAway(turn, id);
    turn.emit({ type: 'put-away', seat: move.seat, id, name });
  },
};

export const end: Action = { decide: (turn, { seat }) => turn.emit({ type: 'ended', seat }) };
