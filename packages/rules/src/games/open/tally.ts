import type { SeatId } from '../../engine/index.js';
import type { Reply } from './state.js';

export interface Tally {
  readonly choice: string;
  readonly votes: number;
  /** None if the vote was anonymous. */
  readonly voters: readonly SeatId[];
}

/** The votes for each choice, the most first. */
export function tally(choices: readonly string[], answers: readonly Reply[]): Tally[] {
  return choices
    .map((choice) => {
      const cast = answers.filter(({ text }) => text.text === choice);
      return { choice, votes: cast.length, voters: cast.flatMap(({ seat }) => seat ?? []) };
    })
    .sort((a, b) => b.votes - a.votes);
}
