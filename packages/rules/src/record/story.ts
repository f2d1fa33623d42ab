import {
  type About,
  type Chapter,
  chaptersOf,
  type FoldPassage,
  type Gist,
  type LinePassage,
  type LogEntry,
  type Passage,
  locale,
  sentenceOf,
  sentences,
  t,
  translate,
  withFullStop,
  unfoldedChapters,
  WORDLESS,
} from '../engine/index.js';
import { parseMarkup, plainText, type Span } from '../engine/markup.js';
import type { ExportedGame } from './export.js';
import type { Replay } from './replay.js';
import { castOf, type Part, type Player } from './story-cast.js';
import { billingOf, type Phrase } from './story-credits.js';
import { pictureIn } from './story-pictures.js';
import type { Speaker } from './story-speakers.js';
import { warningAbout } from './verify.js';

export interface StoryOptions {
  /** `false` gives the tale alone: people's words, and a plain sentence for what came of them. */
  readonly dice?: boolean;
  /** In place of the adventure's title, or else the table's. The game's title stands beneath it. */
  readonly title?: string;
  /** The pictures of the handouts, by id, as `data:` URLs, for a game file that lacks them. */
  readonly pictures?: Readonly<Record<string, string>>;
  /** A picture for the cover of the web page, as a `data:` URL. */
  readonly cover?: string;
}

export type Block =
  /** What the dice and the rules did. */
  | { readonly kind: 'account'; readonly text: string }
  /** Prose of the game's own. */
  | { readonly kind: 'narration'; readonly text: string }
  /** A person's words. */
  | { readonly kind: 'speech'; readonly who: Speaker; readonly spans: readonly Span[] }
  /** `spans` is empty where the handout has only a title or a picture. `picture` is an id. */
  | {
      readonly kind: 'handout';
      readonly who: Speaker;
      readonly title: string | undefined;
      readonly spans: readonly Span[];
      readonly picture: string | undefined;
    };

export interface StoryChapter {
  /** What comes before the game's first heading has none. */
  readonly name: string | undefined;
  readonly blocks: readonly Block[];
}

/** A game as a spectator heard it, ready to be set in any format. It is plain JSON. */
export interface Story {
  readonly about: About;
  readonly title: string;
  readonly subtitle: string;
  /** Any other title that it has, and the day on which it was played. */
  readonly dateline: string;
  /** The language of what was said at the table, which may not be the reader's. */
  readonly spoken: string | undefined;
  /** Why the story may not be what happened. */
  readonly warning: string | undefined;
  readonly cast: readonly Player[];
  readonly chapters: readonly StoryChapter[];
  readonly ending: { readonly text: string; readonly why: string | undefined };
  readonly afterword: readonly Block[];
  readonly dead: readonly Part[];
  /** Who wrote the game, and under what licence. */
  readonly credit: readonly Phrase[];
  /** Where it was played, and which game it was. */
  readonly colophon: string;
}

/** Gives a shown picture's address, which is safe to stand in an attribute or a link as it is. */
export type FindPicture = (id: string) => string | undefined;

/** An account runs on from move to move until it is about this long. */
const PARAGRAPH_CHARACTERS = 300;

function gistsOf({ details }: FoldPassage): Gist[] {
  return details.flatMap(({ gist }) => (gist?.text ? gist : []));
}

function isBout(passage: Passage | undefined): passage is FoldPassage {
  return passage?.kind === 'fold' && gistsOf(passage).some(({ minor }) => minor);
}

/** Tells the bouts of a fight that nobody spoke between as one. */
function joinBouts(passages: readonly Passage[]): Passage[] {
  const runs: Passage[][] = [];
  for (const passage of passages) {
    const run = runs.at(-1);
    if (run && isBout(run[0]) && isBout(passage)) run.push(passage);
    else runs.push([passage]);
  }
  return runs.flatMap((run) => {
    const [first, second] = run;
    if (!first || !second) return run;
    const gists = run
      .filter(isBout)
      .flatMap(gistsOf)
      .filter(({ minor }) => !minor);
    return gists.length > 0 ? { ...first, text: sentenceOf(gists) } : [];
  });
}

/** The tale is for people's words, so it takes the shortest form of the game's own. */
function inBrief(passage: Passage): Passage {
  if (passage.kind === 'narration' && passage.gist?.text) {
    return { ...passage, text: withFullStop(passage.gist.text) };
  }
  if (passage.kind !== 'fold' || !passage.details.some(({ gist }) => gist?.logOnly)) return passage;
  const fold = { ...passage, details: passage.details.filter(({ gist }) => !gist?.logOnly) };
  const gists = gistsOf(fold);
  return { ...fold, settled: gists.length > 0, text: sentenceOf(gists) };
}

/** A game that gives no gists is told by the last thing that happened before anyone spoke again. */
function inTale(passages: readonly Passage[], hasGists: boolean): Passage[] {
  const told = passages
    .filter(({ kind }) => kind !== 'roll')
    .map(inBrief)
    .filter((passage, index, rest) => {
      if (passage.kind !== 'fold') return true;
      return hasGists ? passage.settled : rest[index + 1]?.kind !== 'fold';
    });
  return joinBouts(told);
}

function chaptersIn(log: readonly LogEntry[], dice: boolean, hasGists: boolean): Chapter[] {
  if (dice) return unfoldedChapters(log);
  return chaptersOf(log).map((chapter) => ({
    ...chapter,
    passages: inTale(chapter.passages, hasGists),
  }));
}

