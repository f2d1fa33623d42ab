/** The tale's style sheet. On paper it is an A5 booklet, whose cover and cast have a page each. */
export const STYLE = `
:root {
  color-scheme: light dark;
  --ink: #2a221b; --soft: #63574a; --paper: #fbf6ea; --card: #f3ead6; --rule: #d9cbb0; --accent: #8a3b12;
}
[style] { --voice: var(--light); }
@media screen and (prefers-color-scheme: dark) {
  :root { --ink: #efe7d6; --soft: #bdb29d; --paper: #1b1814; --card: #27221b; --rule: #463d31; --accent: #f0b072; }
  [style] { --voice: var(--dark); }
}
* { box-sizing: border-box; }
body {
  margin: 0; overflow-wrap: anywhere; color: var(--ink); background: var(--paper);
  font: 1.125rem/1.6 'Iowan Old Style', 'Palatino Linotype', Palatino, P052, Georgia, serif;
}
body:lang(ja) { font-family: 'Hiragino Mincho ProN', 'Yu Mincho', 'Noto Serif CJK JP', serif; font-synthesis-style: none; line-break: strict; }
h1, h2, h3, p, ul, ol, figure, blockquote { margin: 0; padding: 0; }
h1, h2, h3, p, li, blockquote, figcaption { overflow: clip; }
h1, h2, .ending strong { text-wrap: balance; }
ul { list-style: none; }
a { color: inherit; }
main, footer { max-width: 41rem; margin: 0 auto; padding: 0 1.25rem; }
.faces { position: absolute; }
.face { flex: none; width: 2.5rem; height: 2.5rem; }

header {
  display: grid; gap: 2rem 4rem; place-content: center; align-items: center; min-height: 88vh; padding: 2rem 1.25rem 3rem;
  text-align: center; color: #fbf3e0; background: radial-gradient(circle at 40% 40%, #3a2c22, #17120e 75%);
}
.cover { width: min(100%, 34rem); margin: auto; border-radius: 1rem; box-shadow: 0 0 0 1px #fbf3e033, 0 1.5rem 3rem #0008; }
header div { max-width: 30rem; }
h1 { unicode-bidi: plaintext; padding: 0.125em 0; font-size: clamp(2.25rem, 1.5rem + 3vw, 3.75rem); line-height: 1.08; }
.subtitle { margin-top: 0.5rem; font-size: 1.25rem; font-style: italic; color: #f0c48f; }
.company { display: flex; flex-wrap: wrap; justify-content: center; gap: 0.375rem; margin: 1.5rem 0 1rem; }
.company .face { width: 3rem; height: 3rem; }
.dateline { font-size: 1rem; color: #cfc2ab; }
@media screen and (min-width: 60rem) { header { grid-auto-flow: column; } .cover { width: min(44vw, 40rem); } }

section, nav { margin-top: 4rem; }
h2 { margin-bottom: 1.5rem; padding-bottom: 0.125em; font-size: 1.875rem; line-height: 1.2; text-align: center; break-after: avoid; break-inside: avoid; }
main { counter-reset: chapter; }
.chapter h2::before {
  display: block; margin-bottom: 0.375rem; font-size: 1rem; letter-spacing: 0.2em; color: var(--accent);
  counter-increment: chapter; content: '— ' counter(chapter, upper-roman) ' —';
}

.cast > ul > li { padding: 1rem 0; border-top: 1px solid var(--rule); break-inside: avoid; }
.cast > ul { border-bottom: 1px solid var(--rule); }
.named { display: flex; align-items: center; gap: 0.75rem; line-height: 1.3; }
.named b { color: var(--voice); }
.named small { display: block; font-size: 0.9375rem; font-style: italic; color: var(--soft); }
.player { font-size: 1.375rem; }
.player .face { width: 3.5rem; height: 3.5rem; }
.parts { display: grid; grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr)); gap: 0.625rem 0.75rem; margin-top: 0.75rem; font-size: 1rem; }
.parts .named { gap: 0.5rem; }
.sheet { grid-column: 1 / -1; }
.sheet > p { padding-inline-start: 3rem; white-space: pre-wrap; color: var(--soft); }
@media (min-width: 36rem) { .parts { padding-inline-start: 4.25rem; } }
nav ol { width: fit-content; margin: auto; padding-inline-start: 3.5rem; list-style: upper-roman; }
nav li { overflow: visible; }
nav li::marker { font-size: 0.875rem; color: var(--accent); }
nav a { display: block; overflow: clip; padding: 0.125rem 0.5rem; text-decoration: none; }
nav a:hover { text-decoration: underline; }

.speech { position: relative; min-height: 2.5rem; margin: 1.125rem 0; padding-inline-start: 3.25rem; }
.speech .face { position: absolute; inset-inline-start: 0; top: 0.25rem; }
.speech figcaption { font-size: 0.9375rem; line-height: 1.4; font-weight: bold; color: var(--voice); break-after: avoid; }
figcaption span { font-weight: normal; color: var(--soft); }
blockquote { white-space: pre-wrap; }
.narration { margin: 1.125rem 0; font-style: italic; }
.account { margin: 1.125rem 0; padding: 0.5rem 0.875rem; border-radius: 0.5rem; font-size: 1rem; color: var(--soft); background: var(--card); }
.handout { margin: 1.75rem 0; padding: 1rem; border: 1px solid var(--rule); border-radius: 0.5rem; text-align: center; break-inside: avoid; }
.handout figcaption { font-weight: bold; color: var(--accent); }
.handout img { display: block; max-width: 100%; margin: 0.5rem auto; border-radius: 0.25rem; background: #fffdf6; }
.handout blockquote { width: fit-content; margin: auto; text-align: start; }
.warning { margin-top: 2rem; padding: 0.75rem 1rem; border: 2px solid var(--accent); }
.ending { margin-top: 4rem; padding: 2rem 1rem; border-block: 3px double var(--accent); text-align: center; break-inside: avoid; }
.ending strong { display: block; margin-bottom: 0.5rem; font-size: 1.75rem; line-height: 1.25; }
.dead ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr)); gap: 0.75rem; }
.dead li { padding: 1rem 0.75rem 0.75rem; border-bottom: 3px solid var(--rule); border-radius: 4rem 4rem 0 0; background: var(--card); break-inside: avoid; }
.dead .named { flex-direction: column; gap: 0.375rem; text-align: center; }
.dead .face { filter: saturate(0.35); }
footer { padding-block: 4rem 3rem; font-size: 0.875rem; text-align: center; color: var(--soft); break-inside: avoid; }

@page { size: A5; margin: 16mm 15mm 18mm; @bottom-center { content: counter(page); font: 8pt Georgia, serif; } }
@page :first { @bottom-center { content: none; } }
@media print {
  :root { color-scheme: light; --ink: #000; --soft: #444; --paper: #fff; --card: #f5f0e4; font-size: 8.5pt; print-color-adjust: exact; }
  body { line-height: 1.45; orphans: 3; widows: 3; }
  main, footer { max-width: none; padding-inline: 0; }
  header { min-height: 96vh; border: 3px double var(--accent); color: inherit; background: none; break-after: page; }
  h1 { font-size: 3.25rem; }
  .cover { box-shadow: none; }
  header div { margin: auto; }
  .subtitle { color: var(--accent); }
  .dateline { color: var(--soft); }
  section { margin-top: 2.5rem; }
  .cast { margin-top: 0; break-after: page; }
  nav { display: none; }
  .parts { padding-inline-start: 4.25rem; }
  .speech { margin: 0.75rem 0; }
  .handout img { max-height: 125mm; }
  .dead { break-inside: avoid; }
  .dead .face { filter: none; }
  footer { padding-block: 2.5rem 0; }
  .labelled::after { content: ' (' attr(href) ')'; }
}
`;
