import { GM, type Move, rollMany, seededRandom } from '../../engine/index.js';
import { act, holdGround, nextAction } from './battle.js';
import { dueStop, setEncounter } from './encounters.js';
import { battleOf, livingFoes, USER_OF } from './fighters.js';
import type { Flow } from './flow.js';
import { drinkHoneydew, setLoads } from './loads.js';
import { generateNamelessMap } from './map/generate.js';
import type { AntsMap } from './map/map.js';
import { ABILITIES, MEMBERS } from './party.js';
import { factsField } from './prompts/gm.js';
import { packingFrom } from './prompts/loads.js';
import { namesIn } from './prompts/names.js';
import { adjust, TRUCES } from './rulings.js';
import { reveal, sense } from './sensing.js';
import { breakBarrier } from './site.js';
import { type AntsTurn, FACTS, type Open, type Order } from './state.js';
import { choosableEncounters, tablesOf } from './tables.js';
import { rollEncounter } from './travel.js';

const WORD = 2 ** 32;

/** The same draws are made whatever the map, and whether or not the GM brought one. */
export function layMap(turn: AntsTurn, brought: AntsMap | null | undefined): void {
  const random = seededRandom(rollMany(turn, 4, WORD).join());
  const map = brought ?? generateNamelessMap(random, tablesOf(turn.open).longestPath);
  turn.tell(GM, { type: 'map-laid', map, firstLine: turn.roll(WORD) });
  turn.emit({ type: 'founded', colony: map.colony, goal: turn.open.settings.foodGoal });
}

/** The moves that every pace has. */
export function decide(flow: Flow, move: Move): void {
  const { turn } = flow;
  switch (move.kind) {
    case 'opening':
      return flow.beginTrip();

    // An overworld turn: sense, move, encounter check.
    case 'bank':
      sense(turn, move.number('result'));
      return flow.afterSensing();
    case 'facts':
      for (const path of turn.open.owed) {
        reveal(turn, path, move.many(factsField(path), FACTS), true);
      }
      turn.emit({ type: 'facts-owed', paths: [] });
      return flow.afterSensing();
    case 'move': {
      const destination = move.text('destination');
      return flow.travel(destination === 'colony' ? destination : Number(destination));
    }
    case 'encounter':
      return checkEncounter(flow, move.text('encounter'));

    // At a path's end, every attempt is followed by an encounter check.
    case 'site':
      if (move.text('choice') === 'leave') return flow.goHome('returned');
      if (move.text('choice') === 'search') return flow.search();
      breakBarrier(turn);
      return flow.waitFor('encounter');

    case 'twist':
      return flow.afterTwist();
    case 'march':
      return flow.march();
    case 'ending':
      return flow.waitFor('over');

    // The GM's rulings.
    case 'ruling-amount':
      adjust(turn, move);
      return flow.afterAdjustment();
    case 'ruling-truce':
      return flow.callTruce(move.one('how', TRUCES));

    // These leave the table waiting for what it was waiting for.
    case 'name': {
      const namings = (turn.open.namings ?? 0) + 1;
      return turn.emit({ type: 'named', names: namesIn(turn.open, move), namings });
    }
    case 'pack':
      return setLoads(turn, 'rearranged', packingFrom(turn.open, move));
    case 'heal':
      return drinkHoneydew(turn, move.one('member', MEMBERS));
    case 'auto': {
      const { auto, handovers } = battleOf(turn.open);
      return turn.emit({ type: 'battle-handed', auto: !auto, handovers: handovers + 1 });
    }
    case 'routine': {
      const { routine, handovers } = turn.own(GM);
      return turn.tell(GM, { type: 'routine-handed', routine: !routine, handovers: handovers + 1 });
    }

    // A battle, an action at a time.
    default:
      if (move.kind === 'hold') holdGround(turn);
      else act(turn, actionIn(turn.open, move));
      return flow.afterAction(nextAction(turn));
  }
}

/** A stop that is due counts as played, whatever the GM answers. */
function checkEncounter(flow: Flow, answer: string): void {
  const { turn } = flow;
  const seat = { open: turn.open, own: turn.own(GM) };
  const [stop, set] = [dueStop(seat), setEncounter(seat)];
  if (stop !== undefined) {
    turn.tell(GM, { type: 'stop-played', played: [...(seat.own.played ?? []), stop] });
  }
  if (set?.id === answer) return flow.meet(set, false);
  const chosen = choosableEncounters(seat.open, seat.own.plan).find(({ id }) => id === answer);
  flow.meet(chosen ?? rollEncounter(turn), chosen !== undefined);
}

function actionIn(open: Open, move: Move): Order {
  const fighters = [...MEMBERS, ...livingFoes(open)];
  const ability = ABILITIES.find((each) => each === move.kind);
  const actor = ability ? USER_OF[ability] : move.one('actor', fighters);
  if (move.text('target') === 'pass') return { actor, action: 'pass', target: null };
  return { actor, action: ability ?? 'attack', target: move.one('target', fighters) };
}
