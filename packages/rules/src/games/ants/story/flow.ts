import { GM, must } from '../../../engine/index.js';
import { BANK_LIMIT, type Encounter, type GainId } from '../balance.js';
import { beginBattle, type Standing } from '../battle.js';
import { unnamedAmong } from '../encounters.js';
import { carried, gained, muster, woundOf } from '../fighters.js';
import { Flow } from '../flow.js';
import { leaveGround } from '../loads.js';
import { emitNamed } from '../names.js';
import { D10, MEMBERS } from '../party.js';
import { hasDestination, isHome } from '../paths.js';
import type { Ambush, WayHome } from '../state.js';
import { beginHomecoming } from './homecoming.js';
import { lastEnemies, lastStand } from './last-act.js';
import { followOrders } from './orders.js';
import { questOf } from './quest.js';
import { choicesOpen } from './scenes/choices.js';
import { LAST_ACTS } from './scenes/last-acts.js';
import { drawScene, healParty, resolveScene } from './scenes/play.js';
import type { SceneChoice } from './scenes/scene.js';
import { boostsOpen, finishSearch } from './search.js';

/** It skips every prompt that has only one sensible answer, such as "Roll to sense". */
export class StoryFlow extends Flow {
  protected override setOut(): void {
    const bank = Math.min(BANK_LIMIT, this.open.bank + gained(this.open, 'bank'));
    if (bank > this.open.bank) this.turn.emit({ type: 'bank-changed', bank });
    super.setOut();
  }

  protected beginTurn(): void {
    this.rollToSense();
  }

  /** With nowhere to go the next roll is free, so spending would be a waste. */
  protected override asksAboutBank(): boolean {
    return hasDestination(this.open) && super.asksAboutBank();
  }

  /** The party takes the one path there is, unless wounds or a load give a reason to turn back. */
  protected override pickDestination(): void {
    const { open } = this;
    const [only, ...others] = open.pickable;
    if (only === undefined) return this.travel('colony');
    const isFresh =
      MEMBERS.every((id) => woundOf(open, id) === 0) && !carried(open).includes('food');
    if (others.length === 0 && (isHome(open) || isFresh)) this.travel(only);
    else super.pickDestination();
  }

  override meet(encounter: Encounter, chosen: boolean): void {
    if (!encounter.scene) return super.meet(encounter, chosen);
    const { scene, met } = drawScene(this.turn);
    this.beginScene(scene.id, met, chosen);
  }

  protected beginScene(scene: string, met: readonly string[], chosen: boolean): void {
    emitNamed(this.turn, { type: 'scene-began', scene, met, chosen });
    const [only, ...others] = choicesOpen(this.open);
    if (only && others.length === 0) this.choose(only);
    else this.waitFor('scene');
  }

  choose(choice: SceneChoice): void {
    const foes = resolveScene(this.turn, choice).fight;
    if (foes) this.fight({ foes, chosen: false, last: false });
    else this.afterEncounter();
  }

  /** A plan holds no names, so the GM gives those of its own enemies as they are first met. */
  fight(ambush: Ambush): void {
    const { turn, open } = this;
    const { chosen, last } = ambush;
    const unnamed = unnamedAmong(open, ambush.foes);
    if (unnamed.length > 0) {
      turn.tell(GM, {
        type: 'ambush-held',
        ambush: { ...ambush, battle: open.battles + 1, unnamed },
      });
      return this.waitFor('naming');
    }
    const foes = muster(open, ambush.foes, turn.own(GM).plan);
    beginBattle(turn, last ? lastStand(open, foes) : foes, { chosen, last });
    this.waitFor('entrance');
  }

  override afterAction(standing: Standing): void {
    super.afterAction(standing === 'going-on' ? followOrders(this.turn) : standing);
  }

  protected override afterVictory(food: number): void {
    healParty(this.turn, gained(this.open, 'rally'));
    super.afterVictory(food);
  }

  protected override afterEncounter(): void {
    if (questOf(this.open).act) this.continueAct();
    else super.afterEncounter();
  }

  protected override asksWhatToLeave(): boolean {
    return this.open.ground.some((thing) => thing !== 'food');
  }

  /** The player sees the roll, and may then add banked points to it. */
  search(): void {
    this.turn.emit({ type: 'search-rolled', roll: this.turn.roll(D10) });
    if (boostsOpen(this.open).length > 1) this.waitFor('boost');
    else this.boostSearch(0);
  }

  boostSearch(points: number): void {
    finishSearch(this.turn, points);
    this.waitFor('encounter');
  }

  protected closeTrip(how: WayHome): void {
    beginHomecoming(this.turn, how === 'carried' ? 'shaken' : undefined);
    this.waitFor('homecoming');
  }

  offerGains(): void {
    const homecoming = must(questOf(this.open).homecoming, 'a homecoming');
    emitNamed(this.turn, { type: 'queen-visited', homecoming });
    if (homecoming.offer.length > 1) this.waitFor('gain');
    else this.takeGain(homecoming.offer[0]);
  }

  /** `gain` is `undefined` once the party has them all. */
  takeGain(gain: GainId | undefined): void {
    if (gain) emitNamed(this.turn, { type: 'gained', gain });
    this.afterGain();
    this.turn.emit({ type: 'homecoming-ended' });
    this.afterTrip();
  }

  protected afterGain(): void {
    healParty(this.turn, Infinity);
  }

  protected reachGoal(): void {
    this.waitFor('twist');
  }

  protected beginLastAct(again: boolean): void {
    this.turn.emit({ type: 'act-began', twist: must(this.open.twist, 'a twist'), again });
    this.waitFor('march');
  }

  march(): void {
    leaveGround(this.turn);
    this.continueAct();
  }

  /** The last act is the twist's own scenes in order, and then the last battle. */
  private continueAct(): void {
    const { turn, open } = this;
    const { act, met } = questOf(open);
    const next = LAST_ACTS[must(open.twist, 'a twist')].scenes[must(act, 'an act').step];
    if (next) this.beginScene(next.id, met, false);
    else this.fight({ foes: lastEnemies(open, turn.own(GM).plan), chosen: false, last: true });
  }
}
