import { Refusal } from '@tiny-tables/rules';
import type { Speaker } from '@tiny-tables/sdk/protocol/messages';
import type { Person } from './record.js';

/** Names that read alike count as one. */
function fold(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .toLowerCase();
}

export function speaker({ id, name }: Speaker): Speaker {
  return { id, name };
}

/** Everyone who has ever come to a table, and who is connected now. */
export class People {
  readonly #byId = new Map<string, Person>();
  readonly #idByToken = new Map<string, string>();
  readonly #idByName = new Map<string, string>();
  readonly #connections = new Map<string, number>();

  constructor(people: readonly Person[]) {
    people.forEach((person) => this.put(person));
  }

  get size(): number {
    return this.#byId.size;
  }

  get connectedCount(): number {
    return this.#connections.size;
  }

  put(person: Person): void {
    const before = this.#byId.get(person.id);
    if (before) this.#idByName.delete(fold(before.name));
    this.#byId.set(person.id, person);
    this.#idByToken.set(person.tokenHash, person.id);
    if (!person.removed) this.#idByName.set(fold(person.name), person.id);
  }

  get(id: string): Person {
    const person = this.#byId.get(id);
    if (person) return person;
    throw new Refusal('unknown-person', 'That person is not at this table.');
  }

  /** Someone whom a command may name. */
  present(id: string): Person {
    const person = this.get(id);
    if (person.removed) throw new Refusal('unknown-person', `${person.name} has been removed.`);
    return person;
  }

  withToken(tokenHash: string): Person | undefined {
    const id = this.#idByToken.get(tokenHash);
    return id === undefined ? undefined : this.get(id);
  }

  /** `name`, or `name (2)` if someone other than `self`, or one of `bots`, goes by it. */
  distinctName(name: string, bots: readonly string[], self?: string): string {
    const taken = (folded: string): boolean =>
      (this.#idByName.get(folded) ?? self) !== self || bots.some((bot) => fold(bot) === folded);
    const folded = fold(name);
    if (!taken(folded)) return name;
    let number = 2;
    while (taken(`${folded} (${number})`)) number++;
    return `${name} (${number})`;
  }

  connect(id: string): void {
    this.#connections.set(id, this.connectionsOf(id) + 1);
  }

  disconnect(id: string): void {
    const left = this.connectionsOf(id) - 1;
    if (left > 0) this.#connections.set(id, left);
    else this.#connections.delete(id);
  }

  connectionsOf(id: string): number {
    return this.#connections.get(id) ?? 0;
  }

  isConnected(id: string | null): boolean {
    return id !== null && this.#connections.has(id);
  }

  connected(): Person[] {
    return [...this.#connections.keys()].map((id) => this.get(id));
  }
}
