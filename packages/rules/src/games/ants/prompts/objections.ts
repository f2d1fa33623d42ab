import { capital, type Move, t } from '../../../engine/index.js';
import { livingFoes, preyOf } from '../fighters.js';
import { MEMBERS } from '../party.js';
import { adjustmentObjection } from '../rulings.js';
import type { Open, Seat } from '../state.js';
import { the } from '../wording.js';
import { packingObjection } from './loads.js';
import { namesObjection } from './names.js';

function reachObjection(open: Open, move: Move): string | undefined {
  if (move.text('target') === 'pass') return undefined;
  const foe = move.one('actor', livingFoes(open));
  if (preyOf(open, foe).includes(move.one('target', MEMBERS))) return undefined;
  return capital(
    t('{who} cannot fly, and {flier} is in the air.', {
      who: the(foe, open),
      flier: the('flier', open),
    }),
  );
}

export function objection({ open }: Seat, move: Move): string | undefined {
  switch (move.kind) {
    case 'pack':
      return packingObjection(open, move);
    case 'strike':
      return reachObjection(open, move);
    case 'ruling-amount':
      return adjustmentObjection(open, move);
    case 'name':
      return namesObjection(move);
    default:
      return undefined;
  }
}
