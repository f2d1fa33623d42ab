import type { Game } from '../../engine/index.js';
import { about } from './about.js';
import { adventure } from './adventure/format.js';
import { bot } from './bots/index.js';
import { coach } from './coach.js';
import { decide } from './decide.js';
import { describe } from './describe.js';
import { epilogue, outcome, why } from './ending.js';
import { evolveOpen } from './events.js';
import { withLegacyRules } from './legacy.js';
import { namesKept, objectionToMuster, setUp } from './muster.js';
import { gist, narrate } from './narrate.js';
import { lapsed, prompts } from './prompts.js';
import { objectionToRuling } from './rulings.js';
import { DANGEROUS_TOUGHNESS, type Goblins, USUAL_SCENES } from './state.js';
import { troubleTold } from './story-tables.js';
import { cast, characters, dead } from './story.js';

export const goblins: Game<Goblins> = withLegacyRules({
  about,
  version: 1,
  adventure,

  initial: ({ danger, difficultyDie, alarm, toughness }, players) => ({
    open: {
      difficultyDie,
      alarm,
      players,
      dangerous: danger === 'dangerous',
      phase: 'setting',
      tale: 0,
      gangs: {},
      mustered: [],
      scene: 0,
      fight: USUAL_SCENES,
      trail: [],
      places: [],
      feats: [],
      beats: [],
      dying: [],
      attempts: {},
      graves: [],
      adventurers: [],
      defeated: [],
      bout: null,
      toughness: toughness + (danger === 'dangerous' ? DANGEROUS_TOUGHNESS : 0),
      wounds: [],
      rulings: 0,
      changedChecks: 0,
    },
    own: {},
    vault: {},
  }),

  setUp,
  prompts,
  objection: ({ open }, move) => objectionToMuster(open, move) ?? objectionToRuling(open, move),
  lapsed,
  stockLine(move, { open }) {
    if (move.kind === 'muster') return namesKept(open, move);
    return move.kind === 'open' ? troubleTold(move.text('line')) : undefined;
  },
  decide,
  evolveOpen,
  outcome,
  why,
  epilogue,
  narrate,
  gist,
  characters,
  cast,
  dead,
  describe,
  bot,
  coach,
});
