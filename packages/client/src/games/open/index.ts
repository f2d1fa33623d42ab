import { describe } from '@tiny-tables/rules/games/open/describe';
import type { OpenTable } from '@tiny-tables/rules/games/open/state';
import { cardOf } from '@tiny-tables/rules/games/open/view';
import { CARD_SCENE } from '../../stage/cards/CardTable.js';
import type { GameClient } from '../../stage/contract.js';
import { Board } from './Board.js';
import { Menu } from './Menu.js';
import { send } from './moves.js';

export const client: GameClient<OpenTable> = {
  ...CARD_SCENE,
  describe,
  results: [],
  Board,
  Menu,
  answersItself: ({ kind }) => kind !== 'answer',
  roll: (table, dice, secret) => send(table, 'roll', { dice, secret: secret ? 'yes' : 'no' }),

  counters(view) {
    const sheet = view.seat === null ? undefined : view.open.sheets[view.seat];
    const fields = sheet === undefined ? [] : (cardOf(view, sheet)?.face?.fields ?? []);
    return fields.flatMap((field) =>
      'value' in field ? { label: field.label.text, value: field.value } : [],
    );
  },
};
