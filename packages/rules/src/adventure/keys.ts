/** The keys that the adventures of every game are built from. */
import type { AdventureKey } from '../engine/adventure.js';
import { msg, t } from '../engine/messages.js';
import { Refusal } from '../engine/refusal.js';
import { TEXT_LIMITS, tidyText } from '../engine/text.js';

const MOST_HANDOUTS = 50;

export function prose(key: string, label: string, help?: string): AdventureKey {
  return { type: 'text', kind: 'line', key, label, ...(help && { help }) };
}

export const NAME: AdventureKey = { type: 'text', kind: 'name', key: 'name', label: msg('Name') };
export const TITLE: AdventureKey = {
  type: 'text',
  kind: 'title',
  key: 'title',
  label: msg('Title'),
};
export const NOTES: AdventureKey = {
  type: 'text',
  kind: 'note',
  key: 'notes',
  label: msg('Private notes'),
};

const HANDOUT_KEYS: readonly AdventureKey[] = [
  TITLE,
  prose('text', msg('Text')),
  { type: 'picture', key: 'picture', label: msg('Picture') },
  NOTES,
];

/** A game's own keys, between those that every adventure has. `endings` labels its two endings. */
export function adventureKeys(
  own: readonly AdventureKey[],
  endings: { readonly won: string; readonly lost: string },
): AdventureKey[] {
  return [
    { ...TITLE, required: true, help: msg('Everyone at the table sees it.') },
    prose('blurb', msg('Blurb'), msg('A sentence for those who are choosing an adventure.')),
    prose('opening', msg('Opening'), msg('The first thing that is told.')),
    { ...NOTES, help: msg('Notes are never shown to the players.') },
    ...own,
    {
      type: 'group',
      key: 'endings',
      label: msg('Endings'),
      keys: [prose('won', endings.won), prose('lost', endings.lost), NOTES],
    },
    {
      type: 'list',
      key: 'handouts',
      label: msg('Handouts'),
      help: msg('Text or pictures, which nobody sees until you show them.'),
      item: msg('Handout'),
      most: MOST_HANDOUTS,
      keys: HANDOUT_KEYS,
    },
  ];
}

/** The problem with pieces that are told together, if any such `lines` would be too long to tell. */
export function overlong(pieces: string, ...lines: readonly string[]): string | undefined {
  try {
    for (const line of lines) tidyText(line, 'line');
    return undefined;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const most = TEXT_LIMITS.line.characters;
    return t(
      '{pieces} are told as one line, so together they can be at most {most, number} characters long.',
      { pieces, most },
    );
  }
}
