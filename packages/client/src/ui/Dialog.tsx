import { t } from '@tiny-tables/rules/engine/messages';
import type { ComponentChildren, JSX, TargetedPointerEvent } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from './Icon.js';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
  /** A tall panel at the side, in place of a box in the middle. */
  readonly sheet?: boolean;
}

/** A press on the dialog's scroll bar has the same target as one on its backdrop. */
function isOnBackdrop(press: TargetedPointerEvent<HTMLDialogElement>): boolean {
  const { target, currentTarget, clientX: x, clientY: y } = press;
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return target === currentTarget && (x < left || x > right || y < top || y > bottom);
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, children, sheet }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing it before it is removed is what gives the focus back.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={sheet ? 'dialog sheet' : 'dialog'}
      aria-labelledby={heading}
      onClose={onClose}
      onPointerDown={(press) => isOnBackdrop(press) && onClose()}
    >
      <div class="dialog-top">
        <h2 id={heading}>{title}</h2>
        <button type="button" class="button quiet" aria-label={t('Close')} onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
      <div class="dialog-body stack">{children}</div>
    </dialog>
  );
}
