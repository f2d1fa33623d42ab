import { play } from '../../../engine/index.js';
import { ants } from '../index.js';
import { distance } from '../map/map.js';
import { knowledgeOf } from '../paths.js';
import { encounterAt } from '../encounters.js';
import { encounterTable } from '../tables.js';
import { POOREST } from './maps.js';

const OUTSIDERS = ['p1', null];

/** The same move, with one of its draws showing another face. */
function withFace({ before, action, dice }, index, face) {
  return play(ants, before, action, (at, sides) => (at === index ? face : dice(at, sides)));
}

export const secrets = [
  {
    name: 'who is defended',
    vary: 'answer',
    hiddenFrom: ({ action }) => (action.prompt?.startsWith('defend:') ? ['gm', null] : []),
  },
  {
    name: 'the paths out of range, and the order of the rest',
    // A scene may bring a rumour of a path that is out of range.
    hiddenFrom: ({ before }) =>
      before && !before.open.battle && before.open.phase !== 'scene' ? OUTSIDERS : [],
    vary({ before, action, dice }) {
      const { open, own } = before;
      const isNear = ({ from }) =>
        [open.colony, open.place.cell].some((at) => distance(from, at) <= open.settings.senseRange);
      const paths = own.gm.map.paths.filter((path) => isNear(path) || knowledgeOf(open, path));
      const gm = { ...own.gm, map: { ...own.gm.map, name: 'Another', paths: paths.reverse() } };
      return play(ants, { ...before, own: { ...own, gm } }, action, dice);
    },
  },
  {
    name: 'an encounter roll, within its row of the table',
    hiddenFrom: ({ action }) => (action.answer?.encounter === 'roll' ? OUTSIDERS : []),
    vary(step) {
      const { before, action, dice } = step;
      const { roll, peril } = play(ants, before, action, dice).state.own.gm.encounter;
      const other = [roll - 1, roll + 1].find(
        (face) =>
          face >= 1 &&
          face <= 10 &&
          encounterAt(encounterTable(before.open), face + peril) ===
            encounterAt(encounterTable(before.open), roll + peril),
      );
      return other && withFace(step, before.draws, other);
    },
  },
  {
    name: 'the hiding number',
    hiddenFrom: ({ before, after }) =>
      after.open.site?.state === 'hidden' && !before.open.site ? OUTSIDERS : [],
    vary(step) {
      const [index, , face] = play(ants, step.before, step.action, step.dice).entry.draws.at(-1);
      return withFace(step, index, face === 9 ? 6 : face + 1);
    },
  },
];

/** Without a map the game generates one. */
export const prepared = [undefined, ...POOREST];

export const runs = 4;
