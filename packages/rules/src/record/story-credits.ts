// Whose game a tale is of: the game's own author or, at a table with a kit, the kit's.
import { type About, t, translate, withFullStop } from '../engine/index.js';
import type { ExportedGame } from './export.js';
import { kitText } from './kit.js';

/** A stretch of a sentence, which may be a link. */
export interface Phrase {
  readonly text: string;
  readonly url?: string;
}

export interface Billing {
  readonly title: string;
  readonly tagline: string;
  /** A sentence that says who wrote it. */
  readonly credit: readonly Phrase[];
}

/** Marks where each link goes in a message, whatever order its language has. */
const MARK = '\u001a';

function creditOf(title: string, { author, year, source, licence }: About['credit']): Phrase[] {
  const links = new Map<string, Phrase>([
    [
      'game',
      { text: t('{title} is a game by {author} ({year})', { title, author, year }), url: source },
    ],
    ['licence', { text: licence?.name ?? '', url: licence?.url }],
  ]);
  const game = `${MARK}game${MARK}`;
  const sentence = licence
    ? t('{game}, used under {licence}.', { game, licence: `${MARK}licence${MARK}` })
    : withFullStop(game);
  return sentence.split(MARK).flatMap((text) => links.get(text) ?? (text ? { text } : []));
}

function kitCredit(title: string, author: string, licence: string): Phrase[] {
  if (!author) return [];
  const text = licence
    ? t('{title} is a game by {author}, used under {licence}.', { title, author, licence })
    : t('{title} is a game by {author}.', { title, author });
  return [{ text }];
}

export function billingOf(file: ExportedGame, about: About): Billing {
  const title = kitText(file, 'title');
  if (title) {
    const credit = kitCredit(title, kitText(file, 'author'), kitText(file, 'licence'));
    return { title, tagline: kitText(file, 'tagline'), credit };
  }
  const own = translate(about.title);
  return { title: own, tagline: translate(about.tagline), credit: creditOf(own, about.credit) };
}
