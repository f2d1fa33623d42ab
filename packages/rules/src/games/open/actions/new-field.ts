import { type Move, t } from '../../../engine/index.js';
import { counter } from '../face.js';
import { LIMITS } from '../limits.js';
import type { Counter } from '../state.js';

const USUAL_SEGMENTS = { counter: null, boxes: 3, clock: 6 };

/** The maximum that a move gives a counter, where 0 asks for the usual one. */
export function maxIn(move: Move, kind: Counter['kind']): number | null {
  return move.number('max') || USUAL_SEGMENTS[kind];
}

export function counterIn(move: Move, kind: Counter['kind'], secret: boolean): Counter {
  const [label, start] = [move.sealed('label'), move.number('start')];
  return counter({ kind, label, secret, start, max: maxIn(move, kind) });
}

export function tooManySegments(move: Move, kind: string): string | undefined {
  if ((kind !== 'boxes' && kind !== 'clock') || move.number('max') <= LIMITS.segments)
    return undefined;
  return t('Boxes and clocks go up to {most}. Use a number for more.', { most: LIMITS.segments });
}

export function tooManyFields(fields: number): string | undefined {
  if (fields <= LIMITS.fields) return undefined;
  return t('A card holds at most {most} fields.', { most: LIMITS.fields });
}
