import type { Replay } from './replay.js';
import { colophon, type Passage, storyOf } from './story.js';

const STYLE = `
:root { color-scheme: light dark; --ink: #29221a; --soft: #5c5244; --paper: #fbf6ea; --accent: #8a3b12; }
@media (prefers-color-scheme: dark) {
  :root { --ink: #efe7d6; --soft: #bdb29d; --paper: #1b1814; --accent: #f0b072; }
}
body {
  max-width: 38rem; margin: 0 auto; padding: 3rem 1.25rem; overflow-wrap: anywhere;
  font: 1.125rem/1.6 'Iowan Old Style', Palatino, Georgia, serif; color: var(--ink); background: var(--paper);
}
header, .ending { text-align: center; }
h1 { margin: 0; font-size: 2.75rem; line-height: 1.1; }
header p { font-style: italic; color: var(--soft); }
dl { display: inline-grid; grid-template-columns: auto auto; gap: 0.125rem 1rem; }
dt { text-align: end; white-space: nowrap; color: var(--soft); }
dd { margin: 0; text-align: start; font-weight: bold; }
h2 { margin: 2.5rem 0 0.5rem; font-size: 1.375rem; line-height: 1.3; color: var(--accent); break-after: avoid; }
.account { font-size: 1rem; color: var(--soft); }
figure { margin: 1.25rem 0; padding-inline-start: 1rem; border-inline-start: 3px solid var(--accent); }
figcaption { font-size: 0.9375rem; font-weight: bold; color: var(--accent); }
blockquote { margin: 0; white-space: pre-wrap; }
.ending { margin: 3rem 0; font-size: 1.5rem; font-weight: bold; line-height: 1.3; }
footer { border-top: 1px solid var(--soft); font-size: 0.875rem; color: var(--soft); }
a { color: inherit; }
`;

function plain(text: string): string {
  return text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function block(passage: Passage): string {
  const text = plain(passage.text);
  switch (passage.kind) {
    case 'heading':
      return `<h2>${text}</h2>`;
    case 'account':
      return `<p class="account">${text}</p>`;
    case 'speech':
      return `<figure><figcaption><bdi>${plain(passage.speaker)}</bdi></figcaption><blockquote dir="auto">${text}</blockquote></figure>`;
  }
}

/** One page that needs nothing else, and is allowed to load and run nothing. */
export function storyHtml(replay: Replay): string {
  const story = storyOf(replay);
  const { title, tagline, credit } = story.about;
  const link = (url: string, text: string): string => `<a href="${plain(url)}">${plain(text)}</a>`;
  const licence = credit.licence
    ? `, used under ${link(credit.licence.url, credit.licence.name)}`
    : '';
  const cast = story.cast.map(
    ({ role, names }) => `<dt>${role}</dt><dd><bdi>${plain(names)}</bdi></dd>`,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${plain(title)}: the story of a game</title>
<style>${STYLE}</style>
</head>
<body>
<header>
<h1>${plain(title)}</h1>
<p>${plain(tagline)}</p>
<dl>${cast.join('')}</dl>
</header>
<main>
${story.passages.map(block).join('\n')}
<p class="ending">${plain(story.ending)}</p>
</main>
<footer><p>${link(credit.source, story.credit)}${licence}. ${plain(colophon(story))}</p></footer>
</body>
</html>
`;
}
