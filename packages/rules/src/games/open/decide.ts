import { type Move, must } from '../../engine/index.js';
import type { Action, View } from './actions/action.js';
import { addCard, give, hide, remove, reveal, show, turnOver } from './actions/cards.js';
import { addDeck, deal, draw, shuffle, writeCard } from './actions/decks.js';
import {
  addField,
  count,
  edit,
  editField,
  removeField,
  rename,
  revealField,
} from './actions/fields.js';
import { end, passMarker, putAway, scene } from './actions/flow.js';
import { answer, ask, close } from './actions/questions.js';
import { addTable, revealRoll, roll, rollTable, saveRoll } from './actions/rolls.js';
import type { Table } from './placing.js';

/** By the kind of prompt. */
const ACTIONS: Readonly<Record<string, Action>> = {
  'add-card': addCard,
  reveal,
  'turn-over': turnOver,
  hide,
  show,
  give,
  remove,
  rename,
  'add-field': addField,
  edit,
  'edit-field': editField,
  'remove-field': removeField,
  count,
  'reveal-field': revealField,
  'add-deck': addDeck,
  'write-card': writeCard,
  draw,
  deal,
  shuffle,
  'add-table': addTable,
  'roll-table': rollTable,
  'save-roll': saveRoll,
  roll,
  'reveal-roll': revealRoll,
  'put-away': putAway,
  ask,
  answer,
  close,
  'pass-marker': passMarker,
  scene,
  end,
};

export function objection(seen: View, move: Move): string | undefined {
  return ACTIONS[move.kind]?.objection?.(seen, move);
}

export function decide(turn: Table, move: Move): void {
  must(ACTIONS[move.kind], `rules for ${move.kind}`).decide(turn, move);
}
