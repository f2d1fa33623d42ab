import { type Decision, list, must, type SeatId, sentences, t } from '../../../engine/index.js';
import { casualties } from '../check.js';
import { inWords } from '../coach.js';
import { nameOf } from '../names.js';
import { Expectimax, type Ordeal, ordealAgainst, ordealOf, type Prospect } from '../odds.js';
import {
  attemptOf,
  inFight,
  type Goblin,
  goblinOf,
  living,
  type Open,
  prizeFor,
  sceneOf,
  type Seat,
  standing,
} from '../state.js';
import { foeTitle, verdict } from '../wording.js';

/** An adventurer takes about this many goblins to defeat, which makes it the price of a success. */
const forVictory = new Expectimax(false, 0.8).readyToFight();
/** Before the fight, without the alarm, a success changes only the story: it just breaks ties. */
const forSurvival = new Expectimax(false, 0.001);
/** In a dangerous game a trick saves part of a goblin, which is also all that a scene can win. */
const TRICK_WORTH = 0.35;
const forBlows = new Expectimax(true, 0.8, TRICK_WORTH).readyToFight();
/** By how many tricks the scene is worth. */
const forTricks = [0, 1, 2, 3].map((tricks) => new Expectimax(true, 0.001 + tricks * TRICK_WORTH));

function aimOf(open: Open): Expectimax {
  if (open.dangerous) {
    if (inFight(open) || open.alarm) return forBlows;
    return must(forTricks[prizeFor(open, sceneOf(open).difficulty)], 'an aim');
  }
  return inFight(open) || open.alarm ? forVictory : forSurvival;
}

/** How much a goblin would be missed: most if it is the gang's only answer to many adventurers. */
function need(open: Open, seat: SeatId, { specialty }: Goblin): number {
  const foes = standing(open).filter(({ trait }) => trait === specialty).length;
  const alike = living(open, seat).filter((goblin) => goblin.specialty === specialty).length;
  return (inFight(open) ? foes : 1) / alike;
}

function leastNeededFirst(open: Open, seat: SeatId, goblins: readonly Goblin[]): Goblin[] {
  return goblins.toSorted((one, other) => need(open, seat, one) - need(open, seat, other));
}

/** Of sets with equal odds, this is the one that risks the goblins least needed later. */
function squadFor({ open, seat }: Seat, ordeal: Ordeal): { goblins: Goblin[]; prospect: Prospect } {
  const aim = aimOf(open);
  return aim.best(aim.sendings(leastNeededFirst(open, seat, living(open, seat)), ordeal));
}

function choosing(goblins: readonly Goblin[]): { goblins: string[] } {
  return { goblins: goblins.map(({ id }) => String(id)) };
}

function named(goblins: readonly Goblin[]): string {
  return list(goblins.map(nameOf));
}

export function best(seen: Seat, kind: string): Decision {
  const { open, seat } = seen;
  const aim = aimOf(open);
  const goal = aim === forSurvival ? 'lives' : 'success';
  switch (kind) {
    case 'challenge': {
      const { foe, prospect } = aim.best(
        standing(open).map((foe) => ({
          foe,
          ...squadFor(seen, ordealAgainst(open, seat, foe)),
        })),
      );
      const reason = t('Your gang does best against {foe}: {odds}.', {
        foe: foeTitle(foe),
        odds: inWords(prospect),
      });
      return { answer: { foe: String(foe.id) }, reason };
    }
    case 'send': {
      const { goblins, prospect } = squadFor(seen, ordealOf(open, seat));
      const reason = t(
        'Sending {goblins} gives {goal, select, lives {the fewest deaths} other {the best trade of lives for success}}: {odds}.',
        { goblins: named(goblins), goal, odds: inWords(prospect) },
      );
      return { answer: choosing(goblins), reason };
    }
    case 'reroll': {
      const { goblin, prospect } = aim.best(aim.rerolls(open, seat));
      if (goblin === 'trick') {
        const reason = t(
          'A trick gives {goal, select, lives {the fewest deaths} other {the best trade of lives for success}}: {odds}.',
          { goal, odds: inWords(prospect) },
        );
        return { answer: { goblin }, reason };
      }
      const reason =
        goblin === 'stop'
          ? sentences([t('No reroll does better.'), verdict(open, seat)])
          : t(
              'Rerolling {goblin} gives {goal, select, lives {the fewest deaths} other {the best trade of lives for success}}: {odds}.',
              { goblin: nameOf(goblinOf(open, seat, goblin)), goal, odds: inWords(prospect) },
            );
      return { answer: { goblin: String(goblin) }, reason };
    }
    default: {
      const { rolls, difficulty } = attemptOf(open, seat);
      const { matching, toll } = casualties(rolls, difficulty, open.dangerous);
      const doomed = matching.map(({ goblin }) => goblinOf(open, seat, goblin));
      const lost = leastNeededFirst(open, seat, doomed).slice(0, toll);
      return {
        answer: choosing(lost),
        reason: t('The gang can best spare {goblins}.', { goblins: named(lost) }),
      };
    }
  }
}
