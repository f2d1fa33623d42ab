/** The classic pace is the authors' game: a fight at every turn, one action at a time. */
import { type Random, Refusal, t } from '../../../engine/index.js';
import { forage, heal, senseWith } from '../bots/forager.js';
import type { Plan } from '../bots/plan.js';
import { fight } from '../bots/tactician.js';
import { odds } from '../coach.js';
import { layMap } from '../decide.js';
import { MAP_LIMITS } from '../map/map.js';
import { hasDestination } from '../paths.js';
import type { RuleSet } from '../rule-set.js';
import { resultsOpen } from '../sensing.js';
import type { Open } from '../state.js';
import { LAST_ROAD } from './balance.js';
import { ClassicFlow, decideClassic } from './flow.js';
import { prompts } from './prompts.js';

const BEATS_EVERY_THRESHOLD = MAP_LIMITS.sense.max + 1;

/** Banked points are good for nothing but sensing. */
function spend(open: Open): Plan | undefined {
  const { roll, max } = resultsOpen(open);
  if (!hasDestination(open) || roll < 6 || max < BEATS_EVERY_THRESHOLD) return undefined;
  return senseWith(BEATS_EVERY_THRESHOLD, t('This result beats every threshold in range.'));
}

function plan(open: Open, kind: string, random: Random): Plan {
  if (open.battle) return fight(open, random);
  const drink = heal(open, open.road === LAST_ROAD.cells);
  return drink ?? (kind === 'bank' ? spend(open) : undefined) ?? forage(open, kind);
}

export const classic: RuleSet = {
  setUp(turn, prepared) {
    if (prepared && 'plan' in prepared) {
      throw new Refusal('bad-option', t('An adventure can only be played at the story pace.'));
    }
    layMap(turn, prepared);
  },
  prompts,
  decide: (turn, move) => decideClassic(new ClassicFlow(turn), move),
  plan,
  odds,
};
