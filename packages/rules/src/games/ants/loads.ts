import { must } from '../../engine/index.js';
import type { OpenEvent } from './events.js';
import { carried, eachMember, fullHpOf, loadsOf, standing } from './fighters.js';
import { ITEMS } from './balance.js';
import { emitNamed } from './names.js';
import { type MemberId, MEMBERS, PARTY } from './party.js';
import type { AntsTurn, Loads, Open, Thing } from './state.js';

export interface Packing {
  readonly loads: Loads;
  readonly ground: readonly Thing[];
}

/** A thorn goes to a biter, a shell to the softest, and the rest to whoever is hardest to fell. */
const CARRIERS: Readonly<Record<Thing, readonly MemberId[]>> = {
  thorn: ['soldier', 'worker', 'weevil', 'flier'],
  shell: ['flier', 'worker', 'soldier', 'weevil'],
  food: ['weevil', 'soldier', 'worker', 'flier'],
  honeydew: ['weevil', 'soldier', 'worker', 'flier'],
};

export function pieces(thing: Thing, amount: number): Thing[] {
  return Array.from({ length: amount }, () => thing);
}

/** Adds things to loads: gear that helps someone, then food, then honeydew, then spare gear. */
function stow(carriers: readonly MemberId[], start: Loads, things: readonly Thing[]): Packing {
  const loads = eachMember((id) => [...start[id]]);
  const give = (thing: Thing, wants: (id: MemberId) => boolean = () => true): boolean => {
    const carrier = CARRIERS[thing].find(
      (id) => carriers.includes(id) && loads[id].length < PARTY[id].carry && wants(id),
    );
    if (carrier) loads[carrier].push(thing);
    return carrier !== undefined;
  };
  const only = (kind: Thing): Thing[] => things.filter((thing) => thing === kind);
  const spare = [...only('thorn'), ...only('shell')].filter(
    (gear) => !give(gear, (id) => !loads[id].includes(gear)),
  );
  const ground = [...only('food'), ...only('honeydew'), ...spare].filter((thing) => !give(thing));
  return { loads, ground };
}

/** Leaves the player's own arrangement alone, unless something must be left behind. */
export function packSensibly(open: Open, found: readonly Thing[]): Packing {
  const loose = [...open.ground, ...found];
  const added = stow(standing(open), loadsOf(open), loose);
  if (added.ground.length === 0) return added;
  const empty = eachMember(() => []);
  return stow(standing(open), empty, [...carried(open), ...loose]);
}

type Why = Extract<OpenEvent, { type: 'packed' }>['why'];

export function setLoads(turn: AntsTurn, why: Why, { loads, ground }: Packing): void {
  turn.emit({ type: 'packed', why, loads, ground, packings: turn.open.packings + 1 });
}

export function pickUp(turn: AntsTurn, found: readonly Thing[]): void {
  if (found.length + turn.open.ground.length === 0) return;
  setLoads(turn, 'picked-up', packSensibly(turn.open, found));
}

export function dropLoad(turn: AntsTurn, member: MemberId): void {
  const { open } = turn;
  const { load } = open.party[member];
  if (load.length === 0) return;
  const loads = { ...loadsOf(open), [member]: [] };
  setLoads(turn, 'fallen', { loads, ground: [...open.ground, ...load] });
}

export function leaveGround(turn: AntsTurn): void {
  if (turn.open.ground.length === 0) return;
  setLoads(turn, 'left', { loads: loadsOf(turn.open), ground: [] });
}

/** Takes `amount` food from the loads, or all that they hold. */
export function giveUpFood(turn: AntsTurn, amount: number): void {
  const loads = eachMember((id) => [...turn.open.party[id].load]);
  for (let given = 0; given < amount; given++) {
    const carrier = MEMBERS.find((id) => loads[id].includes('food'));
    if (carrier) loads[carrier].splice(loads[carrier].indexOf('food'), 1);
  }
  setLoads(turn, 'given-up', { loads, ground: turn.open.ground });
}

function lessHoneydew(things: readonly Thing[]): Thing[] {
  return things.toSpliced(things.indexOf('honeydew'), 1);
}

/** Honeydew that would be left behind is drunk first. */
export function drinkHoneydew(turn: AntsTurn, member: MemberId): void {
  const { open } = turn;
  const hp = Math.min(fullHpOf(open, member), open.party[member].hp + ITEMS.honeydewHeals);
  emitNamed(turn, { type: 'healed', member, hp });
  const loads = loadsOf(open);
  if (open.ground.includes('honeydew')) {
    return setLoads(turn, 'used', { loads, ground: lessHoneydew(open.ground) });
  }
  const carrier = must(
    standing(open).find((id) => loads[id].includes('honeydew')),
    'honeydew',
  );
  const lighter = { ...loads, [carrier]: lessHoneydew(loads[carrier]) };
  setLoads(turn, 'used', { loads: lighter, ground: open.ground });
}
