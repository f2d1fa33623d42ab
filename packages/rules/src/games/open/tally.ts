import type { SeatId } from '../../engine/index.js';
import type { Reply } from './state.js';

export interface Tally {
  readonly choice: string;
  readonly votes: number;
  /** None if the vote was anonymous. */
  readonly voters: readonly SeatId[];
}

/** The votes for each choice, the most first. An answer that is none of them is a choice of its own. */
export function tally(choices: readonly string[], answers: readonly Reply[]): Tally[] {
  const cast = new Map<string, Reply[]>(choices.map((choice) => [choice, []]));
  for (const reply of answers) {
    const { text } = reply.text;
    const alike = choices.find((each) => each.toLowerCase() === text.toLowerCase());
    const choice = cast.has(text) ? text : (alike ?? text);
    if (text) cast.set(choice, [...(cast.get(choice) ?? []), reply]);
  }
  return Array.from(cast, ([choice, replies]) => ({
    choice,
    votes: replies.length,
    voters: replies.flatMap(({ seat }) => seat ?? []),
  })).sort((a, b) => b.votes - a.votes);
}
