import { count, type Game, list, type Outcome } from '../../engine/index.js';
import { about } from './about.js';
import { bot } from './bots/index.js';
import { coach } from './coach.js';
import { decide } from './decide.js';
import { describe } from './describe.js';
import { evolveOpen, evolveOwn } from './events.js';
import { objection, setUp } from './muster.js';
import { narrate } from './narrate.js';
import { lapsed, prompts } from './prompts.js';
import { type Goblins, living, type Open } from './state.js';

/** The band wins or loses together, those with no goblins left included. */
function outcome(open: Open): Outcome | undefined {
  if (open.phase === 'lost') {
    return { name: 'lost', winners: [], text: 'The last goblin is dead, and the warren falls.' };
  }
  if (open.phase !== 'won') return undefined;
  const names = open.players.flatMap((seat) => living(open, seat)).map(({ name }) => name);
  const survivors = names.length > 3 ? count(names.length, 'goblin') : list(names);
  const text = `The warren is saved! ${survivors} lived to tell of it.`;
  return { name: 'won', winners: open.players, text };
}

export const goblins: Game<Goblins> = {
  about,
  version: 1,

  initial: ({ difficultyDie, alarm }, players) => ({
    open: {
      difficultyDie,
      alarm,
      players,
      phase: 'muster',
      tale: 0,
      gangs: {},
      mustered: [],
      scene: 0,
      trail: [],
      attempts: {},
      graves: [],
      adventurers: [],
      defeated: [],
      bout: null,
    },
    own: { asides: 0 },
    vault: {},
  }),

  setUp,
  prompts,
  objection,
  lapsed,
  decide,
  evolveOpen,
  evolveOwn,
  outcome,
  narrate,
  describe,
  bot,
  coach,
};
