import type { BySeat, SeatId } from '../../engine/index.js';
import { type Named, named } from './names.js';
import {
  type Attempt,
  attemptOf,
  type Bout,
  type Check,
  type Beat,
  type Feat,
  inFight,
  type Place,
  type Who,
  type Foe,
  type Goblin,
  type Grave,
  graveOf,
  type Open,
  sceneOf,
  type Tally,
} from './state.js';

/** A goblin as it joins a gang. */
export type Recruit = Omit<Goblin, 'name'> & Named;

/** A goblin as it comes up on the table. */
export interface Roller extends Who {
  readonly goblin: number;
  readonly face: number;
}

/** Which parts of a scene's check the GM or the adventure set, instead of the dice. */
export type Chosen = readonly (keyof Check)[];

export type Ruling =
  | { type: 'ruled-check'; check: Check }
  | ({ type: 'ruled-death'; grave: Grave } & Who)
  | ({ type: 'ruled-revival'; seat: SeatId; goblin: number } & Who)
  | { type: 'ruled-defeat'; foe: Foe };

/** What the second edition adds. */
export type Flourish =
  | { type: 'lengthened' }
  | { type: 'scene-named'; stock: number }
  | { type: 'feat'; feat: Feat }
  | { type: 'alarm-answered'; foe: Foe; place: Place }
  | {
      type: 'tricked';
      seat: SeatId;
      place: Place;
      foe: Foe;
      from: number;
      face: number;
      works: boolean;
    }
  | { type: 'hero-struck'; who: Who; place: Place }
  | { type: 'gasped'; seat: SeatId; goblin: number; who: Who; line: number }
  | { type: 'last-words'; seat: SeatId; goblin: number; who: Who; said: boolean }
  | { type: 'beat'; beat: Beat };

export type OpenEvent =
  | Ruling
  | Flourish
  | { type: 'hatched'; tale: number; gangs: BySeat<readonly Recruit[]> }
  | { type: 'mustered'; seat: SeatId; gang: readonly Recruit[] }
  | { type: 'gathered' }
  | { type: 'scene-began'; scene: number; title?: string; fight?: boolean }
  | { type: 'check-set'; check: Check; chosen: Chosen }
  | { type: 'adventurers-came'; adventurers: readonly Foe[]; chosen?: true }
  | { type: 'check-opened' }
  | { type: 'bout-began'; bout: Bout }
  | { type: 'challenged'; bout: Bout; foe: Foe }
  | {
      type: 'rolled';
      seat: SeatId;
      check: Check;
      foe: Foe | null;
      rollers: readonly Roller[];
    }
  | { type: 'rerolled'; seat: SeatId; from: number; roller: Roller }
  | { type: 'judged'; seat: SeatId; success: boolean; highest: number; difficulty: number }
  | { type: 'wounded'; seat: SeatId; foe: Foe; left: number }
  | { type: 'defeated'; seat: SeatId; foe: Foe }
  | ({ type: 'died'; grave: Grave } & Who)
  | { type: 'attempt-ended'; seat: SeatId; wipedOut: boolean }
  | { type: 'scene-ended'; tally: Tally }
  | { type: 'ended'; won: boolean };

/** Only `legacy.ts` tells this. */
export type OwnEvent = { type: 'aside-told'; asides: number };

function withAttempt(open: Open, seat: SeatId, change: Partial<Attempt>): Pick<Open, 'attempts'> {
  return { attempts: { ...open.attempts, [seat]: { ...attemptOf(open, seat), ...change } } };
}

function silenced({ dying }: Open, who: Pick<Grave, 'seat' | 'goblin'>): Pick<Open, 'dying'> {
  return { dying: dying.filter(({ seat, goblin }) => seat !== who.seat || goblin !== who.goblin) };
}

