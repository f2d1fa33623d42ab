import { rollObjection, type Seen } from '../../engine/index.js';
import type { Kit, KitDeck, KitField } from '../../kit/kit.js';
import { withAnyValues } from '../../kit/rolls.js';
import { isCounter } from './face.js';
import { LIMITS } from './limits.js';
import { titleOf } from './names.js';
import type { CardField, Deck, OpenTable } from './state.js';
import { cardsOf } from './view.js';
import { deckName } from './wording.js';

/** A counter goes back to its start. A secret field is kept, without what it holds. */
function kitField(field: CardField): KitField[] {
  const { secret } = field;
  const label = field.label.text;
  switch (field.kind) {
    case 'picture':
      return [];
    case 'covered':
      return [{ kind: 'text', label, text: '', secret }];
    case 'text':
      return [{ kind: 'text', label, text: field.text.text, secret }];
    default: {
      const { kind, start, max } = field;
      return [{ kind, label, start, ...(max !== null && { max }), secret }];
    }
  }
}

function kitDeck({ name, cards, jokers, deal, fill }: Deck): KitDeck {
  return { name: deckName(name), cards, jokers, deal, ...(fill && { fill }) };
}

/** A roll may name a counter that only one player's sheet has, and so the next table's will not. */
function suitsSheet(dice: string, sheet: readonly CardField[]): boolean {
  const labels = sheet.filter(isCounter).map(({ label }) => label.text);
  return rollObjection(withAnyValues(dice, labels)) === undefined;
}

/** The table's set-up, for next time. It is made of what a spectator sees, whoever asks. */
export function kitOf({
  open,
}: Seen<OpenTable>): Pick<Kit, 'sheet' | 'cards' | 'decks' | 'tables' | 'rolls'> {
  return {
    sheet: open.sheet.flatMap(kitField),
    cards: cardsOf({ seat: null, open, own: null }).flatMap(({ face, sheet, deck }) => {
      if (!face || sheet || deck !== null) return [];
      return {
        title: titleOf(face),
        fields: face.fields.flatMap(kitField),
        seenBy: 'everyone' as const,
      };
    }),
    decks: open.decks.map(kitDeck),
    tables: open.tables.map(({ name, entries }) => ({ name, entries })),
    rolls: open.rolls
      .filter(({ dice }) => suitsSheet(dice, open.sheet))
      .map(({ name, dice }) => ({ name: name || dice.slice(0, LIMITS.name), dice })),
  };
}
