import { type Client, getMessageBytes, Protocol } from '@colyseus/core';
import type { Prompt, Viewer } from '@tiny-tables/rules';
import { CLOSED_FOR_GOOD } from '@tiny-tables/sdk/protocol/constants';
import type { Failure, ServerMessages } from '@tiny-tables/sdk/protocol/messages';

export function encode<Type extends keyof ServerMessages>(
  type: Type,
  body: ServerMessages[Type],
): Uint8Array {
  return getMessageBytes.raw(Protocol.ROOM_DATA, type, body);
}

/** Whether two pieces of plain JSON say the same. */
function same(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  const entries = Object.entries(one);
  return (
    entries.length === Object.keys(other).length &&
    entries.every(([key, value]) => same(value, Reflect.get(other, key)))
  );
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

  /** Prompts as an update carries them: nothing if they are unchanged, and bare ids for known forms. */
  abridge(prompts: readonly Prompt[]): (Prompt | string)[] | undefined {
    const abridged = prompts.map((prompt) => {
      const last = this.#lastOfKind?.get(prompt.kind);
      return last && same(prompt, { ...last, id: prompt.id }) ? prompt.id : prompt;
    });
    const before = this.#prompts;
    this.remember(prompts);
    const unchanged =
      abridged.length === before.length && abridged.every((each, at) => each === before[at]?.id);
    return unchanged ? undefined : abridged;
  }
}