const NAME_CHARACTERS = 44;
const words = new Intl.Segmenter('en', { granularity: 'word' });

/** A line's first clause, or as many of its words as make a name. */
function openingWords({ text, handout }: LinePassage): string {
  const said = handout?.picture && text === WORDLESS ? translate(WORDLESS) : text;
  const prose = plainText(parseMarkup(handout?.title ?? said)).slice(0, 4 * NAME_CHARACTERS);
  const [clause = ''] = prose.split(/[.:;](?=\s|$)|(?<=[!?])\s|(?<=[！？])|[\n。]/u);
  if (clause.length <= NAME_CHARACTERS) return clause.trim();
  const cut = words.segment(clause).containing(NAME_CHARACTERS)?.index;
  return cut ? `${clause.slice(0, cut).replace(/[\s,]+$/, '')}…` : '';
}

function nameOf({ title, unnamed, passages }: Chapter): string | undefined {
  const lines = unnamed ? passages.filter((passage) => passage.kind === 'line') : [];
  const standing = lines.filter(({ withdrawn }) => !withdrawn);
  // It is the GM who sets a scene, whoever speaks first.
  const first = standing.find(({ by }) => by === 'gm') ?? standing[0];
  return (first && openingWords(first)) || title;
}

/** A picture is set only where it was first shown, which bounds the size of a tale. */
function speech({ text, by, speaker, as, handout }: LinePassage, shown: Set<string>): Block {
  const who = { by, speaker, as };
  if (!handout) return { kind: 'speech', who, spans: parseMarkup(text) };
  const { title } = handout;
  const picture = handout.picture && !shown.has(handout.picture) ? handout.picture : undefined;
  if (picture) shown.add(picture);
  const spans = text === (title ?? (picture && WORDLESS)) ? [] : parseMarkup(text);
  return { kind: 'handout', who, title, spans, picture };
}

function blocksOf(passages: readonly Passage[], shown: Set<string>): Block[] {
  const blocks: Block[] = [];
  let move: number | undefined;
  for (const passage of passages) {
    const { kind, text, n } = passage;
    const last = blocks.at(-1);
    if (passage.kind === 'line') {
      if (!passage.withdrawn) blocks.push(speech(passage, shown));
    } else if (kind === 'narration') {
      blocks.push({ kind, text });
    } else if (
      last?.kind === 'account' &&
      (n === move || last.text.length < PARAGRAPH_CHARACTERS)
    ) {
      blocks[blocks.length - 1] = { kind: 'account', text: sentences([last.text, text]) };
    } else {
      blocks.push({ kind: 'account', text });
    }
    move = n;
  }
  return blocks;
}

/** With the dice, a heading's arithmetic opens its chapter. */
function told(chapter: Chapter, dice: boolean, shown: Set<string>): StoryChapter[] {
  const { heading, passages } = chapter;
  const name = nameOf(chapter);
  const blocks = blocksOf(passages, shown);
  if (!dice) return blocks.length > 0 ? [{ name, blocks }] : [];
  if (heading !== undefined && heading !== name) blocks.unshift({ kind: 'account', text: heading });
  return [{ name, blocks }];
}

function colophonOf({ file }: Replay): string {
  const played = t('Adapted for and played on Tiny Tables.');
  if (file.kind !== 'whole') return played;
  return sentences([
    played,
    t('Fingerprint: {fingerprint}.', { fingerprint: file.fingerprint }),
    file.afterword && t('It does not cover what was written after the end.'),
  ]);
}

function longDate(date: string): string {
  const format = new Intl.DateTimeFormat(locale(), { dateStyle: 'long', timeZone: 'UTC' });
  // eslint-disable-next-line no-restricted-globals -- Parsing a date reads no clock.
  return format.format(Date.parse(date));
}

export function storyOf(replay: Replay, { dice = true, title }: StoryOptions = {}): Story {
  const { file, game } = replay;
  const { about } = game;
  const { table = {} } = file;
  const billing = billingOf(file, about);
  const [own, ...others] = new Set([title, table.adventure, table.title].filter(Boolean));
  const log = [...replay.log(), ...replay.afterword()];
  const chapters = chaptersIn(log, dice, game.gist !== undefined);
  const shown = new Set<string>();
  const { outcome, why } = replay.at(replay.last);
  return {
    about,
    title: own ?? billing.title,
    subtitle:
      own && own !== billing.title
        ? t('A tale of {game}', { game: billing.title })
        : billing.tagline,
    dateline: [...others, ...(table.date ? [longDate(table.date)] : [])].join(' · '),
    spoken: table.language,
    warning: warningAbout(file, game),
    ...castOf(replay, chapters),
    chapters: chapters.flatMap((chapter) => (chapter.afterword ? [] : told(chapter, dice, shown))),
    ending: { text: outcome?.text ?? t('The game goes on.'), why },
    afterword: chapters.flatMap(({ afterword, passages }) =>
      afterword ? blocksOf(passages, shown) : [],
    ),
    credit: billing.credit,
    colophon: colophonOf(replay),
  };
}

const PICTURE_URL = /^data:image\/(png|jpeg|webp|gif);base64,[\w+/=]+$/;

/** Looks among the pictures that were given, and then among the file's own. */
export function picturesFor(file: ExportedGame, given: StoryOptions['pictures']): FindPicture {
  return (id) => {
    const url = given?.[id];
    return url !== undefined && PICTURE_URL.test(url) ? url : pictureIn(file, id);
  };
}
