// Words that are being written on a card, and how they are saved beside other people's.
import type { Signal } from '@preact/signals';
import { mergeText } from '@tiny-tables/rules/games/open/merge';
import type { Writing } from '@tiny-tables/rules/games/open/state';
import type { SeenCard } from '@tiny-tables/rules/games/open/view';
import type { Table } from '@tiny-tables/sdk';
import { Mutex } from 'async-mutex';
import { keptWords } from '../../../connection/kept-words.js';
import { send } from '../moves.js';

/** A save that crossed another of the same words would put them on the card twice. */
const saving = new Mutex();

interface Edit {
  readonly text: string;
  /** What the field held when this edit began. */
  readonly base: string;
  readonly label: string;
}

/** One person's unsaved changes to one card, by field. They outlast the dialog and the tab. */
export class Edits {
  private readonly kept: Signal<Readonly<Record<string, Edit>>>;

  constructor(
    private readonly table: Table,
    private readonly card: number,
  ) {
    this.kept = keptWords(table, `open edits ${card}`, {});
  }

  get all(): [id: number, edit: Edit][] {
    return Object.entries(this.kept.value).map(([id, edit]) => [Number(id), edit]);
  }

  of(field: number): Edit | undefined {
    return this.kept.value[field];
  }

  write({ id, label, text: present }: Writing, text: string): void {
    this.set(id, { base: present.text, label: label.text, ...this.of(id), text });
  }

  /** `latest` gives the card as it is at that moment, or nothing if it has gone. */
  save(latest: () => SeenCard | undefined): Promise<void> {
    return saving.runExclusive(() => this.saveAll(latest));
  }

  private async saveAll(latest: () => SeenCard | undefined): Promise<void> {
    for (const [id, edit] of this.all) {
      await this.saveField(id, edit, latest());
      const now = this.of(id);
      // What was typed meanwhile goes on from what has just been saved.
      this.set(id, now && { ...now, base: edit.text });
    }
  }

  private async saveField(id: number, edit: Edit, card: SeenCard | undefined): Promise<void> {
    const { table } = this;
    const { text, base, label } = edit;
    const field = card?.face?.fields.find((each) => each.id === id);
    if (field?.kind === 'text') {
      const merged = mergeText(base, text, field.text.text);
      await send(table, 'edit', { card: this.card, field: id, text: merged, base: field.revision });
    } else if (text.trim()) {
      // Its field has been taken away, so the words go where only their writer sees them.
      await send(table, 'add-card', { title: label, text, seenBy: 'me' });
    }
  }

  private set(id: number, edit: Edit | undefined): void {
    const others = Object.entries(this.kept.peek()).filter(([each]) => each !== `${id}`);
    const isChange = edit && edit.text !== edit.base;
    this.kept.value = Object.fromEntries(isChange ? [...others, [id, edit]] : others);
  }
}
