// A stored entry holds no typed line, only its seal: the hash of the words and a random salt. The
// words are kept beside it, where they can be deleted without breaking the chain of hashes.
import {
  type Action,
  type Answer,
  type CorrectionEvent,
  type Entry,
  type GameEvent,
  isLineEvent,
  type LineEvent,
  PLACEHOLDER,
  type SaltedWords,
  sealIn,
  textSeals,
  without,
  type Words,
  wordsIn,
} from '../engine/index.js';
import { canonical, sha256Hex } from './chain.js';

export function sealOf(words: SaltedWords): string {
  return sha256Hex(canonical(words));
}

function hasWords(event: GameEvent): event is LineEvent | CorrectionEvent {
  return (isLineEvent(event) || event.type === 'table:corrected') && 'text' in event;
}

/** The field of an answer that a line was typed into. A choice could equal it, so `line` comes first. */
function sourceOf(text: string, answer: Answer): [field: string, typed: string] | undefined {
  const { line } = answer;
  if (line === text) return ['line', text];
  const same = Object.keys(answer).find((field) => answer[field] === text);
  if (same !== undefined) return [same, text];
  return typeof line === 'string' && line && text.includes(line) ? ['line', line] : undefined;
}

/** Puts a seal in place of each line's words. `makeSeal` is told the line's place among the events. */
export function withSeals(
  entry: Entry,
  makeSeal: (words: Omit<SaltedWords, 'salt'>, place: number) => string,
): Entry {
  let { action } = entry;
  const events = entry.events.map(({ to, event }, place) => {
    if (to !== 'all' || !hasWords(event)) return { to, event };
    const source = action.type === 'move' ? sourceOf(event.text, action.answer) : undefined;
    const [field, typed = event.text] = source ?? [];
    const seal = makeSeal({ ...wordsIn(event), ...(typed !== event.text && { typed }) }, place);
    if (event.as ?? event.handout) action = without(action, ['as', 'handout']);
    if ('text' in action) action = { ...action, text: seal };
    else if (action.type === 'move' && field !== undefined) {
      action = { ...action, answer: { ...action.answer, [field]: seal } };
    }
    return { to, event: { ...without(event, ['text', 'as', 'handout']), seal } };
  });
  return { ...entry, action, events };
}

/** An entry as it is stored: the same object if it has no words, or is sealed already. */
export function sealed(entry: Entry, newSalt: () => string): Entry {
  if (!entry.events.some(({ event }) => hasWords(event))) return entry;
  const words: Record<string, SaltedWords> = { ...entry.words };
  const withoutWords = withSeals(entry, (said) => {
    const salted = { salt: newSalt(), ...said };
    const seal = sealOf(salted);
    words[seal] = salted;
    return seal;
  });
  return { ...withoutWords, words };
}

/**
 * The entry without the words of the event at `place`. One from before lines were sealed is sealed
 * first, which changes its hash.
 */
export function erase(entry: Entry, place: number, newSalt: () => string): Entry {
  const stored = sealed(entry, newSalt);
  const event = stored.events[place]?.event;
  const words = without(stored.words ?? {}, [(event && sealIn(event)) ?? '']);
  return Object.keys(words).length > 0 ? { ...stored, words } : without(stored, ['words']);
}

export function sealsIn({ events }: Pick<Entry, 'events'>): string[] {
  return events.flatMap(({ event }) => sealIn(event) ?? []);
}

/** The seals of the lines and texts in some events. */
export function allSealsIn(entry: Pick<Entry, 'events'>): string[] {
  return [...sealsIn(entry), ...textSeals(entry.events)];
}

/** The seals of the lines and texts that an entry shows to everyone. */
export function revealedIn({ events }: Pick<Entry, 'events'>): string[] {
  return allSealsIn({ events: events.filter(({ to }) => to === 'all') });
}

/**
 * An entry with only the words whose seals are `known`. They are put in the order of their seals,
 * since the mover's own were stored first, which would tell who gave an anonymous answer.
 */
export function keepingWords<Kept extends Pick<Entry, 'words'>>(
  entry: Kept,
  known: ReadonlySet<string>,
): Kept {
  if (!entry.words) return entry;
  const kept = Object.entries(entry.words).filter(([seal]) => known.has(seal));
  if (kept.length === 0) return without(entry, ['words']);
  return { ...entry, words: Object.fromEntries(kept.sort(([a], [b]) => (a < b ? -1 : 1))) };
}

export function hasErasedWords(entry: Pick<Entry, 'events' | 'words'>): boolean {
  return sealsIn(entry).some((seal) => !entry.words?.[seal]);
}

/** A stored entry's action with its lines as they were said, to be taken again. */
export function unsealedAction(entry: Entry): Action {
  const { action, events, words = {} } = entry;
  const seals = sealsIn(entry);
  const said = (seal: string): Words & { typed?: string } => words[seal] ?? { text: PLACEHOLDER };
  if ('text' in action && seals[0]) return { ...action, ...wordsIn(said(seals[0])) };
  if (action.type !== 'move' || seals.length === 0) return action;
  const answer = Object.entries(action.answer).map(([field, value]) => {
    const found = typeof value === 'string' && seals.includes(value) ? said(value) : undefined;
    return [field, found?.typed ?? found?.text ?? value] as const;
  });
  const inCharacter = events.some(({ event }) => event.type === 'table:narrated');
  const as = seals.map((seal) => said(seal).as).find(Boolean) ?? PLACEHOLDER;
  return { ...action, answer: Object.fromEntries(answer), ...(inCharacter && { as }) };
}
