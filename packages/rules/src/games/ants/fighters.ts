import { must, pick, type Random, total } from '../../engine/index.js';
import { FOE_KINDS, type FoeKind, type Gain, GAINS, ITEMS } from './balance.js';
import { type Ability, ABILITIES, FULL_HP, type MemberId, MEMBERS, PARTY } from './party.js';
import type { FoeRef, Plan } from './plan.js';
import type { Battle, FighterId, Foe, FoeId, Loads, Open, Side, Thing } from './state.js';
import { sheetOf } from './tables.js';

export const USER_OF: Readonly<Record<Ability, MemberId>> = {
  defend: 'worker',
  command: 'soldier',
  fly: 'flier',
  push: 'weevil',
};

export function eachMember<T>(make: (id: MemberId) => T): Record<MemberId, T> {
  return {
    worker: make('worker'),
    soldier: make('soldier'),
    flier: make('flier'),
    weevil: make('weevil'),
  };
}

export function isMember(id: string): id is MemberId {
  return MEMBERS.some((member) => member === id);
}

export function kindOfFoe(id: FoeId): FoeKind {
  const [name] = id.split(/[#.]/);
  return must(
    FOE_KINDS.find((kind) => kind === name),
    'a kind of enemy',
  );
}

/** Which of a plan's own enemies this is, if it is one. */
export function ownIndexOf(id: FoeId): number | undefined {
  const [, index] = /#(\d+)/.exec(id) ?? [];
  return index === undefined ? undefined : Number(index);
}

/** Enemies are numbered only where there are several of a kind. */
export function muster(open: Open, refs: readonly FoeRef[], plan?: Plan): Foe[] {
  return refs.map((ref, index) => {
    const alone = refs.indexOf(ref) === refs.lastIndexOf(ref);
    const nth = refs.slice(0, index + 1).filter((each) => each === ref).length;
    if (typeof ref === 'string') {
      return { id: alone ? ref : `${ref}.${nth}`, kind: ref, hp: sheetOf(open, ref).hp };
    }
    const { look, hp, ...sheet } = must(plan?.enemies[ref], 'an enemy of the plan');
    const id = `${look}#${ref}` as const;
    return { id: alone ? id : `${id}.${nth}`, kind: look, hp, fullHp: hp, sheet };
  });
}

export function battleOf(open: Open): Battle {
  return must(open.battle, 'a battle');
}

function foeOf(open: Open, id: FoeId): Foe {
  return must(
    battleOf(open).foes.find((foe) => foe.id === id),
    'an enemy',
  );
}

export function numbersOf(open: Open, id: FoeId): NonNullable<Foe['sheet']> {
  const { sheet, kind } = foeOf(open, id);
  return sheet ?? sheetOf(open, kind);
}

type Bonus = Exclude<keyof Gain, 'name' | 'member'>;

/** What the gains add to one member's number or, without `member`, to one of the party's. */
export function gained({ quest }: Open, bonus: Bonus, member?: MemberId): number {
  return total(quest?.gains ?? [], (id) => {
    const gain: Gain = GAINS[id];
    return gain.member === member ? (gain[bonus] ?? 0) : 0;
  });
}

export function hpOf(open: Open, id: FighterId): number {
  return isMember(id) ? open.party[id].hp : foeOf(open, id).hp;
}

export function fullHpOf(open: Open, id: FighterId): number {
  if (isMember(id)) return FULL_HP + gained(open, 'hp', id);
  const { fullHp, kind } = foeOf(open, id);
  return fullHp ?? sheetOf(open, kind).hp;
}

/** How many HP a member lacks. */
export function woundOf(open: Open, id: MemberId): number {
  return fullHpOf(open, id) - open.party[id].hp;
}

/** A member benefits from one thorn at most. */
export function biteOf(open: Open, id: FighterId): number {
  if (!isMember(id)) return numbersOf(open, id).bite;
  const thorn = open.party[id].load.includes('thorn') ? ITEMS.thornBite : 0;
  return PARTY[id].bite + thorn + gained(open, 'bite', id);
}

/** A member benefits from one shell at most. */
export function exoOf(open: Open, id: FighterId): number {
  if (!isMember(id)) return numbersOf(open, id).exo;
  const shell = open.party[id].load.includes('shell') ? ITEMS.shellExo : 0;
  return PARTY[id].exo + shell + gained(open, 'exo', id);
}

export function standing(open: Open): MemberId[] {
  return MEMBERS.filter((id) => open.party[id].hp > 0);
}

export function livingFoes(open: Open): FoeId[] {
  return battleOf(open).foes.flatMap(({ id, hp }) => (hp > 0 ? [id] : []));
}

/** The enemies that can attack and be attacked. */
export function foesInPlay(open: Open): FoeId[] {
  return livingFoes(open).filter((id) => id !== battleOf(open).pushed);
}

/** In the air, the Flying Ant is safe from all but flying enemies. */
export function preyOf(open: Open, foe: FoeId): MemberId[] {
  const safe = battleOf(open).diveAt !== null && !numbersOf(open, foe).flies;
  return standing(open).filter((id) => !(safe && id === 'flier'));
}

/** Whom an enemy bites when no person chooses for it. */
export function victim(open: Open, foe: FoeId, random: Random): MemberId {
  const prey = preyOf(open, foe);
  if (open.settings.foes === 'wild') return pick(random, prey);
  const [weakest] = prey.toSorted(
    (a, b) => open.party[a].hp - open.party[b].hp || exoOf(open, a) - exoOf(open, b),
  );
  return must(weakest, 'a target');
}

export function readyMembers(open: Open): MemberId[] {
  return standing(open).filter((id) => !battleOf(open).acted.includes(id));
}

/** An enemy with nobody in reach could only pass, so it is not asked. */
export function readyFoes(open: Open): FoeId[] {
  const { acted } = battleOf(open);
  return foesInPlay(open).filter((id) => !acted.includes(id) && preyOf(open, id).length > 0);
}

/** Command does not stack. */
export function commandable(open: Open): MemberId[] {
  return standing(open).filter((id) => !open.party[id].commanded);
}

export function usableAbilities(open: Open): Ability[] {
  const ready = readyMembers(open);
  return ABILITIES.filter(
    (ability) =>
      ready.includes(USER_OF[ability]) &&
      !battleOf(open).used.includes(ability) &&
      (ability !== 'command' || commandable(open).length > 0),
  );
}

/** Whether a side has an action left that could be anything but a pass. */
export function canAct(open: Open, side: Side): boolean {
  if (side === 'foes') return readyFoes(open).length > 0;
  const canAttack = readyMembers(open).length > 0 && foesInPlay(open).length > 0;
  return canAttack || usableAbilities(open).length > 0;
}

export function loadsOf(open: Open): Loads {
  return eachMember((id) => open.party[id].load);
}

export function carried(open: Open): Thing[] {
  return Object.values(loadsOf(open)).flat();
}

export function foodIn(things: readonly Thing[]): number {
  return things.filter((thing) => thing === 'food').length;
}
