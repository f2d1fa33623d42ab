import { GM, language, t, translate, WORDLESS } from '../engine/index.js';
import type { Span } from '../engine/markup.js';
import type { Replay } from './replay.js';
import type { Part, Player } from './story-cast.js';
import { aside, series } from './story-marks.js';
import { type Look, lookOf, type Speaker } from './story-speakers.js';
import { STYLE } from './story-style.js';
import {
  type Block,
  type FindPicture,
  picturesFor,
  type Story,
  type StoryChapter,
  storyOf,
  type StoryOptions,
} from './story.js';

/** Where a page's pictures are. */
export interface Illustrations {
  readonly find: FindPicture;
  readonly cover?: string;
  /** For a page that a server shows: the whole address of the picture that chat apps put beside its link. */
  readonly card?: string;
}

function plain(text: string): string {
  return text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function inline(spans: readonly Span[]): string {
  const pieces = spans.map((span) => {
    switch (span.kind) {
      case 'text':
        return plain(span.text);
      case 'break':
        return '<br>';
      case 'bold':
        return `<strong>${inline(span.spans)}</strong>`;
      case 'italic':
        return `<em>${inline(span.spans)}</em>`;
      case 'link': {
        const [href, label] = [plain(span.href), inline(span.spans)];
        const labelled = label === href ? '' : ' class="labelled"';
        return `<a href="${href}" rel="noopener noreferrer nofollow"${labelled}>${label}</a>`;
      }
    }
  });
  return pieces.join('');
}

/** Each face is drawn once, at the end of the page, and referred to wherever its owner speaks. */
class Faces {
  readonly #looks = new Map<string, Look>();
  readonly #ids = new Map<string, string>();

  /** The attribute that gives an element the speaker's colour, and their face. */
  of(who: Speaker): { colour: string; face: string } {
    const key = JSON.stringify([who.by, who.speaker, who.as]);
    const look = this.#looks.get(key) ?? lookOf(who);
    const id = this.#ids.get(look.face) ?? `face-${this.#ids.size}`;
    this.#looks.set(key, look);
    this.#ids.set(look.face, id);
    return {
      colour: `style="--light:${look.colour.light};--dark:${look.colour.dark}"`,
      face: `<svg class="face" aria-hidden="true"><use href="#${id}"/></svg>`,
    };
  }

  drawn(): string {
    const faces = [...this.#ids].map(([face, id]) => `<symbol id="${id}">${face}</symbol>`);
    return `<svg class="faces" width="0" height="0" aria-hidden="true">${faces.join('')}</svg>`;
  }
}

function name(text: string): string {
  return `<bdi>${plain(text)}</bdi>`;
}

function nameAside(text: string): string {
  return ` <span>${aside(name(text)).trim()}</span>`;
}

function byline({ speaker, as }: Speaker): string {
  return as ? name(as) + nameAside(speaker) : name(speaker);
}

function written(block: Block, faces: Faces, find: FindPicture, lang: string): string {
  if (block.kind === 'account' || block.kind === 'narration') {
    return `<p class="${block.kind}">${plain(block.text)}</p>`;
  }
  const text = `<blockquote dir="auto"${lang}>${inline(block.spans)}</blockquote>`;
  const url = block.kind === 'handout' && block.picture && find(block.picture);
  const title = block.kind === 'handout' ? block.title : undefined;
  const picture = url ? `<img src="${url}" alt="${plain(title ?? translate(WORDLESS))}">` : '';
  if (title !== undefined) {
    const from = block.who.by === GM ? '' : nameAside(block.who.speaker);
    return `<figure class="handout"><figcaption>${name(title)}${from}</figcaption>${picture}${text}</figure>`;
  }
  const { colour, face } = faces.of(block.who);
  const shown = picture && `<div class="handout">${picture}</div>`;
  return `<figure class="speech" ${colour}><figcaption>${face}${byline(block.who)}</figcaption>${text}${shown}</figure>`;
}

function named(faces: Faces, who: Speaker, called: string, note = '', look = 'named'): string {
  const { colour, face } = faces.of(who);
  const small = note && ` <small>${plain(note)}</small>`;
  return `<div class="${look}" ${colour}>${face}<p><b>${name(called)}</b>${small}</p></div>`;
}

function parts(faces: Faces, all: readonly Part[]): string {
  const items = all.map(({ who, note, details }) => {
    const called = named(faces, who, who.as, note);
    if (!details) return `<li>${called}</li>`;
    const lines = details.map((line) => `<p dir="auto">${plain(line)}</p>`);
    return `<li class="sheet">${called}${lines.join('')}</li>`;
  });
  return items.join('\n');
}

function player(faces: Faces, { who, names, role, characters }: Player): string {
  const played =
    characters.length > 0 ? `\n<ul class="parts">${parts(faces, characters)}</ul>` : '';
  return `<li>${named(faces, who, names, role, 'named player')}${played}</li>`;
}

function cover({ title, subtitle, dateline, cast }: Story, faces: Faces, picture = ''): string {
  return `<header>
${picture && `<img class="cover" src="${plain(picture)}" alt="">`}
<div>
<h1>${plain(title)}</h1>
<p class="subtitle">${plain(subtitle)}</p>
<p class="company">${cast.map(({ who }) => faces.of(who).face).join('')}</p>
<p class="dateline">${plain(dateline)}</p>
</div>
</header>`;
}

/** A tale of fewer chapters needs no list of them. */
const FEWEST_LISTED = 3;

function contents(chapters: readonly StoryChapter[]): string {
  const links = chapters.flatMap((chapter, index) =>
    chapter.name === undefined
      ? []
      : `<li><a href="#chapter-${index}">${name(chapter.name)}</a></li>`,
  );
  if (links.length < FEWEST_LISTED) return '';
  return `<nav>\n<h2>${plain(t('Contents'))}</h2>\n<ol>${links.join('\n')}</ol></nav>`;
}

function body(story: Story, faces: Faces, find: FindPicture): string {
  const { warning, cast, chapters, ending, afterword, dead, spoken } = story;
  const lang = spoken && spoken !== language() ? ` lang="${plain(spoken)}"` : '';
  const blocks = (all: readonly Block[]): string =>
    all.map((block) => written(block, faces, find, lang)).join('\n');
  const section = (attributes: string, heading: string | undefined, html: string): string =>
    `<section ${attributes}>\n${heading === undefined ? '' : `<h2>${name(heading)}</h2>`}\n${html}\n</section>`;
  return [
    warning && `<p class="warning"><strong>${plain(t('Warning:'))}</strong> ${plain(warning)}</p>`,
    section(
      'class="cast"',
      t('The cast'),
      `<ul>${cast.map((each) => player(faces, each)).join('\n')}</ul>`,
    ),
    contents(chapters),
    ...chapters.map((chapter, index) =>
      section(`class="chapter" id="chapter-${index}"`, chapter.name, blocks(chapter.blocks)),
    ),
    `<p class="ending"><strong>${plain(ending.text)}</strong> ${plain(ending.why ?? '')}</p>`,
    afterword.length > 0 && section('class="afterword"', t('Afterword'), blocks(afterword)),
    dead.length > 0 &&
      section('class="dead"', t('The roll of the dead'), `<ul>${parts(faces, dead)}</ul>`),
  ]
    .filter(Boolean)
    .join('\n');
}

function footer({ credit, colophon }: Story): string {
  const phrases = credit.map(({ text, url }) =>
    url ? `<a href="${plain(url)}">${plain(text)}</a>` : plain(text),
  );
  return `<footer><p>${phrases.join('')} ${plain(colophon)}</p></footer>`;
}

/** Open Graph, from which chat apps make a title card. */
function cardTags({ title, subtitle, cast }: Story, card: string): string {
  const tags = {
    type: 'article',
    site_name: 'Tiny Tables',
    title,
    description: [subtitle, series(cast.map(({ who }) => who.speaker))].join(' · '),
    image: card,
    'image:width': String(CARD.width),
    'image:height': String(CARD.height),
  };
  return Object.entries(tags)
    .map(([key, value]) => `<meta property="og:${key}" content="${plain(value)}">\n`)
    .concat('<meta name="twitter:card" content="summary_large_image">\n')
    .join('');
}

/** The size of a title card's picture, in pixels. */
export const CARD = { width: 1200, height: 630 };

/** The page runs nothing, and loads nothing but its own server's pictures. */
export function policyFor(isServed: boolean): string {
  return `default-src 'none'; style-src 'unsafe-inline'; img-src ${isServed ? "'self'" : 'data:'}`;
}

export function htmlOf(story: Story, { find, cover: picture, card }: Illustrations): string {
  const faces = new Faces();
  return `<!doctype html>
<html lang="${plain(language())}">
<head>
<meta charset="utf-8">
<meta http-equiv="X-DNS-Prefetch-Control" content="off">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policyFor(card !== undefined)}">
<title>${plain(story.title)}</title>
${card === undefined ? '' : cardTags(story, card)}<style>${STYLE}</style>
</head>
<body>
${cover(story, faces, picture)}
<main>
${body(story, faces, find)}
</main>
${footer(story)}
${faces.drawn()}
</body>
</html>
`;
}

/** One page that needs nothing else. */
export function storyHtml(replay: Replay, options?: StoryOptions): string {
  const find = picturesFor(replay.file, options?.pictures);
  return htmlOf(storyOf(replay, options), { find, cover: options?.cover });
}
