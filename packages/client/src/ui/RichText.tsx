import { language, t } from '@tiny-tables/rules/engine/messages';
import type { Block, Inline } from '@tiny-tables/rules/kit/rich-text';
import type { ComponentChild, JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import './rich-text.css';

type OnRoll = ((dice: string) => void) | undefined;

const MARKS = { strong: 'strong', emphasis: 'em', struck: 's', code: 'code' } as const;

function drawInlines(content: readonly Inline[], onRoll: OnRoll): ComponentChild[] {
  return content.map((inline): ComponentChild => {
    if (typeof inline === 'string') return inline;
    switch (inline.kind) {
      case 'break':
        return <br />;
      case 'link':
        return (
          <a
            href={inline.href}
            title={inline.href}
            target="_blank"
            rel="noopener noreferrer nofollow"
          >
            {drawInlines(inline.content, undefined)}
          </a>
        );
      case 'dice':
        if (!onRoll) return inline.text;
        return (
          <button
            type="button"
            class="inline-dice"
            lang={language()}
            aria-label={t('Roll {dice}', { dice: inline.text })}
            onClick={() => onRoll(inline.dice)}
          >
            {inline.text}
          </button>
        );
      default: {
        const Mark = MARKS[inline.kind];
        return <Mark>{drawInlines(inline.content, onRoll)}</Mark>;
      }
    }
  });
}

function drawTable(
  [heading = [], ...rows]: (Block & { kind: 'table' })['rows'],
  onRoll: OnRoll,
): JSX.Element {
  return (
    <table tabIndex={0}>
      <thead>
        <tr>
          {heading.map((cell) => (
            <th dir="auto">{drawInlines(cell, onRoll)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr>
            {row.map((cell) => (
              <td dir="auto">{drawInlines(cell, onRoll)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function drawBlocks(blocks: readonly Block[], onRoll: OnRoll): JSX.Element[] {
  return blocks.map((block): JSX.Element => {
    switch (block.kind) {
      case 'heading': {
        const Heading = block.level <= 2 ? 'h2' : 'h3';
        return <Heading dir="auto">{drawInlines(block.content, onRoll)}</Heading>;
      }
      case 'paragraph':
        return <p dir="auto">{drawInlines(block.content, onRoll)}</p>;
      case 'quote':
        return <blockquote>{drawBlocks(block.blocks, onRoll)}</blockquote>;
      case 'list': {
        const items = block.items.map((item) => <li>{drawBlocks(item, onRoll)}</li>);
        return block.start === undefined ? <ul>{items}</ul> : <ol start={block.start}>{items}</ol>;
      }
      case 'table':
        return drawTable(block.rows, onRoll);
      case 'rule':
        return <hr />;
    }
  });
}

const BLOCKS_A_PAGE = 50;

function pagesOf(blocks: readonly Block[]): Block[][] {
  return Array.from({ length: Math.ceil(blocks.length / BLOCKS_A_PAGE) }, (_, page) =>
    blocks.slice(page * BLOCKS_A_PAGE, (page + 1) * BLOCKS_A_PAGE),
  );
}

interface RichTextProps {
  readonly blocks: readonly Block[];
  /** Without it, dice are plain text. */
  readonly onRoll?: OnRoll;
}

/** A stranger's text. It is drawn from data, so it can neither run nor fetch anything. */
export function RichText({ blocks, onRoll }: RichTextProps): JSX.Element {
  // It can be a whole book, and the table around it is drawn again at every move.
  const latest = useRef(onRoll);
  latest.current = onRoll;
  return useMemo(
    () => (
      <div class="prose rich-text">
        {pagesOf(blocks).map((page) => (
          <div>{drawBlocks(page, onRoll && ((dice) => latest.current?.(dice)))}</div>
        ))}
      </div>
    ),
    [blocks, onRoll === undefined, language()],
  );
}
