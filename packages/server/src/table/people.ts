import { nameKey, Refusal, t } from '@tiny-tables/rules/engine/index';
import type { Speaker } from '@tiny-tables/sdk/protocol/messages';
import { type Person, tokenHashesOf } from './record.js';

export function speaker({ id, name }: Speaker): Speaker {
  return { id, name };
}

export type ReadonlyPeople = Omit<People, 'put'>;

/** Everyone who has ever come to a table, by id, token and name. */
export class People {
  readonly #byId = new Map<string, Person>();
  readonly #idByToken = new Map<string, string>();
  readonly #idByName = new Map<string, string>();

  constructor(people: readonly Person[]) {
    people.forEach((person) => this.put(person));
  }

  get size(): number {
    return this.#byId.size;
  }

  all(): Person[] {
    return [...this.#byId.values()];
  }

  put(person: Person): void {
    const before = this.#byId.get(person.id);
    if (before && !before.removed) this.#idByName.delete(nameKey(before.name));
    this.#byId.set(person.id, person);
    for (const hash of tokenHashesOf(person)) this.#idByToken.set(hash, person.id);
    if (!person.removed) this.#idByName.set(nameKey(person.name), person.id);
  }

  get(id: string): Person {
    const person = this.#byId.get(id);
    if (person) return person;
    throw new Refusal('unknown-person', t('That person is not at this table.'));
  }

  /** Someone whom a command may name. */
  present(id: string): Person {
    const person = this.get(id);
    if (person.removed)
      throw new Refusal('unknown-person', () =>
        t('{name} has been removed.', { name: person.name }),
      );
    return person;
  }

  /** Someone who may be given a seat, a whisper or the table. */
  recipient(id: string): Person {
    const person = this.present(id);
    if (person.stream)
      throw new Refusal('unknown-person', t('That is the stream view, not a person.'));
    return person;
  }

  withToken(tokenHash: string): Person | undefined {
    const id = this.#idByToken.get(tokenHash);
    return id === undefined ? undefined : this.get(id);
  }

  /** `name`, or `name (2)` if someone other than `self`, or one of `bots`, goes by it. */
  distinctName(name: string, bots: readonly string[], self?: string): string {
    const taken = (key: string): boolean =>
      (this.#idByName.get(key) ?? self) !== self || bots.some((bot) => nameKey(bot) === key);
    const key = nameKey(name);
    if (!taken(key)) return name;
    let number = 2;
    while (taken(`${key} (${number})`)) number++;
    return `${name} (${number})`;
  }
}
