import { characters, ellipsise, type Fits } from './shorten.js';

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3000-\u303fー・\uff01-\uff60`;
const OPENING = '（「『【〈《〔［｛';
const NEVER_FIRST = String.raw`\p{M}、。，．・：；？！ー〜…々）」』】〉》〕］｝ぁぃぅぇぉっゃゅょァィゥェォッャュョ,.:;?!)`;

/** What stays together on a line: a word, or one Japanese character with its punctuation. */
const UNBROKEN = new RegExp(
  `[${OPENING}]*(?:[${UNSPACED}]|[^\\s${UNSPACED}-]+-*|-+)[${NEVER_FIRST}]*\\s*|\\s+`,
  'gu',
);

function* linesOf(text: string, fits: Fits): Generator<string> {
  for (const paragraph of text.split('\n')) {
    let line = '';
    for (const [word] of paragraph.matchAll(UNBROKEN)) {
      for (const part of fits(word.trimEnd()) ? [word] : characters(word)) {
        if (line && !fits((line + part).trimEnd())) {
          yield line.trimEnd();
          line = '';
        }
        line += part;
      }
    }
    yield line.trimEnd();
  }
}

/** Breaks text into lines that fit. If it needs more than `most`, the last ends in an ellipsis. */
export function wrapLines(text: string, fits: Fits, most = Infinity): string[] {
  const lines: string[] = [];
  for (const line of linesOf(text, fits)) {
    if (lines.length === most) return [...lines.slice(0, -1), ellipsise(`${lines.at(-1)}…`, fits)];
    lines.push(line);
  }
  return lines;
}
