import { type Game, t } from '../../engine/index.js';
import { about } from './about.js';
import { cast, characters } from './characters.js';
import { decide, objection } from './decide.js';
import { describe } from './describe.js';
import { BLANK_OWN, BLANK_VAULT, blankOpen, evolveOpen, evolveOwn, evolveVault } from './evolve.js';
import { gist, narrate } from './narrate.js';
import { prompts } from './prompts.js';
import { seated, setUp } from './set-up.js';
import type { OpenTable } from './state.js';

export const openTable: Game<OpenTable> = {
  about,
  version: 1,
  idles: true,
  takesKit: true,
  lateSeats: { own: BLANK_OWN, seated },

  initial: (_options, players, { gm }) => ({
    open: blankOpen(players, gm),
    own: BLANK_OWN,
    vault: BLANK_VAULT,
  }),
  setUp: (turn, _prepared, kit) => setUp(turn, kit),
  prompts,
  objection,
  decide,
  evolveOpen,
  evolveOwn,
  evolveVault,
  outcome: ({ ended }) =>
    ended ? { name: 'ended', winners: [], text: t('The story is told.') } : undefined,
  narrate,
  gist,
  describe,
  characters,
  cast,
};
