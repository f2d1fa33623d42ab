import { GM, must, pick } from '../../../engine/index.js';
import { type Encounter, GAINS } from '../balance.js';
import { beginRound } from '../battle.js';
import { unnamedAmong } from '../encounters.js';
import { carried, eachMember, foodIn, fullHpOf, muster, standing } from '../fighters.js';
import { emitNamed } from '../names.js';
import { D10, MEMBERS } from '../party.js';
import { isHome, placeOf, wayOf } from '../paths.js';
import { regrowIfBare } from '../sensing.js';
import { collect, stateAt } from '../site.js';
import type { Ambush, WayHome } from '../state.js';
import { StoryFlow } from '../story/flow.js';
import { beginHomecoming } from '../story/homecoming.js';
import { questOf } from '../story/quest.js';
import { resolveScene } from '../story/scenes/play.js';
import type { SceneChoice } from '../story/scenes/scene.js';
import { comeHome } from '../travel.js';
import { type Approach, FEAST, REST, SNIFFS, STRENGTH } from './balance.js';
import { isForegone, playOut } from './play-out.js';
import { FAREWELL, SITE_SCENES } from '../story/scenes/journey.js';
import { scout } from './scouting.js';
import { approach } from './standoff.js';

/** The player is asked only what is worth deciding: a fork, a scene, a standoff, a battle in doubt. */
export class JourneyFlow extends StoryFlow {
  private get strength(): number {
    return must(this.open.strength, 'the queen’s strength');
  }

  private changeQueen(why: 'hunger' | 'feast' | 'scene', by: number): void {
    const strength = Math.max(0, Math.min(STRENGTH.most, this.strength + by));
    if (strength !== this.strength) this.turn.emit({ type: 'queen-changed', why, strength });
  }

  openStory(): void {
    this.beginScene(FAREWELL.id, [], false);
  }

  protected override beginTurn(): void {
    if (isHome(this.open)) return this.leaveGate();
    const known = this.open.pickable.length;
    scout(this.turn);
    const { destination } = placeOf(this.open);
    const isFork = this.open.pickable.length > known;
    const isShort = standing(this.open).length < MEMBERS.length && destination !== 'colony';
    if (isFork || isShort) this.waitFor('move');
    else this.travel(must(destination, 'a destination'));
  }

  private leaveGate(): void {
    for (let sniffs = 1; ; sniffs++) {
      scout(this.turn);
      regrowIfBare(this.turn);
      const [only, ...others] = this.open.pickable;
      if (others.length > 0) return this.waitFor('move');
      if (only !== undefined && sniffs >= SNIFFS) return this.travel(only);
    }
  }

  /** Enemies that a scene brings are past talking, so only those of a check make a standoff. */
  override meet(encounter: Encounter, chosen: boolean): void {
    if (encounter.foes.length === 0) return super.meet(encounter, chosen);
    this.fight({ foes: encounter.foes, chosen, last: false, standoff: true });
  }

  override fight(ambush: Ambush): void {
    const { turn, open } = this;
    const { standoff, chosen, last } = ambush;
    if (!standoff || unnamedAmong(open, ambush.foes).length > 0) return super.fight(ambush);
    const foes = muster(open, ambush.foes, turn.own(GM).plan);
    emitNamed(turn, {
      type: 'battle-began',
      number: open.battles + 1,
      foes,
      chosen,
      last,
      standoff,
    });
    this.waitFor('entrance');
  }

  face(how: Approach): void {
    if (approach(this.turn, how))
      return how === 'flee' ? this.goHome('returned') : this.afterEncounter();
    beginRound(this.turn);
    if (isForegone(this.open)) this.playOut();
    else this.afterAction('going-on');
  }

  playOut(): void {
    this.afterAction(playOut(this.turn));
  }

  override choose(choice: SceneChoice): void {
    const { queen, prize, noise, fight } = resolveScene(this.turn, choice);
    if (queen) this.changeQueen('scene', queen);
    if (prize) collect(this.turn, prize === 'all' ? Infinity : 1);
    if (fight) this.fight({ foes: fight, chosen: false, last: false });
    else if (noise) this.waitFor('encounter');
    else this.afterEncounter();
  }

  protected override afterEncounter(): void {
    const { trip, twist, site } = this.open;
    const { arrived, destination } = placeOf(this.open);
    if (trip === 0) this.beginTrip();
    else if (twist) super.afterEncounter();
    else if (site) this.goHome('returned');
    else if (arrived && typeof destination === 'number') this.arrive(destination);
    else this.beginTurn();
  }

  private arrive(path: number): void {
    const { turn } = this;
    const roll = turn.roll(D10);
    const state = stateAt(roll);
    turn.tell(GM, { type: 'resource-rolled', roll });
    turn.emit({ type: 'site-reached', path, state, barrier: null, ...wayOf(this.open, path) });
    if (state !== 'open') {
      return this.beginScene(pick(turn, SITE_SCENES[state]).id, questOf(this.open).met, false);
    }
    collect(turn, Infinity);
    this.goHome('returned');
  }

  protected override defeat(): void {
    const strength = Math.max(0, this.strength - STRENGTH.defeat);
    this.turn.emit({ type: 'battle-lost', defeats: this.open.defeats + 1, strength });
    if (strength === 0) this.end('lost');
    else super.goHome('carried');
  }

  /** Wounds outlast a night at home, unless the trip has filled the stores. */
  override goHome(how: WayHome): void {
    const { turn, open } = this;
    const food = foodIn(carried(open));
    const isFull = open.stores + food >= open.settings.foodGoal;
    const hp = eachMember((id) => Math.min(fullHpOf(open, id), open.party[id].hp + REST));
    comeHome(turn, how, isFull ? undefined : hp);
    if (food === 0) this.changeQueen('hunger', -STRENGTH.hunger);
    if (food >= FEAST) this.changeQueen('feast', 1);
    if (this.strength === 0) return this.end('lost');
    beginHomecoming(turn, food === 0 ? 'hungry' : undefined);
    this.waitFor('homecoming');
  }

  /** A gain of HP comes filled, and heals nothing else. */
  protected override afterGain(): void {
    const { homecoming, gains } = questOf(this.open);
    const gain = homecoming?.offer.find((id) => gains.includes(id));
    const { member, hp: more } = gain ? GAINS[gain] : {};
    if (!member || !more) return;
    const { hp, commanded } = this.open.party[member];
    this.turn.emit({ type: 'member-changed', member, hp: hp + more, commanded });
  }
}
