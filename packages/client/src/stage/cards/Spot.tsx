import { t } from '@tiny-tables/rules/engine/messages';
import { Component, type JSX } from 'preact';
import type { Placed } from './layout.js';
import type { CounterLine, Thing } from './tabletop.js';
import { detailsOf, nameOf } from './words.js';

export interface Handlers {
  onPress(thing: Thing): void;
  /** Only for a table whose counters have `steps`. */
  onStep?(card: Thing, counter: CounterLine, by: 1 | -1): void;
}

interface SpotProps {
  readonly placed: Placed;
  readonly thing: Thing;
  /** Tab stops at one thing of the table, and the arrow keys go to the others. */
  readonly isCurrent: boolean;
  readonly handlers: Handlers;
}

/** The controls that lie, unseen, over one thing on the canvas. */
export class Spot extends Component<SpotProps> {
  /** A move changes one or two of what may be hundreds. */
  override shouldComponentUpdate({ placed: next, isCurrent }: SpotProps): boolean {
    const { placed } = this.props;
    const hasMoved = placed.x !== next.x || placed.y !== next.y;
    return hasMoved || placed.drawing !== next.drawing || isCurrent !== this.props.isCurrent;
  }

  override render(): JSX.Element {
    const { placed, thing, isCurrent, handlers } = this.props;
    const { x, y, width, height, drawing } = placed;
    const tabIndex = isCurrent ? 0 : -1;
    const details = `details-${encodeURIComponent(thing.key)}`;
    return (
      <li
        class="spot"
        data-key={thing.key}
        data-kind={thing.kind}
        style={{ '--x': x, '--y': y, '--width': width, '--height': height }}
      >
        <button
          type="button"
          class="spot-whole"
          tabIndex={tabIndex}
          aria-describedby={details}
          aria-haspopup="dialog"
          onClick={() => handlers.onPress(thing)}
        >
          <bdi class="spot-words">{nameOf(thing)}</bdi>
        </button>
        <div class="spot-words" id={details}>
          {detailsOf(thing).map((words) => (
            <p dir="auto">{words}</p>
          ))}
        </div>
        {drawing.steppers?.flatMap(({ counter, y }) =>
          ([-1, 1] as const).map((by) => (
            <button
              key={`${counter.key} ${by}`}
              type="button"
              class="spot-step"
              data-by={by}
              style={{ '--y': y }}
              tabIndex={tabIndex}
              onClick={() => handlers.onStep?.(thing, counter, by)}
            >
              <span class="spot-words">
                {by > 0
                  ? t('Raise {label}', { label: counter.label || nameOf(thing) })
                  : t('Lower {label}', { label: counter.label || nameOf(thing) })}
              </span>
            </button>
          )),
        )}
      </li>
    );
  }
}
