import './dialogs.css';
import { createPortal, type JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { seatsOf } from '../seats.js';
import { cardsIn, layersOf } from '../tabletop.js';
import { AddDialog } from './AddDialog.js';
import { CardDialog } from './CardDialog.js';
import { DeckDialog } from './DeckDialog.js';
import { RandomTableDialog, RollsDialog, SecretRollDialog } from './DiceDialogs.js';
import type { DialogProps } from './props.js';
import { QuestionDialog } from './QuestionDialog.js';
import { SeatDialog } from './SeatDialog.js';

interface OpenedProps extends DialogProps {
  /** The key of a thing on the table, or one of the tray's dialogs. */
  readonly what: string;
  readonly onAdded: () => void;
}

const DOUBLE_TAP_MS = 400;

function dialogFor({ what, onAdded, ...props }: OpenedProps): JSX.Element | undefined {
  const { frame, table } = props;
  const { open } = frame.view;
  if (what === 'add') return table && <AddDialog {...props} table={table} onAdded={onAdded} />;
  if (what === 'rolls') return table && <RollsDialog {...props} table={table} />;
  const seat = seatsOf(open).find((each) => each === what);
  if (seat) return <SeatDialog {...props} seat={seat} />;

  const isIt = ({ id }: { id: number }): boolean => id === parseInt(what);
  const card = cardsIn(frame).find(isIt);
  if (card) return <CardDialog {...props} card={card} />;
  const deck = open.decks.find(isIt);
  if (deck) return <DeckDialog {...props} deck={deck} atDiscards={what !== `${deck.id}`} />;
  const chances = open.tables.find(isIt);
  if (chances) return <RandomTableDialog {...props} chances={chances} />;
  for (const { seat, own } of layersOf(frame)) {
    const roll = own.rolls.find(isIt);
    if (roll) return <SecretRollDialog {...props} seat={seat} roll={roll} />;
  }
  const { question } = open;
  return question && isIt(question) ? <QuestionDialog {...props} question={question} /> : undefined;
}

/**
 * The dialog of whatever was tapped. If someone takes that thing away meanwhile, the dialog stays
 * as it was, with whatever has been typed in it.
 */
export function Opened(props: OpenedProps): JSX.Element {
  const lastSeen = useRef(props.frame);
  const present = dialogFor(props);
  if (present) lastSeen.current = props.frame;
  const dialog = present ?? dialogFor({ ...props, frame: lastSeen.current, isGone: true });
  useEffect(() => void (dialog ?? props.onClose()), [dialog === undefined]);

  // The second half of a double tap lands on whatever the first has put under the finger.
  const openedAt = useRef(performance.now());
  const lastPressed = useRef<Element | null>(null);
  const keepOpen = (press: PointerEvent): void => {
    const isEarly = performance.now() - openedAt.current < DOUBLE_TAP_MS;
    if (isEarly && press.target instanceof HTMLDialogElement) press.stopPropagation();
  };
  const ignoreSecondTap = (click: MouseEvent): void => {
    const pressed = click.target instanceof Element ? click.target.closest('button') : null;
    if (pressed && click.detail > 1 && pressed !== lastPressed.current) {
      click.preventDefault();
      click.stopPropagation();
    } else lastPressed.current = pressed;
  };

  // On a phone the board is put away while the keyboard is up, so the dialog cannot be inside it.
  return createPortal(
    <div class="open-dialog" onPointerDownCapture={keepOpen} onClickCapture={ignoreSecondTap}>
      {dialog}
    </div>,
    document.body,
  );
}
