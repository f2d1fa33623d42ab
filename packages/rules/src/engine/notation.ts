// Dice notation, from what a person types to the sentence that tells the result. It knows nothing of
// games or journals. docs/playing.md has the forms, and docs/protocol.md how each is stored and drawn.
export { rollText, totalText } from './notation/describe.js';
export { parseRoll, parseStoredRoll } from './notation/parse.js';
export type { ThrownDie } from './notation/pool.js';
export { type Roll, ROLL_LIMITS, type Rolled, type RollResult } from './notation/roll.js';
export { makeRoll, retrace, retyped } from './notation/rolled.js';
