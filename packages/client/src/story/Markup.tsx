import { signal } from '@preact/signals';
import type { Span } from '@tiny-tables/rules/engine/markup';
import type { ComponentChild, JSX } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { Languages } from './languages.js';

const MAY_HAVE_MARKUP = /[*_]|:\/\//;

/** The parser is large and most lines are plain, so it is fetched for the first line that needs it. */
const parser = signal<((line: string) => Span[]) | undefined>(undefined);

async function loadParser(): Promise<void> {
  parser.value = (await import('@tiny-tables/rules/engine/markup')).parseMarkup;
}

function drawSpan(span: Span): ComponentChild {
  switch (span.kind) {
    case 'text':
      return span.text;
    case 'break':
      return '\n';
    case 'bold':
      return <strong>{span.spans.map(drawSpan)}</strong>;
    case 'italic':
      return <em>{span.spans.map(drawSpan)}</em>;
    case 'link':
      return (
        <a href={span.href} title={span.href} target="_blank" rel="noopener noreferrer nofollow">
          {span.spans.map(drawSpan)}
        </a>
      );
  }
}

/** A person's line, with its bold, italics and links. Until the parser has come, it is as typed. */
export function Markup({ text }: { readonly text: string }): JSX.Element {
  const { story } = useContext(Languages);
  const marked = MAY_HAVE_MARKUP.test(text);
  const parse = marked ? parser.value : undefined;
  if (marked && !parse) loadParser().catch(console.warn);
  const drawn = useMemo(() => (parse ? parse(text).map(drawSpan) : text), [parse, text]);
  return (
    <span class="markup" dir="auto" lang={story}>
      {drawn}
    </span>
  );
}
