// What the page's `CardTable` has laid out, for the scene that paints it.
import { signal } from '@preact/signals';
import type { Layout } from './layout.js';

export interface Shown {
  readonly layout: Layout;
  /** How far the table was scrolled to make up for its change. */
  readonly drift: number;
  readonly pictureUrl: ((id: string) => Promise<string>) | undefined;
}

export const shown = signal<Shown | undefined>(undefined);

/** How far the table is scrolled, in CSS pixels. */
export const scrolled = signal(0);
