import { t } from '@tiny-tables/rules/engine/messages';
import {
  type Cell,
  cellAt,
  type Step,
  stepFrom,
  STEPS,
} from '@tiny-tables/rules/games/ants/map/map';
import type { JSX, RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { PALETTE } from '../figures/palette.js';
import type { Editor } from './editor.js';
import { isFree } from './edits.js';
import { centreOf, MapDrawing, SIDE, SPAN } from './MapDrawing.js';

const ARROWS = new Map<string, Step>([
  ['ArrowUp', 'N'],
  ['ArrowRight', 'E'],
  ['ArrowDown', 'S'],
  ['ArrowLeft', 'W'],
]);

export function cellUnder(
  grid: HTMLElement,
  at: { clientX: number; clientY: number },
): Cell | undefined {
  const { left, top, width, height } = (grid.firstElementChild ?? grid).getBoundingClientRect();
  return cellAt({
    x: Math.floor(((at.clientX - left) / width) * SPAN) - 1,
    y: Math.floor(((at.clientY - top) / height) * SPAN) - 1,
  });
}

/** The free cells in line with the pen, any of which a tap draws to. */
function reach(editor: Editor, from: Cell, step: Step): Cell[] {
  const next = stepFrom(from, step);
  return next && isFree(editor.map, next) ? [next, ...reach(editor, next, step)] : [];
}

function Overlay({ editor }: { editor: Editor }): JSX.Element {
  const box = useRef<SVGRectElement>(null);
  const pen = editor.pen.value;
  const cursor = editor.cursor.value;
  const { x, y } = centreOf(cursor);
  const hints = pen ? STEPS.flatMap((step) => reach(editor, pen.cell, step)) : [];
  const faults = editor.problems.value.flatMap(({ cell }) =>
    cell && cell !== pen?.cell ? cell : [],
  );

  useEffect(() => {
    const isByKeyboard = box.current?.closest(':focus-visible');
    if (isByKeyboard) box.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [cursor]);

  return (
    <>
      {hints.map(centreOf).map((hint) => (
        <circle cx={hint.x} cy={hint.y} r={3} fill={PALETTE.deepShade} opacity={0.55} />
      ))}
      {faults.map(centreOf).map((fault) => (
        <g transform={`translate(${fault.x + 8} ${fault.y - 8})`}>
          <path d="M0-12 12 9H-12Z" fill="#b3151b" stroke="white" stroke-width={3} />
          <path d="M0-4v5m0 4v.1" stroke="white" stroke-width={2.5} />
        </g>
      ))}
      <rect
        ref={box}
        x={x - SIDE / 2}
        y={y - SIDE / 2}
        width={SIDE}
        height={SIDE}
        rx={6}
        fill="none"
        stroke={PALETTE.ink}
        stroke-width={3}
        stroke-dasharray={pen ? undefined : '4 6'}
      />
    </>
  );
}

interface GridProps {
  readonly editor: Editor;
  readonly gridRef: RefObject<HTMLDivElement | null>;
  readonly isEnlarged: boolean;
}

/** A finger that starts on the colony or a path draws; anywhere else it scrolls, or taps. */
export function Grid({ editor, gridRef, isEnlarged }: GridProps): JSX.Element {
  const stroke = useRef<'drawing' | 'tapping' | undefined>(undefined);

  useEffect(() => {
    const grid = gridRef.current;
    if (!grid) return;
    const { x, y } = centreOf(editor.cursor.peek());
    const scale = grid.scrollWidth / (SPAN * SIDE);
    grid.scrollTo(
      (x + SIDE) * scale - grid.clientWidth / 2,
      (y + SIDE) * scale - grid.clientHeight / 2,
    );
  }, [isEnlarged]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = ARROWS.get(event.key);
    if (step) editor.step(step);
    else if (event.key === 'Enter' || event.key === ' ') editor.enter();
    else if (event.key === 'Escape') editor.stop();
    else if (event.key === 'Delete' || event.key === 'Backspace') editor.removeSelected();
    else return;
    event.preventDefault();
  }

  return (
    <div
      ref={gridRef}
      class={isEnlarged ? 'editor-grid enlarged' : 'editor-grid'}
      role="application"
      aria-label={t('Map grid')}
      aria-describedby="editor-keys"
      tabIndex={0}
      onKeyDown={onKeyDown}
      onPointerDown={(event) => {
        const cell = cellUnder(event.currentTarget, event);
        const isOnScrollbar = event.target === event.currentTarget;
        if (!cell || isOnScrollbar || event.button !== 0 || !event.isPrimary) return;
        const mayScroll = event.pointerType !== 'mouse' && isFree(editor.map, cell);
        stroke.current = mayScroll ? 'tapping' : 'drawing';
        event.currentTarget.setPointerCapture(event.pointerId);
        if (!mayScroll) editor.press(cell);
      }}
      onTouchMove={(event) => {
        if (stroke.current === 'drawing') event.preventDefault();
      }}
      onPointerMove={(event) => {
        const cell = cellUnder(event.currentTarget, event);
        if (cell && stroke.current === 'drawing' && event.isPrimary) editor.dragTo(cell);
      }}
      onPointerUp={(event) => {
        const cell = cellUnder(event.currentTarget, event);
        if (cell && stroke.current === 'tapping') editor.press(cell);
        stroke.current = undefined;
      }}
      onPointerCancel={() => (stroke.current = undefined)}
    >
      <MapDrawing map={editor.map} selected={editor.selected.value}>
        <Overlay editor={editor} />
      </MapDrawing>
    </div>
  );
}
