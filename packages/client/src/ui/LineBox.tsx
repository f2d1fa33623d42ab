import type { JSX, TargetedKeyboardEvent } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface LineBoxProps {
  readonly id?: string;
  readonly 'aria-label'?: string;
  readonly 'aria-describedby'?: string;
  readonly 'aria-required'?: boolean;
  readonly placeholder: string;
  readonly value: string;
  readonly onInput: (text: string) => void;
}

/**
 * Enter also picks a word in Japanese and Chinese input, which does not count. Safari ends the
 * composition first, and marks that key only by its code.
 */
export function isEnter({ key, isComposing, keyCode }: KeyboardEvent): boolean {
  return key === 'Enter' && !isComposing && keyCode !== 229;
}

function sendOnEnter(event: TargetedKeyboardEvent<HTMLTextAreaElement>): void {
  if (!isEnter(event) || event.shiftKey) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

/** A box that grows with its text. Enter sends its form; Shift and Enter start a new line. */
export function LineBox({ onInput, ...box }: LineBoxProps): JSX.Element {
  const element = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    const area = element.current;
    if (!area) return;
    area.style.height = '';
    if (box.value && area.scrollHeight > area.clientHeight)
      area.style.height = `${area.scrollHeight + 2}px`;
  }, [box.value]);
  return (
    <textarea
      {...box}
      ref={element}
      class="line-box"
      rows={1}
      dir="auto"
      enterkeyhint="send"
      onKeyDown={sendOnEnter}
      onInput={({ currentTarget }) => onInput(currentTarget.value)}
    />
  );
}
