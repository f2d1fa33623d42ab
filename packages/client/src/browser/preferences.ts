import { t } from '@tiny-tables/rules/engine/messages';
import { stored } from './storage.js';

/** Whole names, since an adjective has to agree with its noun in many languages. */
function madeUpName(): string {
  const names = t(
    'Bold Otter, Sly Moth, Lucky Heron, Quiet Newt, Merry Badger, Grim Wren, Nimble Toad, ' +
      'Wily Fox, Dusty Hare, Keen Mole, Sly Otter, Lucky Moth, Quiet Heron, Merry Newt, ' +
      'Grim Badger, Nimble Wren, Wily Toad, Dusty Fox, Keen Hare, Bold Mole, Lucky Otter, ' +
      'Quiet Moth, Merry Heron, Grim Newt, Nimble Badger, Wily Wren, Dusty Toad, Keen Fox, ' +
      'Bold Hare, Sly Mole',
  ).split(/[,、]\s*/);
  return names[Math.floor(Math.random() * names.length)] ?? '';
}

const savedName = stored('name', '');

/** Made up until the person gives one, so that a first game needs no typing. */
export function myName(): string {
  if (!savedName.peek()) savedName.value = madeUpName();
  return savedName.peek();
}

export function rememberName(name: string): void {
  savedName.value = name.trim();
}

/** `system`, `light` or `dark`. */
export const theme = stored('theme', 'system');
theme.subscribe((chosen) => (document.documentElement.dataset.theme = chosen));

/** Whether a prompt shows its help and its odds. */
export const helpShown = stored('coach', false);
export const notifyOn = stored('notify', false);
export const audienceShown = stored('audience', true);

/** How many times faster than usual the stage animates. At 0 it does not animate. */
export const animationSpeed = stored('animation-speed', 1);
