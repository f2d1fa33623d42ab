import type { SeatId } from '@tiny-tables/rules/engine/index';
import { t } from '@tiny-tables/rules/engine/messages';
import type { Answer } from '@tiny-tables/sdk';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Action } from '../../../ui/Action.js';
import { Icon } from '../../../ui/Icon.js';
import { send } from '../moves.js';
import { seatsOf } from '../seats.js';
import type { MovingProps } from './props.js';

/** Gives the `run` of an `Action` that makes a move and closes the dialog. */
export function closing({ table, onClose }: MovingProps) {
  return (kind: string, answer?: Answer) => (): Promise<void> =>
    send(table, kind, answer).then(onClose);
}

interface UnfoldProps {
  readonly label: string;
  readonly children: ComponentChildren;
}

/** A button that shows further buttons beneath it. */
export function Unfold({ label, children }: UnfoldProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {label} <Icon name="chevron" />
      </button>
      {isOpen && (
        <div class="open-buttons open-unfolded" role="group" aria-label={label}>
          {children}
        </div>
      )}
    </>
  );
}

interface EachSeatProps extends Pick<MovingProps, 'frame'> {
  readonly but: SeatId | null;
  readonly run: (seat: SeatId) => () => Promise<void>;
}

export function EachSeat({ frame: { view, names }, but, run }: EachSeatProps): JSX.Element {
  const seats = seatsOf(view.open).filter((seat) => seat !== but);
  return (
    <>
      {seats.map((seat) => (
        <Action key={seat} run={run(seat)}>
          <bdi>{names(seat)}</bdi>
        </Action>
      ))}
    </>
  );
}

/** Takes a deck, a random table or a saved roll off the table. */
export function PutAway({ name, run }: { name: string; run: () => Promise<void> }): JSX.Element {
  return (
    <Action
      look="danger"
      run={run}
      confirm={{
        question: t('Remove “{name}”?', { name }),
        detail: t('It goes for everyone, and cannot be brought back.'),
        yes: t('Remove it'),
      }}
    >
      {t('Remove')}
    </Action>
  );
}
