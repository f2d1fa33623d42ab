import type { Viewer } from '@tiny-tables/rules/engine/index';
import type { Position } from '../table/position.js';

/** Awaited moves cost less, so that bots can play at full speed. */
const CHEAP = 0.05;

/** A client may ask each of these once for every move at the same low cost. */
const FOLLOW_UPS: readonly unknown[] = ['suggest', 'coach', 'summary', 'characters', 'cues'];

const BYTES_PER_REQUEST = 32 * 1024;

export function costOfBytes(bytes: number): number {
  return bytes / BYTES_PER_REQUEST;
}

/** What one connection's requests cost, where an ordinary one costs 1. */
export class RequestCosts {
  #version = -1;
  #followUps = 0;

  /** `command` has not been parsed yet. */
  of(command: unknown, position: Position | undefined, seat: Viewer): number {
    if (!position || !(command instanceof Object) || !('type' in command)) return 1;
    if (command.type === 'move' && 'prompt' in command) {
      return position.needs(seat, command.prompt) ? CHEAP : 1;
    }
    if (!FOLLOW_UPS.includes(command.type)) return 1;
    if (this.#version !== position.state.version) this.#followUps = 0;
    this.#version = position.state.version;
    return ++this.#followUps <= FOLLOW_UPS.length ? CHEAP : 1;
  }
}
