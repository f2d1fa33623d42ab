import { perLanguage } from '../per-language.js';
import {
  must,
  type Names,
  paragraphs,
  pick,
  type Random,
  rotated,
  total,
  translate,
} from '../../engine/index.js';
import {
  clanOf,
  hasLastWord,
  type Master,
  type Open,
  rivalOf,
  type StoryRight,
  type Team,
  TEAMS,
} from './state.js';
import { DUELS, EPILOGUES, LAST_MOMENTS, VICTORIES } from './story-tables.js';

function told(lines: readonly string[], first: number): string[] {
  return rotated(lines, first).map((line) => translate(line));
}

const victories = perLanguage((team: Team, first: number) => told(VICTORIES[team], first));
const lastMoments = perLanguage((team: Team, left: number, first: number) =>
  told(must(LAST_MOMENTS[team][1 - left], 'a last moment'), first),
);

/** Lines that fit the battle just fought; the bot tells the first. */
export function tales({ open, seat }: Master, { battle, part }: StoryRight): readonly string[] {
  const { victor, team, left } = must(open.story.losses.at(-1), 'a battle');
  if (part === 'last-moment') {
    return lastMoments(team, left, battle);
  }
  // Each victory starts one line further on, and the masters half a table apart.
  const rivals = clanOf(open, rivalOf(open, seat));
  const standing = total(TEAMS, (team) => rivals[team]);
  return victories(victor, standing + 3 * open.masters.indexOf(seat));
}

export function duelTales({ duel, result, battle }: Open): string[] {
  return told(DUELS[duel?.defender === result?.winner ? 'defender' : 'attacker'], battle);
}

function fate({ open, seat }: Master): keyof typeof EPILOGUES {
  const { winner, conceded } = must(open.result, 'a result');
  if (conceded) return winner === seat ? 'spared' : 'yielded';
  const defended = open.duel?.defender === seat;
  if (winner === seat) return defended ? 'held' : 'stormed';
  return defended ? 'overrun' : 'repelled';
}

export function epilogue(seen: Master, _: Names, random: Random): string {
  const duel = hasLastWord(seen.open, seen.seat) ? duelTales(seen.open)[0] : undefined;
  return paragraphs(duel, translate(pick<string>(random, EPILOGUES[fate(seen)])));
}
