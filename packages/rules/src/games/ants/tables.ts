/** Each pace's numbers. They are apart from its rule set, since the page draws from them too. */
import { must } from '../../engine/refusal.js';
import {
  type Encounter,
  type FoeKind,
  FOES,
  type FoeSheet,
  TABLES,
  type Tables,
} from './balance.js';
import { CLASSIC_TABLES } from './classic/balance.js';
import { JOURNEY_TABLES } from './journey/balance.js';
import { enemyKey } from './names.js';
import type { Plan } from './plan.js';
import type { Open } from './state.js';

export function tablesOf({ settings }: Open): Tables {
  if (settings.pace === 'classic') return CLASSIC_TABLES;
  return settings.edition === 1 ? TABLES : JOURNEY_TABLES;
}

export function sheetOf(open: Open, kind: FoeKind): FoeSheet {
  return tablesOf(open).foes[kind] ?? FOES[kind];
}

export function encounterTable(open: Open, plan?: Plan): readonly Encounter[] {
  const { encounters } = tablesOf(open);
  if (!plan?.table.length) return encounters;
  const rows = plan.table.map(({ upTo, foes }, index): Encounter => {
    const row = { id: `row${index}`, upTo, foes };
    return foes.length > 0 ? row : { ...row, scene: true };
  });
  return [must(encounters[0], 'the empty row'), ...rows];
}

/** What the GM may choose instead of rolling: any row, or one of the plan's enemies alone. */
export function choosableEncounters(open: Open, plan?: Plan): Encounter[] {
  const alone = plan?.enemies.map((_, index) => ({ id: enemyKey(index), upTo: 0, foes: [index] }));
  return [...encounterTable(open, plan), ...(alone ?? [])];
}
