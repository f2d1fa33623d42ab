import { sentenceOf } from './clauses.js';
import type { Gist } from './game.js';
import { type HandoutMark, isTableEvent, type LineId, wordsIn } from './journal.js';
import type { LogEntry, Told } from './log.js';
import { t } from './messages.js';
import type { SeatId } from './seats.js';

interface Placed {
  /** The same from one call to the next, as the log grows. A line's is its id. */
  readonly key: string;
  /** The move that told it. */
  readonly n: number;
  readonly text: string;
  /** Only this seat was told. */
  readonly only?: SeatId;
}

/** A person's words, as last corrected. Those of a withdrawn line are `''`. */
export interface LinePassage extends Placed {
  readonly kind: 'line';
  readonly by: SeatId;
  readonly speaker: string;
  readonly as?: string;
  readonly handout?: HandoutMark;
  readonly corrected?: true;
  readonly withdrawn?: 'author' | 'host';
}

/** A sentence of the table's: a free roll, a game's prose, one that stands alone, or arithmetic. */
export interface SentencePassage extends Placed {
  readonly kind: 'roll' | 'narration' | 'notice' | 'detail';
  readonly gist?: Gist;
}

/** A check, battle or round. Its `text` is what came of it or, until that is known, its last detail. */
export interface FoldPassage extends Placed {
  readonly kind: 'fold';
  readonly settled: boolean;
  readonly details: readonly SentencePassage[];
}

export type Passage = LinePassage | SentencePassage | FoldPassage;

export interface Chapter {
  readonly key: string;
  /** Missing for what comes before the first heading in the log. */
  readonly heading?: string;
  /** The heading without its arithmetic, or the name that a later event gave the chapter. */
  title?: string;
  /** The title is only a number. */
  unnamed?: true;
  readonly afterword?: true;
  readonly passages: Passage[];
}

type Revision = Pick<Partial<LinePassage>, 'text' | 'as' | 'handout' | 'corrected' | 'withdrawn'>;

/** A withdrawal is final, or an author could undo the host's with a correction. */
function revisionsIn(log: readonly LogEntry[]): Map<LineId, Revision> {
  const revisions = new Map<LineId, Revision>();
  for (const { event } of log.flatMap(({ told }) => told)) {
    if (!isTableEvent(event) || !('line' in event) || revisions.get(event.line)?.withdrawn)
      continue;
    revisions.set(
      event.line,
      event.type === 'table:corrected'
        ? { ...wordsIn(event), corrected: true }
        : { text: '', as: undefined, handout: undefined, withdrawn: event.by },
    );
  }
  return revisions;
}

function kindOf({ event, gist }: Told): SentencePassage['kind'] {
  if (event.type === 'table:seated') return 'notice';
  if (event.type.startsWith('table:')) return 'roll';
  if (gist?.narration) return 'narration';
  return gist?.alone || event.type === 'abandoned' ? 'notice' : 'detail';
}

/** Any stretch of a log in chapters, with its lines revised and every sentence in its place. */
export function unfoldedChapters(log: readonly LogEntry[]): Chapter[] {
  const revisions = revisionsIn(log);
  let current: Chapter = { key: 'opening', passages: [] };
  const chapters = [current];
  const begin = (chapter: Chapter): number => chapters.push((current = chapter));
  for (const { n, told } of log) {
    const previous = told.some(({ gist }) => gist?.looksBack) ? chapters.at(-2) : undefined;
    const knowsRoll = told.some(({ event }) => event.type === 'table:rolled');
    for (const [index, each] of told.entries()) {
      const { by, as, handout, only, gist } = each;
      if (gist?.chapter && !each.heading) {
        Object.assign(previous ?? current, { title: gist.chapter, unnamed: undefined });
      }
      const key = each.line ?? `${n}-${index}`;
      const revision = revisions.get(key);
      const text = revision?.text ?? each.text ?? '';
      if (!text && !revision?.withdrawn) continue;
      if (knowsRoll && each.event.type === 'table:rolled-secretly') continue;
      if (each.afterword && !current.afterword) {
        const heading = t('Afterword');
        begin({ key: 'afterword', heading, title: heading, afterword: true, passages: [] });
      }
      if (by) {
        const line = { kind: 'line', key, n, text, by, speaker: each.speaker ?? by } as const;
        (previous ?? current).passages.push({
          ...line,
          ...(as && { as }),
          ...(handout && { handout }),
          ...revision,
        });
      } else if (each.heading) {
        begin({
          key,
          heading: text,
          title: gist?.text ?? text,
          unnamed: gist?.unnamed,
          passages: [],
        });
      } else {
        (previous ?? current).passages.push({ kind: kindOf(each), key, n, text, only, gist });
      }
    }
  }
  return chapters.filter(({ heading, passages }) => heading ?? passages.length > 0);
}

function isResult({ gist }: SentencePassage): boolean {
  return Boolean(gist?.text);
}

/** The details that fold together. A fold never carries a result past whatever was told after it. */
function runsIn(passages: readonly Passage[]): SentencePassage[][] {
  let run: SentencePassage[] = [];
  const runs = [run];
  /** How much of the run came before something else that followed one of its results. */
  let answered = 0;
  for (const passage of passages) {
    if (passage.kind === 'notice' || (passage.kind === 'detail' && passage.gist?.begins)) {
      runs.push((run = []));
      answered = 0;
    }
    if (passage.kind !== 'detail') {
      if (run.some(isResult)) answered ||= run.length;
      continue;
    }
    if (answered > 0 && isResult(passage)) {
      runs.push((run = run.splice(answered)));
      answered = 0;
    }
    run.push(passage);
  }
  return runs;
}

function folded(passages: readonly Passage[]): Passage[] {
  // A fold stands where its result was told: after the words that led to it, before those about it.
  const folds = new Map<Passage, FoldPassage>();
  for (const details of runsIn(passages)) {
    const results = details.filter(isResult);
    const [first, last] = [details[0], results.at(-1) ?? details.at(-1)];
    if (!first || !last) continue;
    const settled = results.length > 0;
    const text = settled ? sentenceOf(results.flatMap(({ gist }) => gist ?? [])) : last.text;
    const only = settled ? results.find((result) => result.only)?.only : last.only;
    folds.set(last, { kind: 'fold', key: first.key, n: last.n, text, only, settled, details });
  }
  return passages.flatMap((passage) =>
    passage.kind === 'detail' ? (folds.get(passage) ?? []) : passage,
  );
}

/** Any stretch of a log as the page and the tale show it: one line for a check, battle or round. */
export function chaptersOf(log: readonly LogEntry[]): Chapter[] {
  return unfoldedChapters(log).map((chapter) => ({
    ...chapter,
    passages: folded(chapter.passages),
  }));
}