export function evolveOpen(open: Open, event: OpenEvent): Partial<Open> {
  switch (event.type) {
    case 'hatched': {
      const gangs = open.players.map((seat) => [seat, event.gangs[seat]?.map(named)] as const);
      return { tale: event.tale, gangs: Object.fromEntries(gangs) };
    }
    case 'mustered':
      return {
        gangs: { ...open.gangs, [event.seat]: event.gang.map(named) },
        mustered: [...open.mustered, event.seat],
      };
    case 'gathered':
      return { phase: 'setting' };
    case 'scene-began': {
      const { scene, title } = event;
      const places = [...open.places, { scene, ...(title && { title }) }];
      return { phase: 'telling', scene, places, attempts: {} };
    }
    case 'lengthened':
      return { fight: open.fight + 1 };
    case 'scene-named':
      return { places: open.places.with(-1, { scene: open.scene, stock: event.stock }) };
    case 'check-set':
      return { trail: [...open.trail, { ...event.check, tally: null }] };
    case 'adventurers-came':
      return { adventurers: event.adventurers.map(named) };
    case 'check-opened':
      return { phase: 'check' };
    case 'bout-began':
      return { phase: 'fight', bout: event.bout };
    case 'challenged':
      return { bout: event.bout };
    case 'rolled': {
      const rolls = event.rollers.map(({ goblin, face }) => ({ goblin, face, rerolled: false }));
      const foe = event.foe?.id ?? null;
      const attempt: Attempt = { ...event.check, foe, rolls, step: 'rerolling' };
      return {
        attempts: { ...(inFight(open) ? {} : open.attempts), [event.seat]: attempt },
        dying: open.dying.filter(({ seat }) => seat !== event.seat),
      };
    }
    case 'rerolled': {
      const { goblin, face } = event.roller;
      const rolls = attemptOf(open, event.seat).rolls.map((roll) =>
        roll.goblin === goblin ? { goblin, face, rerolled: true } : roll,
      );
      return withAttempt(open, event.seat, { rolls });
    }
    case 'tricked': {
      const { seat, place, face } = event;
      const feats = open.feats.map((feat) =>
        feat.seat === seat && feat.scene === place.scene
          ? { ...feat, tricks: feat.tricks - 1 }
          : feat,
      );
      return { ...withAttempt(open, seat, { difficulty: face, tricked: true }), feats };
    }
    case 'feat':
      return { feats: [...open.feats, event.feat] };
    case 'gasped': {
      const { seat, goblin } = event;
      return { dying: [...open.dying, { seat, goblin, rulings: open.rulings }] };
    }
    case 'last-words':
      return silenced(open, event);
    case 'beat':
      return { phase: 'beat', beats: [...open.beats, event.beat] };
    case 'alarm-answered':
    case 'hero-struck':
      return {};
    case 'judged':
      return withAttempt(open, event.seat, { step: 'mourning' });
    case 'wounded':
      return { wounds: [...open.wounds, event.foe.id] };
    case 'defeated':
      return { defeated: [...open.defeated, event.foe.id] };
    case 'died':
      return { graves: [...open.graves, event.grave] };
    case 'attempt-ended':
      return withAttempt(open, event.seat, { step: 'done' });
    case 'scene-ended':
      return {
        phase: 'setting',
        trail: open.trail.with(-1, { ...sceneOf(open), tally: event.tally }),
      };
    case 'ended':
      return { phase: event.won ? 'won' : 'lost', bout: null };
    case 'ruled-check':
      return {
        rulings: open.rulings + 1,
        changedChecks: open.changedChecks + 1,
        trail: open.trail.with(-1, { ...event.check, tally: null }),
      };
    case 'ruled-death':
      return { rulings: open.rulings + 1, graves: [...open.graves, event.grave] };
    case 'ruled-revival': {
      const risen = graveOf(open, event.seat, event.goblin);
      const graves = open.graves.filter((grave) => grave !== risen);
      return { rulings: open.rulings + 1, graves, ...silenced(open, event) };
    }
    case 'ruled-defeat':
      // The GM has had their say in ruling it, so the fall is not a beat still to come.
      return {
        rulings: open.rulings + 1,
        defeated: [...open.defeated, event.foe.id],
        beats: [...open.beats, { kind: 'fall', foe: event.foe }],
      };
  }
}
