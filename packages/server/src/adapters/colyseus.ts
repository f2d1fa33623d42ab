// The only file that uses Colyseus below its documented rooms: the matchmaker's own start-up and
// room creation, the frames of its protocol, and its state serializer. colyseus.test.ts is the canary.
import {
  type Client,
  getMessageBytes,
  initializeRoomCache,
  LocalDriver,
  LocalPresence,
  matchMaker,
  type MatchMakerDriver,
  type Presence,
  Protocol,
  requestFromIPC,
  type Room,
  SchemaSerializer,
  subscribeIPC,
} from '@colyseus/core';
import { setLogger } from '@colyseus/core/Logger';
import { Encoder, type Schema } from '@colyseus/schema';
import type { Reservation } from '@tiny-tables/sdk/protocol/routes';
import { Packr } from 'msgpackr';
import { pino } from 'pino';
import { WebSocket } from 'ws';

export interface RoomType {
  readonly name: string;
  readonly roomClass: new () => Room;
  readonly onDisposed: (roomId: string) => void;
}

/** Starts the matchmaker without Colyseus's `Server`, which would also serve its open routes. */
export async function startRooms(
  types: readonly RoomType[],
  shared?: { readonly presence: Presence; readonly driver: MatchMakerDriver },
): Promise<void> {
  // Colyseus reads this global, which Node has only from version 22.
  (globalThis as { WebSocket?: unknown }).WebSocket ??= WebSocket;
  // It would print what clients sent, and a stack for each refused socket. We log our own faults.
  setLogger(pino({ enabled: false }));
  await matchMaker.setup(
    shared?.presence ?? new LocalPresence(),
    shared?.driver ?? new LocalDriver(),
  );
  for (const { name, roomClass, onDisposed } of types) {
    matchMaker.defineRoomType(name, roomClass).on('dispose', ({ roomId }) => onDisposed(roomId));
  }
  await matchMaker.accept();
}

export async function stopRooms(): Promise<void> {
  await matchMaker.gracefullyShutdown();
}

export function roomsAreOpen(): boolean {
  return matchMaker.state === matchMaker.MatchMakerState.READY;
}

export function processId(): string {
  return matchMaker.processId;
}

export function roomCounts(): { rooms: number; sockets: number } {
  const { roomCount, ccu } = matchMaker.stats.local;
  return { rooms: roomCount, sockets: ccu };
}

export function findLocalRoom(id: string): Room | undefined {
  return matchMaker.getLocalRoomById(id);
}

/** Creates the room in this process, where `createRoom` would choose one. */
export async function createLocalRoom(type: string, options: object): Promise<void> {
  await matchMaker.handleCreateRoom(type, options);
}

/** Clients connect to `<publicAddress, or else the site>/<processId>/<roomId>`. */
export function reserveConnection(
  { name, roomId }: { readonly name: string; readonly roomId: string },
  nodeAddress: string,
  options: object,
): Promise<Reservation> {
  const where = nodeAddress.startsWith('/')
    ? { processId: `${nodeAddress.slice(1)}/${processId()}` }
    : { processId: processId(), publicAddress: nodeAddress };
  return matchMaker.reserveSeatFor(initializeRoomCache({ name, roomId, ...where }), options);
}

function channelOf(process: string): string {
  return `tiny-tables:rooms:${process}`;
}

export async function answerProcesses<Question>(
  answer: (question: Question) => unknown,
): Promise<void> {
  await subscribeIPC(matchMaker.presence, channelOf(processId()), (_, [sent]) =>
    answer(sent as Question),
  );
}

export function askProcess<Answer>(
  process: string,
  question: object,
  timeoutMs: number,
): Promise<Answer> {
  return requestFromIPC(matchMaker.presence, channelOf(process), 'ask', [question], timeoutMs);
}

/** Colyseus's own packer spends three bytes on the size of every object, where one will do. */
const packr = new Packr({ useRecords: false, variableMapSize: true });
/** How the frames of each type of message begin. */
const heads = new Map<string, Uint8Array>();

/** A message as a frame, which can be sent to any number of clients with `sendFrame`. */
export function frameOf(type: string, body?: unknown): Uint8Array {
  let head = heads.get(type);
  if (!head) heads.set(type, (head = getMessageBytes.raw(Protocol.ROOM_DATA, type)));
  return body === undefined ? head : Buffer.concat([head, packr.pack(body)]);
}

export function sendFrame(client: Client, frame: Uint8Array): void {
  client.enqueueRaw(frame);
}

const REQUEST = Buffer.from(frameOf('request'));

/** What a client's frame is. `joined` acknowledges the room's handshake. */
export function kindOfFrame(frame: Buffer): 'request' | 'joined' | 'control' | 'unknown' {
  if (frame[0] === Protocol.PING || frame[0] === Protocol.LEAVE_ROOM) return 'control';
  if (frame[0] === Protocol.JOIN_ROOM) return 'joined';
  return REQUEST.equals(frame.subarray(0, REQUEST.length)) ? 'request' : 'unknown';
}

// Only the description of the schema has to fit: `FreshBufferSerializer` makes its own buffers.
Encoder.BUFFER_SIZE = 2 * 1024;

const NO_BUFFER = new Uint8Array();
/** By the class of a state. */
const descriptions = new Map<object, Uint8Array>();

/**
 * Colyseus sends state straight from buffers that it reuses, so a frame that waits for a slow socket
 * is overwritten by the next; and it warns on the console when they are too small. This serializer
 * encodes into a new buffer each time, sized by the state's JSON, which is always longer. It keeps
 * none of them, since they would be a tenth of what an idle table takes.
 */
export class FreshBufferSerializer<State extends Schema> extends SchemaSerializer<State> {
  override handshake(): Uint8Array {
    const kind = this.encoder.state.constructor;
    const description = descriptions.get(kind) ?? super.handshake();
    descriptions.set(kind, description);
    return description;
  }

  override getFullState(...given: Parameters<SchemaSerializer<State>['getFullState']>): Uint8Array {
    this.fullEncodeBuffer = this.#newBuffer();
    this.fullEncodeBuffer[0] = Protocol.ROOM_STATE;
    this.needFullEncode = true;
    const frame = super.getFullState(...given);
    this.#dropBuffers();
    return frame;
  }

  override applyPatches(...given: Parameters<SchemaSerializer<State>['applyPatches']>): boolean {
    if (this.encoder.hasChanges) this.encoder.sharedBuffer = this.#newBuffer();
    const changed = super.applyPatches(...given);
    this.#dropBuffers();
    return changed;
  }

  #dropBuffers(): void {
    const lastUse = Reflect.get(this.encoder, '_encodeCtx') as { buffer: Uint8Array };
    this.fullEncodeBuffer = this.fullEncodeCache = NO_BUFFER;
    this.encoder.sharedBuffer = lastUse.buffer = NO_BUFFER;
  }

  #newBuffer(): Uint8Array {
    return new Uint8Array(Buffer.byteLength(JSON.stringify(this.encoder.state)) + 256);
  }
}
