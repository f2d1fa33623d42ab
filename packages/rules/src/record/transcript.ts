import {
  type LogEntry,
  must,
  Refusal,
  type SeatId,
  type Section,
  summarize,
  t,
} from '../engine/index.js';
import type { Moment, Perspective, Replay } from './replay.js';

/** The largest game file that a server will take, to work on it with rules that only it has. */
export const MOST_UPLOAD_BYTES = 4 * 1024 * 1024;

export function uploadTooLarge(): Refusal {
  const most = MOST_UPLOAD_BYTES / 2 ** 20;
  return new Refusal('too-large', () =>
    t('The server takes a game file of at most {most} MB.', { most }),
  );
}

/** A replay in words, for a page that does not have the game's rules. */
export interface Transcript {
  readonly seats: readonly SeatId[];
  readonly perspectives: readonly Perspective[];
  /** One for each move. */
  readonly moments: readonly Pick<Moment, 'awaited' | 'outcome' | 'why'>[];
  readonly afterword: readonly LogEntry[];
  /** For each perspective and then each move, indexes into `entries` and `sections`. */
  readonly views: readonly (readonly { entry: number; summary: readonly number[] }[])[];
  /** Most are the same for many viewers or many moves, so each is sent once. */
  readonly entries: readonly LogEntry[];
  readonly sections: readonly Section[];
}

/** The table in words after move `n`. With all secrets open, each seat's follow under its name. */
export function summaryAt(replay: Replay, n: number, perspective: Perspective): Section[] {
  const { view, names } = replay.at(n, perspective);
  const secrets = (perspective === 'all' ? replay.seats : []).flatMap((seat) =>
    summarize(replay.game, replay.at(n, seat).view, names)
      .filter(({ secret }) => secret)
      .map(({ title, lines, card }) => ({
        title: t('{name}: {title}', { name: names(seat), title }),
        lines,
        ...(card && { card: { owner: seat, ...card } }),
      })),
  );
  return [...summarize(replay.game, view, names), ...secrets];
}

/** A list without repeats. */
class Pool<Item> {
  readonly items: Item[] = [];
  readonly #indexes = new Map<string, number>();

  indexOf(item: Item): number {
    const key = JSON.stringify(item);
    const index = this.#indexes.get(key) ?? this.items.push(item) - 1;
    this.#indexes.set(key, index);
    return index;
  }
}

export function transcribe(
  replay: Replay,
  logAt: (n: number, perspective: Perspective) => LogEntry,
): Transcript {
  const { seats, perspectives } = replay;
  const [entries, sections] = [new Pool<LogEntry>(), new Pool<Section>()];
  const views = perspectives.map((): Transcript['views'][number][number][] => []);
  const moments: Transcript['moments'][number][] = [];
  for (let n = 0; n <= replay.last; n++) {
    const { awaited, outcome, why } = replay.at(n);
    moments.push({ awaited, outcome, why });
    for (const [index, perspective] of perspectives.entries()) {
      must(views[index], 'a view').push({
        entry: entries.indexOf(logAt(n, perspective)),
        summary: summaryAt(replay, n, perspective).map((section) => sections.indexOf(section)),
      });
    }
  }
  const afterword = replay.afterword();
  return {
    seats,
    perspectives,
    moments,
    afterword,
    views,
    entries: entries.items,
    sections: sections.items,
  };
}
