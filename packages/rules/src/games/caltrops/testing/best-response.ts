/** The most that any rival can win against a way of picking, worked out apart from the solver. */
import { exactOdds, fraction } from '../../../testing/odds.js';
import { clan } from './positions.js';

const FACES = [1, 2, 3, 4];
const TEAMS = [0, 1, 2];
const BATTLES = { total: 'battleWinByTotal', highest: 'battleWinByHighestDie' };

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const mean = (numbers) => sum(numbers) / numbers.length;

function memoised(work) {
  const known = new Map();
  return (...given) => {
    const key = given.join(' ');
    if (!known.has(key)) known.set(key, work(...given));
    return known.get(key);
  };
}

export function allThrows(dice) {
  return dice === 0
    ? [[]]
    : allThrows(dice - 1).flatMap((rest) => FACES.map((face) => [face, ...rest]));
}

const scored = (faces, scoring) => (scoring === 'total' ? sum(faces) : Math.max(...faces));

/** The defender's chance, by trying every die of every throw. */
export const bruteDuel = memoised((defending, attacking, rerolls, scoring) => {
  const targets = Object.entries(
    allThrows(attacking).reduce((counts, faces) => {
      const target = scored(faces, scoring);
      return { ...counts, [target]: (counts[target] ?? 0) + 4 ** -attacking };
    }, {}),
  );
  const rows = allThrows(defending).flatMap((faces) =>
    targets.map(([target, chance]) => ({
      chance: chance / 4 ** defending,
      lead: scored(faces, scoring) - Number(target),
      rerolled: bruteReroll(faces.toSorted(), Number(target), attacking, rerolls, scoring),
    })),
  );
  let value = 0;
  for (let round = 0; round < 60; round++) {
    const stopped = (lead) => (lead === 0 ? value : Number(lead > 0));
    value = sum(
      rows.map(({ chance, lead, rerolled }) => chance * Math.max(stopped(lead), rerolled)),
    );
  }
  return value;
});

/** The defender's chance after one answer to the reroll prompt. */
export function bruteAnswer(die, faces, target, attacking, rerolls, scoring) {
  if (die === 'stop') {
    const lead = scored(faces, scoring) - target;
    return lead === 0 ? bruteDuel(faces.length, attacking, rerolls, scoring) : Number(lead > 0);
  }
  const outcomes = FACES.map((face) => {
    const after = [faces.with(Number(die), face).sort(), target, attacking, rerolls - 1, scoring];
    return Math.max(bruteAnswer('stop', ...after), bruteReroll(...after));
  });
  return mean(outcomes);
}

export const bruteReroll = memoised((faces, target, attacking, rerolls, scoring) =>
  rerolls === 0
    ? 0
    : Math.max(
        ...faces.map((_, die) => bruteAnswer(die, faces, target, attacking, rerolls, scoring)),
      ),
);

/**
 * The rival's chance from each position, knowing the bot's `mixOf(its clan, the rival's)`. The bot
 * always roleplays; the rival may also decline to, in order to lose a battle on purpose.
 */
export function bestResponse(mixOf, scoring) {
  const living = (written) => TEAMS.filter((team) => written[team] !== '0');
  const hurt = (written, team) => [...written].with(team, written[team] - 1).join('');
  const dice = (written, team, against) =>
    (written[team] === '1' ? 2 : 1) + Number((team + 1) % 3 === against);

  const value = memoised((rival, bot) => {
    if (bot === '000') return bruteDuel(4, 4, living(rival).length, scoring);
    if (rival === '000') return 1 - bruteDuel(4, 4, living(bot).length, scoring);
    const mix = mixOf(clan(bot), clan(rival));
    const sending = (team, roleplay) =>
      living(bot).map((reply) => {
        const pools = `${dice(rival, team, reply) + roleplay}v${dice(bot, reply, team) + 1}`;
        const won = fraction(exactOdds.caltrops[BATTLES[scoring]][pools]);
        const after =
          won * value(rival, hurt(bot, reply)) + (1 - won) * value(hurt(rival, team), bot);
        return mix[reply] * after;
      });
    return Math.max(
      ...living(rival).flatMap((team) => [sum(sending(team, 0)), sum(sending(team, 1))]),
    );
  });
  return value;
}
