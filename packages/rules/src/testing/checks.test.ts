import { caltrops } from '../games/caltrops/index.js';
import { secrets } from '../games/caltrops/testing/secrets.js';
import { gameChecks } from './index.js';

test.each([
  [
    'changes its state in place',
    'reloads',
    /read only|not extensible/,
    { evolveOpen: (open, event) => caltrops.evolveOpen(Object.assign(open, { dirty: 1 }), event) },
  ],
  [
    'keeps a Set',
    'reloads',
    /state\.vault\.seen cannot be saved/,
    { initial: (...given) => ({ ...caltrops.initial(...given), vault: { seen: new Set() } }) },
  ],
  [
    'prints undefined',
    'can be told',
    /reads “It is undefined\.”/,
    { narrate: ({ nothing }) => `It is ${nothing}.` },
  ],
  [
    'uses Math.random',
    'same move and dice',
    /does not repeat/,
    {
      decide(turn, move) {
        turn.story(move.seat, `${Math.random()}`);
        caltrops.decide(turn, move);
      },
    },
  ],
  ['never ends', 'play ends', /Nobody has a move/, { outcome: () => undefined }],
  [
    'tells a secret to all',
    'varying only',
    /could learn a pick before the reveal: log\./,
    {
      decide(turn, move) {
        if (move.kind === 'pick') turn.story(move.seat, move.text('team'));
        caltrops.decide(turn, move);
      },
    },
  ],
])('a game that %s fails its check', (_, name, message, changes) => {
  const checks = gameChecks({ ...caltrops, ...changes }, { secrets, runs: 2 });
  expect(checks.find((check) => check.name.includes(name)).run).toThrow(message);
});
