import type { Answer, BotLevel, Choice, Odds, SeatId } from '@tiny-tables/rules/engine/index';
import type { CommandInput, TableSettings } from './protocol/commands.js';
import type { Reaction } from './protocol/constants.js';
import type { Attendee } from './protocol/messages.js';
import { TableView } from './table-view.js';

/**
 * One person at one table. Each action resolves once it is stored and shows in this object, or
 * rejects with a `Refusal` whose `code` and `message` say why. `person` is a public id.
 */
export class Table extends TableView {
  // Playing

  async move(promptId: string, answer: Answer = {}): Promise<void> {
    await this.link.request({ type: 'move', prompt: promptId, answer });
  }

  /** The best bot's move, with its reason, if the game is waiting for this seat. */
  async suggest(): Promise<Choice | undefined> {
    return (await this.ask({ type: 'suggest' })) ?? undefined;
  }

  /** Exact odds for this seat's present choices. */
  coach(): Promise<readonly Odds[]> {
    return this.ask({ type: 'coach' });
  }

  concede(): Promise<void> {
    return this.#do({ type: 'concede' });
  }

  /** The GM brings the game's secret preparation, such as a map; `null` leaves it to the server. */
  prepare(prepared: object | null): Promise<void> {
    return this.#do({ type: 'prepare', prepared });
  }

  /** After the end: the game as JSON text, which `tiny-tables verify` reads. */
  export(): Promise<string> {
    return this.ask({ type: 'export' });
  }

  /** At any time: the game so far in the export's format, with only what this seat saw. */
  lookBack(): Promise<string> {
    return this.ask({ type: 'look-back' });
  }

  // Seats

  /** Takes a free seat in the lobby; in a game, takes back a former seat or asks for a bot's. */
  sit(seat: SeatId): Promise<void> {
    return this.#do({ type: 'sit', seat });
  }

  /** Gives up the seat and watches. In a game a bot takes it, and `sit` gets it back. */
  stand(): Promise<void> {
    return this.#do({ type: 'stand' });
  }

  /** Answers `info.proposal`. One refusal ends it. */
  consent(proposal: string, agree: boolean): Promise<void> {
    return this.#do({ type: 'consent', proposal, agree });
  }

  rename(name: string): Promise<void> {
    return this.#do({ type: 'rename', name });
  }

  /** Everyone who is seated or connected. */
  people(): Promise<readonly Attendee[]> {
    return this.ask({ type: 'people' });
  }

  // Talk

  /** Table chat; from a spectator, audience chat. */
  say(text: string): Promise<void> {
    return this.#do({ type: 'say', text });
  }

  whisper(person: string, text: string): Promise<void> {
    return this.#do({ type: 'say', text, to: person });
  }

  react(reaction: Reaction): Promise<void> {
    return this.#do({ type: 'react', reaction });
  }

  /** Pauses the table, anonymously, until any seat calls `lowerXCard`. */
  raiseXCard(): Promise<void> {
    return this.#do({ type: 'x-card', raised: true });
  }

  lowerXCard(): Promise<void> {
    return this.#do({ type: 'x-card', raised: false });
  }

  // Hosting

  /** An empty GM's seat gets the automatic GM. */
  start(): Promise<void> {
    return this.#do({ type: 'start' });
  }

  /** Seats a bot: by default the best, in the first free seat. In a game, for someone who is away. */
  addBot(bot: { seat?: SeatId; level?: BotLevel } = {}): Promise<void> {
    return this.#do({ type: 'add-bot', ...bot });
  }

  /** In the lobby, seats or swaps a person, or frees the seat. In a game it may need consent. */
  giveSeat(seat: SeatId, person: string | null): Promise<void> {
    return this.#do({ type: 'give-seat', seat, person });
  }

  setOptions(options: Readonly<Record<string, unknown>>): Promise<void> {
    return this.#do({ type: 'set-options', options });
  }

  configure(settings: Partial<TableSettings>): Promise<void> {
    return this.#do({ type: 'configure', settings });
  }

  mute(person: string, muted = true): Promise<void> {
    return this.#do({ type: 'mute', person, muted });
  }

  remove(person: string): Promise<void> {
    return this.#do({ type: 'remove', person });
  }

  /** The old codes let nobody new in; those who are in already keep their places. */
  replaceCodes(): Promise<void> {
    return this.#do({ type: 'replace-codes' });
  }

  handOver(person: string): Promise<void> {
    return this.#do({ type: 'hand-over', person });
  }

  /** A seated player becomes the host, once `info.host.gone`. */
  takeOver(): Promise<void> {
    return this.#do({ type: 'take-over' });
  }

  abandon(): Promise<void> {
    return this.#do({ type: 'abandon' });
  }

  /** Deletes the table, its game and its talk for good, and closes every connection. */
  delete(): Promise<void> {
    return this.#do({ type: 'delete' });
  }

  /** Opens a new table for everyone here. Each gets its code in `me.rematch`; tokens carry over. */
  rematch(): Promise<void> {
    return this.#do({ type: 'rematch' });
  }

  // The connection

  /** Checks the connection now: call it when a device wakes or its network changes. */
  wake(): void {
    this.link.wake();
  }

  /** Closes the connection. The seat is kept. */
  leave(): Promise<void> {
    return this.link.close({ code: 'left', message: 'You have left the table.' });
  }

  async #do(command: CommandInput): Promise<void> {
    await this.link.request(command);
    await this.settled();
  }
}
