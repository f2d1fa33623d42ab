import {
  addLine,
  cleanText,
  lineId,
  Refusal,
  t,
  tidyText,
  WORDLESS,
} from '@tiny-tables/rules/engine/index';
import type { CommandOf } from '@tiny-tables/sdk/protocol/commands';
import { CAPACITY, PLAYERS_SHARE } from '../table/capacity.js';
import type { Change } from '../table/change.js';
import { givesHandouts, jsonFile, requireMayShow } from '../table/material.js';
import { seatCalled } from '../table/permissions.js';
import type { Person } from '../table/record.js';
import type { TableData } from '../table/table-data.js';
import { requireFloor } from './story.js';

/** A handout for everyone is a line of the story. One for some seats never enters the journal. */
export function showHandout(
  table: TableData,
  person: Person,
  command: CommandOf<'show-handout'>,
  { id, pictureIsStored }: { readonly id: string; readonly pictureIsStored: boolean },
): Change {
  const { game, record } = table;
  const { handouts = [], secretSeats = [] } = record;
  const { picture } = command;
  const by = requireMayShow(table, person, picture !== undefined && !command.to);
  const { state } = requireFloor(table, person);
  const title = tidyText(cleanText(command.title ?? '', 'title'), 'title');
  const text = tidyText(cleanText(command.text ?? '', 'line'), 'line');
  if (!title && !text && !picture) {
    throw new Refusal('empty', t('A handout needs a title, some text or a picture.'));
  }
  if (picture && !pictureIsStored)
    throw new Refusal('not-found', t('This table has no such picture.'));
  if ((picture ?? command.to) && handouts.length >= CAPACITY.handouts) {
    throw new Refusal(
      'too-many-handouts',
      t('This table has shown its {most} pictures and private handouts.', {
        most: CAPACITY.handouts,
      }),
    );
  }
  if (
    !givesHandouts(table, person) &&
    handouts.filter((each) => each.by === by).length >= PLAYERS_SHARE.pictures
  ) {
    throw new Refusal(
      'too-many-handouts',
      t('A player can show {most} pictures. Withdraw one to show another.', {
        most: PLAYERS_SHARE.pictures,
      }),
    );
  }
  const mark = { ...(title && { title }), ...(picture && { picture }) };

  if (!command.to) {
    const step = addLine(game, state, { seat: by, text: text || title || WORDLESS, handout: mark });
    if (!picture) return { step };
    return {
      step,
      record: { handouts: [...handouts, { id: lineId(step.entry.n, 0), by, picture }] },
    };
  }
  const to = [...new Set(command.to)].map((seat) => seatCalled(table, seat).id);
  return {
    record: {
      handouts: [...handouts, { id, by, to, picture }],
      secretSeats: [...new Set([...secretSeats, by, ...to])],
    },
    files: { add: [jsonFile(id, 'handout', { ...mark, ...(text && { text }) })] },
  };
}
