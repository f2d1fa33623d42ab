import type { TargetedKeyboardEvent } from 'preact';
import { isEnter } from '../ui/LineBox.js';

/**
 * In a form of several fields, Enter goes on to the next, and from the last to the box to speak in
 * if the form has a line. It sends the form only from the last field, with nothing left blank.
 */
export function nextOnEnter(event: TargetedKeyboardEvent<HTMLElement>, hasLine: boolean): void {
  const { target, currentTarget: form } = event;
  if (!isEnter(event) || event.shiftKey) return;
  if (!(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)) return;
  if ('multiline' in target.dataset) return;
  const fields = [...form.querySelectorAll('[data-field]')];
  const following = fields[fields.findIndex((field) => field.contains(target)) + 1];
  const boxes = [...form.querySelectorAll<HTMLInputElement>('input[type=text], textarea')];
  const halfFilled = boxes.some((box) => box !== target && !box.value.trim());
  const next =
    following?.querySelector('input:checked') ??
    following?.querySelector('input:enabled, select, textarea') ??
    (hasLine && boxes.length > 0 ? document.querySelector('.speak-box textarea') : null) ??
    (halfFilled ? target.form?.querySelector('[type=submit]') : null);
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  event.stopPropagation();
  next.focus();
}
