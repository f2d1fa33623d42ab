import { type Client, getMessageBytes, Protocol } from '@colyseus/core';
import type { Prompt, Viewer } from '@tiny-tables/rules';
import { CLOSED_FOR_GOOD } from '@tiny-tables/sdk/protocol/constants';
import type { Failure, ServerMessages, Update } from '@tiny-tables/sdk/protocol/messages';
import { diff, type Patch } from '@tiny-tables/sdk/protocol/patch';
import type { Quota } from '../limits/limits.js';

export function encode<Type extends keyof ServerMessages>(
  type: Type,
  body: ServerMessages[Type],
): Uint8Array {
  return getMessageBytes.raw(Protocol.ROOM_DATA, type, body);
}

/** One socket of one person, and what it has been told so far. */
export class Connection {
  viewer: Viewer = null;
  /** The last `me` sent, as JSON. */
  me = '';
  #prompts: readonly Prompt[] = [];
  #lastOfKind: Map<string, Prompt> | undefined;

  constructor(
    private readonly client: Client,
    readonly person: string,
    /** Undefined with `RATE_LIMITS=off`. */
    readonly quota: Quota | undefined,
  ) {
    // Colyseus sends state straight from a buffer that it reuses, so a frame that had to wait for
    // a slow socket would be overwritten by the next one.
    const raw = client.raw.bind(client);
    client.raw = (data, ...rest) => {
      const shared = data[0] === Protocol.ROOM_STATE || data[0] === Protocol.ROOM_STATE_PATCH;
      raw(shared ? Buffer.from(data) : data, ...rest);
    };
  }

  send<Type extends keyof ServerMessages>(type: Type, body: ServerMessages[Type]): void {
    this.sendEncoded(encode(type, body));
  }

  sendEncoded(bytes: Uint8Array): void {
    this.client.enqueueRaw(bytes);
  }

  close({ code, message }: Failure): void {
    this.send('closed', { code, message });
    this.client.leave(CLOSED_FOR_GOOD);
  }

  /** Notes prompts that are being sent whole. */
  remember(prompts: readonly Prompt[]): void {
    this.#prompts = prompts;
    for (const prompt of prompts) (this.#lastOfKind ??= new Map()).set(prompt.kind, prompt);
  }

  /** Prompts as an update carries them: nothing if they are unchanged. */
  abridge(prompts: readonly Prompt[]): Update['prompts'] {
    const changes = prompts.map((prompt) => {
      const last = this.#lastOfKind?.get(prompt.kind);
      return diff(last && last.id !== prompt.id ? { ...last, id: prompt.id } : last, prompt);
    });
    const same = ({ id }: Prompt, at: number): boolean =>
      changes[at] === undefined && id === this.#prompts[at]?.id;
    if (prompts.length === this.#prompts.length && prompts.every(same)) return undefined;
    this.remember(prompts);
    const patches: Record<string, Patch> = {};
    prompts.forEach(({ id }, at) => (patches[id] = changes[at] ?? {}));
    return patches;
  }
}
