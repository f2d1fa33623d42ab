import type { BlockContent, Paragraph, PhrasingContent } from 'mdast';
import { toMarkdown, type Unsafe } from 'mdast-util-to-markdown';
import { sentences, t, translate, withFullStop, WORDLESS } from '../engine/index.js';
import type { Span } from '../engine/markup.js';
import type { Replay } from './replay.js';
import type { Part, Player } from './story-cast.js';
import { aside, colon, series } from './story-marks.js';
import type { Speaker } from './story-speakers.js';
import {
  type Block,
  type FindPicture,
  picturesFor,
  type Story,
  storyOf,
  type StoryOptions,
} from './story.js';

/** The library escapes CommonMark's marks. These mean something on GitHub, or in a note-taking app. */
const UNSAFE: Unsafe[] = [
  ...[...'|~^$@{}<&]'].map((character) => ({ character })),
  { character: ':', after: '[\\w/+-]' },
  { character: '.', before: '[Ww]{3}' },
].map((unsafe) => ({
  ...unsafe,
  inConstruct: 'phrasing',
  notInConstruct: ['autolink', 'destinationRaw', 'destinationLiteral'],
}));

function text(value: string): PhrasingContent {
  return { type: 'text', value: value.replace(/[\n\r\u2028\u2029]+/g, ' ') };
}

function strong(value: string): PhrasingContent {
  return { type: 'strong', children: [text(value)] };
}

function link(url: string, label: string): PhrasingContent {
  return { type: 'link', url, children: [text(label)] };
}

function paragraph(...children: PhrasingContent[]): Paragraph {
  return { type: 'paragraph', children };
}

function phrase(span: Span): PhrasingContent {
  switch (span.kind) {
    case 'text':
      return text(span.text);
    case 'break':
      return { type: 'break' };
    case 'bold':
    case 'italic':
      return {
        type: span.kind === 'bold' ? 'strong' : 'emphasis',
        children: span.spans.map(phrase),
      };
    case 'link':
      return { type: 'link', url: span.href, children: span.spans.map(phrase) };
  }
}

function quotation({ speaker, as }: Speaker, spans: readonly Span[]): Paragraph {
  const who = as
    ? [strong(as), text(aside(speaker) + colon())]
    : [strong(speaker + colon().trim()), text(' ')];
  return paragraph(...who, ...spans.map(phrase));
}

function written(block: Block, find: FindPicture): BlockContent {
  switch (block.kind) {
    case 'account':
    case 'narration':
      return paragraph(text(block.text));
    case 'handout': {
      const { who, title = who.as ?? who.speaker, spans, picture } = block;
      const words =
        spans.length > 0
          ? quotation({ by: who.by, speaker: title }, spans)
          : paragraph(strong(title));
      const url = picture && find(picture);
      const shown = url
        ? [paragraph({ type: 'image', url, alt: block.title ?? translate(WORDLESS) })]
        : [];
      return { type: 'blockquote', children: [words, ...shown] };
    }
    case 'speech':
      return { type: 'blockquote', children: [quotation(block.who, block.spans)] };
  }
}

function heading(name: string): BlockContent {
  return { type: 'heading', depth: 2, children: [text(name)] };
}

function bullets(items: readonly Paragraph[]): BlockContent {
  return {
    type: 'list',
    spread: false,
    children: items.map((item) => ({ type: 'listItem', children: [item] })),
  };
}

function player({ names, role, characters }: Player): Paragraph {
  const parts = characters
    .map(({ who, note }) => who.as + aside(note))
    .filter((part) => part !== names);
  const rest = aside(role) + (parts.length > 0 ? colon() + series(parts) : '');
  return paragraph(strong(names), text(rest));
}

function sheet({ who, details }: Part): BlockContent[] {
  if (!details) return [];
  return [paragraph(strong(who.as)), bullets(details.map((line) => paragraph(text(line))))];
}

function grave({ who, note }: Part): Paragraph {
  return paragraph(strong(who.as), text(sentences([withFullStop(aside(who.speaker)), note])));
}

export function markdownOf(story: Story, find: FindPicture): string {
  const { dateline, warning, ending, afterword, dead } = story;
  const credit = story.credit.map((each) =>
    each.url ? link(each.url, each.text) : text(each.text),
  );
  const section = (name: string | undefined, blocks: readonly Block[]): BlockContent[] => [
    ...(name === undefined ? [] : [heading(name)]),
    ...blocks.map((block) => written(block, find)),
  ];
  const children: BlockContent[] = [
    { type: 'heading', depth: 1, children: [text(story.title)] },
    ...(story.subtitle ? [paragraph({ type: 'emphasis', children: [text(story.subtitle)] })] : []),
    ...(dateline ? [paragraph(text(dateline))] : []),
    ...(warning ? [paragraph(strong(t('Warning:')), text(` ${warning}`))] : []),
    bullets(story.cast.map(player)),
    ...story.cast.flatMap(({ characters }) => characters.flatMap(sheet)),
    ...story.chapters.flatMap(({ name, blocks }) => section(name, blocks)),
    paragraph(strong(ending.text), text(ending.why ? ` ${ending.why}` : '')),
    ...(afterword.length > 0 ? section(t('Afterword'), afterword) : []),
    ...(dead.length > 0 ? [heading(t('The roll of the dead')), bullets(dead.map(grave))] : []),
    { type: 'thematicBreak' },
    paragraph(...credit, text(credit.length > 0 ? ` ${story.colophon}` : story.colophon)),
  ];
  return toMarkdown({ type: 'root', children }, { bullet: '-', rule: '-', unsafe: UNSAFE });
}

export function storyMarkdown(replay: Replay, options?: StoryOptions): string {
  return markdownOf(storyOf(replay, options), picturesFor(replay.file, options?.pictures));
}
