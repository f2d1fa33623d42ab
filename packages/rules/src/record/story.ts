import { type About, list, type SeatId, seatTitle } from '../engine/index.js';
import { namesAt } from './cast.js';
import type { Replay } from './replay.js';

export type Passage =
  | { readonly kind: 'heading'; readonly text: string }
  /** What the dice and the rules did. */
  | { readonly kind: 'account'; readonly text: string }
  /** Narration or roleplay, as it was typed. */
  | { readonly kind: 'speech'; readonly text: string; readonly speaker: string };

/** A game as a spectator heard it, ready to be set in any format. */
export interface Story {
  readonly about: About;
  readonly cast: readonly { readonly role: string; readonly names: string }[];
  readonly passages: readonly Passage[];
  readonly ending: string;
  /** Who wrote the game, up to where its licence would be named. */
  readonly credit: string;
  readonly fingerprint: string | undefined;
}

/** An account runs on from move to move until it is about this long. */
const PARAGRAPH_CHARACTERS = 300;

function passagesOf(replay: Replay): Passage[] {
  const passages: Passage[] = [];
  for (const { n, told } of replay.log()) {
    const full = (passages.at(-1)?.text.length ?? 0) >= PARAGRAPH_CHARACTERS;
    for (const [index, { text = '', heading, by }] of told.filter(({ text }) => text).entries()) {
      const last = passages.at(-1);
      if (by) {
        passages.push({ kind: 'speech', text, speaker: namesAt(replay.file.cast, n)(by) });
      } else if (heading) {
        passages.push({ kind: 'heading', text });
      } else if (last?.kind === 'account' && (index > 0 || !full)) {
        passages[passages.length - 1] = { ...last, text: `${last.text} ${text}` };
      } else {
        passages.push({ kind: 'account', text });
      }
    }
  }
  return passages;
}

export function storyOf(replay: Replay): Story {
  const { file, game, seats } = replay;
  const { about } = game;
  const holders = (seat: SeatId): string[] => [
    ...new Set(file.cast.filter((member) => member.seat === seat).map(({ name }) => name)),
  ];
  return {
    about,
    cast: seats.map((seat) => ({
      role: seatTitle(seat),
      names: list(holders(seat), 'and then') || 'unnamed',
    })),
    passages: passagesOf(replay),
    ending: replay.at(replay.last).outcome?.text ?? 'The game goes on.',
    credit: `${about.title} is a game by ${about.credit.author} (${about.credit.year})`,
    fingerprint: file.kind === 'whole' ? file.fingerprint : undefined,
  };
}

/** The story's last words: where it was played, and which game it was. */
export function colophon({ fingerprint }: Story): string {
  return `Adapted for and played on Tiny Tables.${fingerprint ? ` Fingerprint: ${fingerprint}.` : ''}`;
}
