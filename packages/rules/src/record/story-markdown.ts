import type { Replay } from './replay.js';
import { colophon, type Passage, storyOf } from './story.js';

/** Marks that mean something anywhere in a line, in CommonMark or on GitHub. */
const MARKUP = /[\\`*_[\]<>&#|~^$@{}]|:(?=\S)|(?<=www)\./gi;
/** Marks that start a list, a rule or an underline. */
const BLOCK_START = /^([-+=]|\d+[.)])/;

/** One line that shows as it was typed. Ordinary punctuation is left alone, to be read raw too. */
function plain(text: string): string {
  return text
    .trim()
    .replace(/[\n\r\u2028\u2029]+/g, ' ')
    .replace(MARKUP, '\\$&')
    .replace(BLOCK_START, (start) => `${start.slice(0, -1)}\\${start.slice(-1)}`);
}

function quotation(speaker: string, text: string): string {
  const paragraphs = text
    .trim()
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.split('\n').map(plain).join('  \n> '));
  return `> **${plain(speaker)}:** ${paragraphs.join('\n>\n> ')}`;
}

function block(passage: Passage): string {
  switch (passage.kind) {
    case 'heading':
      return `## ${plain(passage.text)}`;
    case 'account':
      return plain(passage.text);
    case 'speech':
      return quotation(passage.speaker, passage.text);
  }
}

export function storyMarkdown(replay: Replay): string {
  const story = storyOf(replay);
  const { title, tagline, credit } = story.about;
  const licence = credit.licence
    ? `, used under [${credit.licence.name}](${credit.licence.url})`
    : '';
  const blocks = [
    `# ${plain(title)}`,
    `*${plain(tagline)}*`,
    story.cast.map(({ role, names }) => `- **${role}:** ${plain(names)}`).join('\n'),
    ...story.passages.map(block),
    `**${plain(story.ending)}**`,
    '---',
    `[${plain(story.credit)}](${credit.source})${licence}. ${colophon(story)}`,
  ];
  return `${blocks.join('\n\n')}\n`;
}
