import type { Client } from '@colyseus/core';
import type { Prompt, Refusal, Viewer } from '@tiny-tables/rules/engine/index';
import { CLOSED_FOR_GOOD } from '@tiny-tables/sdk/protocol/constants';
import type { ServerMessages, Update } from '@tiny-tables/sdk/protocol/messages';
import { diff, type Patch } from '@tiny-tables/sdk/protocol/patch';
import { frameOf, sendFrame } from '../adapters/colyseus.js';
import type { TableSocket } from '../limits/addresses.js';
import { type Caller, callers } from '../limits/limits.js';
import { RequestCosts } from '../limits/request-costs.js';
import type { TableSocketGuard } from './socket-guard.js';

/** A Map is packed as an object is, and spares V8 a hidden class for each new set of prompts' ids. */
export type OutgoingUpdate = Omit<Update, 'prompts'> & { prompts?: ReadonlyMap<string, Patch> };
type Outgoing = Omit<ServerMessages, 'update'> & { update: OutgoingUpdate };

export function encode<Type extends keyof Outgoing>(type: Type, body: Outgoing[Type]): Uint8Array {
  return frameOf(type, body);
}

/** Who a reservation is for. */
export interface Identity {
  readonly person: string;
  /** See `Request`. */
  readonly salt: string;
  /** One that the server offers. */
  readonly language: string;
}

/** One socket of one person, and what it has been told so far. */
export class Connection implements TableSocket {
  readonly person: string;
  readonly salt: string;
  readonly costs = new RequestCosts();
  language: string;
  viewer: Viewer = null;
  /** The last `me` sent, as JSON. */
  me = '';
  /** How many of its requests are in the table's queue. */
  waiting = 0;
  /** When its client said that nobody is looking at it, if that is still so. */
  idleSince: number | undefined = undefined;
  #isSpectator = true;
  #caller: Caller | undefined;
  #prompts: readonly Prompt[] = [];
  #lastOfKind: Map<string, Prompt> | undefined;

  constructor(
    private readonly client: Client,
    readonly guard: TableSocketGuard,
    { person, salt, language }: Identity,
  ) {
    this.person = person;
    this.salt = salt;
    this.language = language;
  }

  get address(): string {
    return this.guard.address;
  }

  get isSpectator(): boolean {
    return this.#isSpectator;
  }

  set isSpectator(watching: boolean) {
    this.#isSpectator = watching;
    this.#caller = undefined;
  }

  get caller(): Caller {
    const kind = this.#isSpectator ? 'spectator' : 'seat';
    return (this.#caller ??= callers[kind](this.address, this.person));
  }

  probe(): void {
    this.guard.probe();
  }

  send<Type extends keyof Outgoing>(type: Type, body: Outgoing[Type]): void {
    this.sendEncoded(encode(type, body));
  }

  sendEncoded(bytes: Uint8Array): void {
    sendFrame(this.client, bytes);
  }

  close(why: Refusal): void {
    this.send('closed', { code: why.code, message: why.tellIn(this.language) });
    this.client.leave(CLOSED_FOR_GOOD);
  }

  /** Notes prompts that are being sent whole. */
  remember(prompts: readonly Prompt[]): void {
    this.#prompts = prompts;
    for (const prompt of prompts) (this.#lastOfKind ??= new Map()).set(prompt.kind, prompt);
  }

  /** Prompts as an update carries them: nothing if they are unchanged. */
  diffPrompts(prompts: readonly Prompt[], cuts: boolean): OutgoingUpdate['prompts'] {
    const changes = prompts.map((prompt) => {
      const last = this.#lastOfKind?.get(prompt.kind);
      return diff(last && last.id !== prompt.id ? { ...last, id: prompt.id } : last, prompt, cuts);
    });
    const same = ({ id }: Prompt, at: number): boolean =>
      changes[at] === undefined && id === this.#prompts[at]?.id;
    if (prompts.length === this.#prompts.length && prompts.every(same)) return undefined;
    this.remember(prompts);
    const patches = new Map<string, Patch>();
    prompts.forEach(({ id }, at) => patches.set(id, changes[at] ?? {}));
    return patches;
  }
}
