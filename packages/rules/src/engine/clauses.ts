// The clauses of a game's gists, and the one sentence that a fold makes of them.
import type { Gist } from './game.js';
import { ENGLISH, language, t } from './messages.js';
import { capital, list, withFullStop } from './words.js';

/** Holds the place of a clause's subjects until all are known. No typed text can contain it. */
const SUBJECT = '\u001a';

/**
 * The part of a gist that says what someone did, in a form that those who did the same can share.
 * `tell` words it for one subject or several, which may stand anywhere in it.
 */
export function clause(
  who: string,
  tell: (who: string, count: number) => string,
  { common = false } = {},
): Pick<Gist, 'who' | 'text' | 'plural' | 'common'> {
  const [text, plural] = [tell(SUBJECT, 1), tell(SUBJECT, 2)];
  return { who, text, ...(plural !== text && { plural }), ...(common && { common }) };
}

interface Shared {
  readonly gist: Gist;
  readonly subjects: Set<string>;
}

function wordsOf({ gist: { text = '', plural = text }, subjects }: Shared): string {
  const words = subjects.size > 1 ? plural : text;
  const who = list([...subjects]);
  return words.includes(SUBJECT) ? words.split(SUBJECT).join(who) : `${who} ${words}`.trim();
}

/** A sentence may begin with a person's name, which keeps the case that they gave it. */
function takesCapital(sentence: string, { who, common }: Gist = {}): boolean {
  if (/^(the|an?) /.test(sentence)) return true;
  // A game that speaks only English may begin any clause with a name, and not say so.
  return who && sentence.startsWith(who) ? Boolean(common) : language() !== ENGLISH;
}

/** Joins gists into one sentence, in which those who did the same thing share a clause. */
export function sentenceOf(gists: readonly Gist[]): string {
  const clauses = new Map<string | undefined, Shared>();
  const inOrder = gists.toSorted((a, b) => Number(!!a.aftermath) - Number(!!b.aftermath));
  for (const gist of inOrder) {
    const shared = clauses.get(gist.text) ?? { gist, subjects: new Set<string>() };
    if (gist.who) shared.subjects.add(gist.who);
    clauses.set(gist.text, shared);
  }
  // As a message's argument, a whole clause would turn round for one right-to-left name in it.
  const sentence = [...clauses.values()].map(wordsOf).join(t('between clauses^; '));
  return withFullStop(takesCapital(sentence, inOrder[0]) ? capital(sentence) : sentence);
}
