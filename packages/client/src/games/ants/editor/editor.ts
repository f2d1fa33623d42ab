import { msg, t, translate } from '@tiny-tables/rules/engine/messages';
import { computed, signal } from '@preact/signals';
import { Refusal } from '@tiny-tables/rules/engine/refusal';
import {
  type AntsMap,
  type Cell,
  endOf,
  mapName,
  type MapPath,
  pathAt,
  pointOf,
  type Step,
  stepFrom,
} from '@tiny-tables/rules/games/ants/map/map';
import { parseDraft } from '@tiny-tables/rules/games/ants/map/parse';
import { findProblems } from '@tiny-tables/rules/games/ants/map/problems';
import {
  changePath,
  type Drawing,
  drawStep,
  drawTowards,
  isFree,
  moveColony,
  type Pen,
  penAt,
  removePath,
} from './edits.js';
import { History } from './history.js';
import { courseOf, summaryOf, whatIsAt } from './wording.js';

const REPLACED = {
  generated: msg('Generated “{name}”: {summary}.'),
  cleared: msg('Began “{name}”: {summary}.'),
  copied: msg('Copied “{name}”: {summary}.'),
  opened: msg('Opened “{name}”: {summary}.'),
};

function isInLine(a: Cell, b: Cell): boolean {
  const [first, second] = [pointOf(a), pointOf(b)];
  return first.x === second.x || first.y === second.y;
}

/** What the editor does, whether by pointer, key or button. Each action says what it did. */
export class Editor {
  readonly history: History<AntsMap>;
  readonly cursor;
  readonly selected = signal<number | undefined>(undefined);
  readonly pen = signal<Pen | undefined>(undefined);
  readonly placingColony = signal(false);
  readonly status = signal('');
  readonly problems = computed(() => findProblems(this.map));
  /** By the box's label, why what is typed there is not in the map. */
  readonly mistyped = signal<Readonly<Record<string, string>>>({});
  /** Counts the times that the pen was put down, so that each stroke is one step to undo. */
  private strokes = 0;

  constructor(first: AntsMap, past: readonly AntsMap[] = []) {
    this.history = new History(first, past);
    this.cursor = signal(first.colony);
  }

  get map(): AntsMap {
    return this.history.present.value;
  }

  /** A press of the pointer. Without a drag, cells in line with the pen are drawn to. */
  press(cell: Cell): void {
    const pen = this.pen.value;
    if (this.placingColony.value) return this.placeColony(cell);
    this.strokes++;
    if (pen && isFree(this.map, cell) && isInLine(pen.cell, cell)) return this.dragTo(cell);
    this.look(cell);
    this.pen.value = penAt(this.map, cell);
  }

  dragTo(cell: Cell): void {
    this.draw((drawing) => drawTowards(drawing, cell));
  }

  /** An arrow key draws while the pen is down, and otherwise moves the cursor. */
  step(step: Step): void {
    const cell = stepFrom(this.cursor.value, step);
    if (cell === undefined)
      this.status.value = t('{cell} is at the edge of the grid.', { cell: this.cursor.value });
    else if (this.pen.value) this.draw((drawing) => drawStep(drawing, cell));
    else this.look(cell);
  }

  /** Enter puts the pen down at the cursor, or lifts it. */
  enter(): void {
    const cell = this.cursor.value;
    if (this.placingColony.value) return this.placeColony(cell);
    if (this.pen.value) return this.stop();
    this.putDown(penAt(this.map, cell));
  }

  /** Starts a new path at the cursor, even where that is the end of another. */
  branch(): void {
    const cell = isFree(this.map, this.cursor.value) ? this.map.colony : this.cursor.value;
    this.cursor.value = cell;
    this.putDown({ cell });
  }

  stop(): void {
    const index = this.pen.value?.index;
    const path = index === undefined ? undefined : this.map.paths[index];
    this.settle(
      path
        ? t('Finished: {course}.', { course: courseOf(path) })
        : whatIsAt(this.map, this.cursor.value),
    );
  }

