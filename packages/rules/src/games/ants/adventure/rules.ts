/** What an adventure changes in the rules, apart from its prose. */
import { t } from '../../../engine/messages.js';
import type { Adventure } from '../../../engine/index.js';
import { spelling } from '../../../files/values.js';
import { FOE_KINDS, type FoeKind, FOES } from '../balance.js';
import { type AntsMap, type Cell, pathAt } from '../map/map.js';
import type { Twist } from '../party.js';
import type { FoeRef, OwnEnemy, Plan } from '../plan.js';

interface Told {
  readonly text?: string;
  readonly notes?: string;
}

/** The names of the adventure's own enemies, or the kinds of ours. */
type Band = readonly string[];

export interface AntsAdventure extends Adventure {
  readonly map?: AntsMap;
  readonly enemies?: readonly (Told & Partial<OwnEnemy> & { readonly name: string })[];
  readonly places?: readonly (Told & { name?: string; at: Cell; enemies?: Band })[];
  readonly encounters?: readonly { readonly upTo: number; readonly enemies?: Band }[];
  readonly homecomings?: readonly Told[];
  readonly twist?: Twist;
  readonly reveal?: string;
  readonly lastBattle?: Band;
}

const PLAIN_LOOK: FoeKind = 'beetle';

function sheetOf({ look = PLAIN_LOOK, ...own }: Partial<OwnEnemy>): OwnEnemy {
  const { bite, exo, hp, food, flies } = { ...FOES[look], ...own };
  return { look, bite, exo, hp, food, flies };
}

export function planOf(adventure: AntsAdventure): Plan {
  const { enemies = [], places = [], encounters = [], lastBattle, twist = null } = adventure;
  const refs = (band: Band = []): FoeRef[] =>
    band.flatMap((name): FoeRef[] => {
      const own = enemies.findIndex((enemy) => enemy.name === name);
      return own >= 0 ? [own] : FOE_KINDS.filter((kind) => kind === name);
    });
  return {
    enemies: enemies.map(sheetOf),
    table: encounters.map(({ upTo, enemies }) => ({ upTo, foes: refs(enemies) })),
    stops: places.map(({ at, enemies }) => ({ at, foes: refs(enemies) })),
    last: refs(lastBattle),
    twist,
  };
}

export function problemOf(adventure: AntsAdventure): string | undefined {
  const { map, enemies = [], places = [], encounters = [] } = adventure;
  const names = enemies.map(({ name }) => spelling(name));
  const twin = names.findIndex((name, index) => names.indexOf(name) < index);
  if (twin >= 0)
    return t('Enemy {number} has the same name as an earlier one.', { number: twin + 1 });

  if (!map && places.length > 0) return t('The adventure has “places”, so it needs a “map”.');
  const lost = places.findIndex(({ at }) => pathAt(map?.paths ?? [], at) === undefined);
  if (lost >= 0)
    return t('Place {number} is at {cell}, which is on no path of the map.', {
      number: lost + 1,
      cell: places[lost]?.at ?? '',
    });

  const row = encounters.findIndex(({ upTo }, index) => upTo <= (encounters[index - 1]?.upTo ?? 0));
  if (row >= 0)
    return t('Row {number} of the encounter table needs a higher “upTo” than row {row}.', {
      number: row + 1,
      row,
    });
  return undefined;
}
