// Who is in a tale: the people at the table, their characters, and those who died.
import { type Chapter, type Character, GM, type SeatId, t } from '../engine/index.js';
import { guarded, type Replay } from './replay.js';
import type { Speaker } from './story-speakers.js';

export interface Part {
  readonly who: Speaker & { readonly as: string };
  /** What they were, or how they died. */
  readonly note: string | undefined;
  /** What their sheet says. */
  readonly details?: readonly string[];
}

export interface Player {
  /** The last person to have held the seat. */
  readonly who: Speaker;
  /** Everyone who held it. */
  readonly names: string;
  /** Only the GM has one. */
  readonly role: string | undefined;
  readonly characters: readonly Part[];
}

/** A talkative GM's walk-on parts would fill pages. */
const MOST_CHARACTERS = 12;

function spokenAs(chapters: readonly Chapter[]): Character[] {
  return chapters
    .flatMap(({ passages }) => passages)
    .flatMap((line) => (line.kind === 'line' && line.as ? { name: line.as, seat: line.by } : []));
}

function inSuccession([first, ...later]: readonly string[]): string {
  if (!first) return t('An empty seat');
  return later.reduce((earlier, next) => t('{earlier}, and then {next}', { earlier, next }), first);
}

interface Cast {
  readonly cast: Player[];
  readonly dead: Part[];
}

/** The game reads its characters from the state, where a damaged file may have put anything. */
export function castOf(replay: Replay, chapters: readonly Chapter[]): Cast {
  return guarded(replay.last, () => readCast(replay, chapters));
}

function readCast(replay: Replay, chapters: readonly Chapter[]): Cast {
  const { file, game, seats } = replay;
  const { view, names } = replay.at(replay.last);
  const part = ({ seat, name, details = [] }: Character, note: string | undefined): Part => ({
    who: { by: seat, speaker: names(seat), as: name.trim() },
    note: note?.trim(),
    ...(details.length > 0 && { details: details.map((line) => line.trim()) }),
  });
  const characters = [...(game.cast?.(view.open, names) ?? []), ...spokenAs(chapters)];

  const player = (seat: SeatId): Player => {
    const holders = file.cast.filter((member) => member.seat === seat).map(({ name }) => name);
    const parts = new Map<string, Part>();
    for (const each of characters.filter((character) => character.seat === seat)) {
      const key = each.name.toLowerCase();
      if (!parts.has(key) && parts.size < MOST_CHARACTERS) parts.set(key, part(each, each.role));
    }
    return {
      who: { by: seat, speaker: names(seat) },
      names: inSuccession([...new Set(holders)]),
      role: seat === GM ? t('Game master') : undefined,
      characters: [...parts.values()],
    };
  };
  return {
    cast: seats.map(player),
    dead: (game.dead?.(view.open, names) ?? []).map((death) => part(death, death.epitaph)),
  };
}