  select(index: number): void {
    const path = this.map.paths[index];
    this.settle('');
    this.selected.value = index;
    if (path) this.cursor.value = endOf(path);
  }

  /** What is typed is read as a file would be, and refused in the same words. */
  changePath(index: number, change: Partial<MapPath>): void {
    this.pen.value = undefined;
    const field = [index, ...Object.keys(change)].join();
    this.history.change(parseDraft(changePath(this.map, index, change)), field);
  }

  rename(name: string): void {
    this.history.change(parseDraft({ ...this.map, name }), 'name');
  }

  noteMistyped(label: string, problem: string | undefined): void {
    const others = Object.entries(this.mistyped.peek()).filter(([each]) => each !== label);
    this.mistyped.value = Object.fromEntries(problem ? [...others, [label, problem]] : others);
  }

  /** Takes up what another tab has made of the draft, so that this one never writes over it. */
  catchUp(map: AntsMap): void {
    this.history.change(map, 'another tab');
    this.selected.value = undefined;
    this.settle(t('Changed in another tab: {summary}.', { summary: summaryOf(map) }));
  }

  removeSelected(): void {
    const index = this.selected.value;
    if (index === undefined) return this.settle(t('No path is chosen.'));
    this.history.change(removePath(this.map, index));
    this.selected.value = undefined;
    this.settle(t('Deleted path {number}.', { number: index + 1 }));
  }

  toggleColonyTool(): void {
    if (this.placingColony.value) return this.stop();
    this.settle(t('Choose a cell for the colony. Its paths move with it.'));
    this.cursor.value = this.map.colony;
    this.placingColony.value = true;
  }

  /** Puts another map in the draft's place, in a way that can be undone. */
  load(map: AntsMap, how: keyof typeof REPLACED): void {
    this.history.change(map);
    this.selected.value = undefined;
    this.cursor.value = map.colony;
    this.settle(translate(REPLACED[how], { name: mapName(map), summary: summaryOf(map) }));
  }

  travel(way: 'undo' | 'redo'): void {
    const moved = this.history[way]();
    if (!this.map.paths[this.selected.value ?? 0]) this.selected.value = undefined;
    const summary = summaryOf(this.map);
    if (way === 'undo')
      this.settle(moved ? t('Undone: {summary}.', { summary }) : t('There is nothing to undo.'));
    else this.settle(moved ? t('Redone: {summary}.', { summary }) : t('There is nothing to redo.'));
  }

  private settle(status: string): void {
    this.pen.value = undefined;
    this.placingColony.value = false;
    this.status.value = status;
  }

  private look(cell: Cell): void {
    this.cursor.value = cell;
    this.selected.value = pathAt(this.map.paths, cell);
    this.status.value = whatIsAt(this.map, cell);
  }

  private putDown(pen: Pen | undefined): void {
    if (!pen) return this.settle(t('A path starts at the colony or on another path.'));
    this.settle(
      pen.index === undefined
        ? t('Drawing a new path from {cell}. Arrow keys draw, and Enter finishes.', {
            cell: pen.cell,
          })
        : t('Drawing path {number} from {cell}. Arrow keys draw, and Enter finishes.', {
            number: pen.index + 1,
            cell: pen.cell,
          }),
    );
    this.pen.value = pen;
    this.strokes++;
  }

  private draw(stroke: (drawing: Drawing) => Drawing): void {
    const pen = this.pen.value;
    if (!pen) return;
    this.attempt(() => {
      const drawn = stroke({ map: this.map, pen });
      if (drawn.map === this.map) return;
      this.history.change(drawn.map, this.strokes);
      this.pen.value = drawn.pen;
      this.look(drawn.pen.cell);
    });
  }

  private placeColony(cell: Cell): void {
    this.attempt(() => {
      this.history.change(moveColony(this.map, cell));
      this.cursor.value = cell;
      this.settle(t('The colony is now at {cell}.', { cell }));
    });
  }

  private attempt(edit: () => void): void {
    try {
      edit();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.status.value = error.message;
    }
  }
}
