import type { Table } from '@tiny-tables/sdk';
import type { OpenFrame } from '../things.js';

export interface DialogProps {
  readonly frame: OpenFrame;
  /** Missing for a viewer who can only look. */
  readonly table: Table | undefined;
  readonly onClose: () => void;
  /** Shows on the table why a move failed, for one that outlasts the dialog. */
  readonly watch: (move: Promise<void>) => void;
  /** Its thing has left the table, and `frame` is the last that had it. */
  readonly isGone?: boolean;
}

/** For what only a seat that can move is shown. */
export interface MovingProps extends DialogProps {
  readonly table: Table;
}
