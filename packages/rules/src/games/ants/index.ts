import { t } from '../../engine/messages.js';
import type { Game } from '../../engine/index.js';
import { about } from './about.js';
import { adventure } from './adventure/format.js';
import { bot } from './bots/index.js';
import { classic } from './classic/index.js';
import { describe } from './describe.js';
import { why } from './ending.js';
import { epilogue } from './epilogue.js';
import { BLANK_OWN, blankOpen, evolveOpen, evolveOwn } from './evolve.js';
import { figures } from './figures.js';
import { gist } from './gist.js';
import { journey } from './journey/index.js';
import { WITHOUT_STORYTELLING, withoutWording } from './legacy.js';
import { tellLine } from './lines.js';
import { narrate } from './narrate.js';
import { MEMBERS } from './party.js';
import { parsePrepared } from './plan.js';
import { objection } from './prompts/objections.js';
import type { RuleSet } from './rule-set.js';
import { type Ants, PLAYER, type Settings } from './state.js';
import { story } from './story/index.js';
import { cast, dead } from './tale.js';
import { nameOf } from './wording.js';

const EDITIONS = { 1: { story, classic }, 2: { story: journey, classic } };

function rulesOf({ pace, storytelling, edition }: Settings): RuleSet {
  return (storytelling ? EDITIONS[edition] : WITHOUT_STORYTELLING)[pace];
}

export const ants: Game<Ants> = {
  about,
  version: 1,
  adventure,

  prepared: { key: 'map', parse: parsePrepared },
  sealed: ({ secretMap }) =>
    secretMap
      ? t('The GM is keeping the map secret to use it again, and the seed would give it away.')
      : undefined,

  initial: (settings) => ({
    open: { ...blankOpen(settings), ...rulesOf(settings).initial },
    own: BLANK_OWN,
    vault: {},
  }),
  setUp: (turn, prepared) =>
    rulesOf(turn.open.settings).setUp(turn, prepared && parsePrepared(prepared)),

  outcome({ phase, result, twist }, names) {
    if (phase !== 'over') return undefined;
    return result === 'won'
      ? {
          name: `saved (${twist})`,
          winners: [PLAYER],
          text: t('{player} saved the colony.', { player: names(PLAYER) }),
        }
      : {
          name: 'the queen died',
          winners: [],
          text: t('The queen died, and the colony with her.'),
        };
  },

  why,
  epilogue: (seat, _names, random) => epilogue(seat, random),
  characters: ({ seat, open }) =>
    seat === PLAYER ? MEMBERS.map((id) => nameOf(id, open)) : [t('The queen')],
  cast,
  dead,

  prompts: (seat) => rulesOf(seat.open.settings).prompts(seat),
  objection,
  decide(turn, move) {
    if (move.has('line')) tellLine(turn, move.text('line'));
    rulesOf(turn.open.settings).decide(turn, move);
  },
  evolveOpen,
  evolveOwn,
  withoutWording,
  narrate,
  gist,
  describe,
  bot: (seat, prompts, random, level) =>
    bot(rulesOf(seat.open.settings), seat, prompts, random, level),
  coach: ({ open }, prompts) => prompts.flatMap((each) => rulesOf(open.settings).odds(open, each)),
  figures,
};
