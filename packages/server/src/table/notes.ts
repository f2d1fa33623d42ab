// The table's own words in the story log. Each is stored as its id and arguments, and told when it is read.
import { list, rollText, t, translate } from '@tiny-tables/rules/engine/index';
import type { TalkLine } from '@tiny-tables/sdk/protocol/messages';

interface By {
  readonly name: string;
}

interface Between extends By {
  readonly other: string;
}

/** Stored lines name these ids, so one may be reworded but never renamed or removed. */
const NOTES = {
  'seat-link': ({ name }: By) => t('{name} came back by a seat link.', { name }),
  'adventure-left-with-gm': () =>
    t('The GM has changed, so the adventure has gone with whoever brought it.'),
  'adventure-left-with-host': () =>
    t('The host has changed, so the adventure has gone with whoever brought it.'),
  'bot-moved': ({ name }: By) => t('{name} ran out of time, so the bot moved for them.', { name }),
  'out-of-time': ({ name }: By) => t('{name} has run out of time.', { name }),
  deserted: () => t('Everyone has run out of time three times in a row, so the game is paused.'),
  nudged: ({ name, others }: By & { others: readonly string[] }) =>
    t('{name} nudges {others}.', { name, others: list(others) }),
  'nudged-by-spectator': ({ others }: { others: readonly string[] }) =>
    t('A spectator nudges {others}.', { others: list(others) }),
  paused: ({ name }: By) => t('{name} paused the game.', { name }),
  resumed: ({ name }: By) => t('{name} resumed the game.', { name }),
  removed: ({ name, other }: Between) => t('{name} removed {other}.', { name, other }),
  'tale-shared': ({ name }: By) =>
    t('{name} made a link at which anyone can read the tale.', { name }),
  'tale-revoked': ({ name }: By) => t('{name} revoked the link to the tale.', { name }),
  'made-host': ({ name, other }: Between) => t('{name} made {other} the host.', { name, other }),
  'took-over-as-host': ({ name, other }: Between) =>
    t('{name} took over as host, since {other} is away.', { name, other }),
  renamed: ({ name, other }: Between) => t('{name} is now {other}.', { name, other }),
  rematch: ({ name }: By) => t('{name} opened a rematch.', { name }),
  'next-game': ({ name, game }: By & { game: string }) =>
    t('{name} opened a table for {game}.', { name, game: translate(game) }),
  'next-table-deleted': () => t('The next table has been deleted.'),
  'bot-plays': ({ name, other }: Between) => t('{name} now plays for {other}.', { name, other }),
  vacated: ({ name }: By) => t('The seat of {name} is now vacant.', { name }),
  'took-seat': ({ name, other, agreed }: Between & { agreed: readonly string[] }) =>
    agreed.length === 0
      ? t('{name} takes over from {other}.', { name, other })
      : t('{name} takes over from {other}, as {agreed} agreed.', {
          name,
          other,
          agreed: list(agreed),
          count: agreed.length,
        }),
  'came-back': ({ name }: By) => t('{name} is back in their seat.', { name }),
  'seat-refused': ({ name, taker, other }: Between & { taker: string }) =>
    t('{name} said no to {taker} taking over from {other}.', { name, taker, other }),
  'seat-kept': ({ name, other }: Between) =>
    t('{name} said no to giving their seat to {other}.', { name, other }),
  'gm-refused': ({ name, other }: Between) =>
    t('{name} said no to {other} becoming the GM.', { name, other }),
  'x-card-raised': () => t('The X-card was raised: the table pauses.'),
  'x-card-lowered': () => t('The X-card was lowered.'),
};

type Id = keyof typeof NOTES;
type ArgumentsOf = {
  [Each in Id]: Parameters<(typeof NOTES)[Each]> extends [infer Given] ? Given : object;
};

export type Note<Of extends Id = Id> = {
  [Each in Of]: { readonly id: Each } & ArgumentsOf[Each];
}[Of];

const TELLERS: { [Each in Id]: (note: ArgumentsOf[Each]) => string } = NOTES;

function tell<Of extends Id>(note: { readonly id: Of } & ArgumentsOf[Of]): string {
  return TELLERS[note.id](note);
}

/** With a `note` its `text` is empty. Notes from before there were languages have only English text. */
export interface StoredLine extends TalkLine {
  readonly note?: Note;
}

/** A line as it is sent, in the present language. */
export function toldLine({ note, ...line }: StoredLine): TalkLine {
  if (note) return { ...line, text: tell(note) };
  return line.roll && line.from ? { ...line, text: rollText(line.from.name, line.roll) } : line;
}
