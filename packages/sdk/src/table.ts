import type {
  Adventure,
  Answer,
  BotLevel,
  Choice,
  Cue,
  LogEntry,
  Odds,
  RollResult,
  SeatId,
  Section,
} from '@tiny-tables/rules/engine/index';
import { isRollEvent } from '@tiny-tables/rules/engine/journal';
import { t } from '@tiny-tables/rules/engine/messages';
import { must, Refusal } from '@tiny-tables/rules/engine/refusal';
import { withPictures } from '@tiny-tables/rules/files/game-pictures';
import { download, post } from './http.js';
import {
  fetchMaterial,
  fetchPicture,
  fetchStoryPictures,
  type PictureSource,
  storePicture,
  upload,
} from './material.js';
import type { CommandInput, PushSubscriptionKeys, TableSettings } from './protocol/commands.js';
import type { Reaction } from './protocol/constants.js';
import type { MaterialAnswers, PrivateHandout } from './protocol/material-routes.js';
import type { Attendee, TalkLine } from './protocol/messages.js';
import type { WebhookStatus } from './protocol/routes.js';
import { TableView } from './table-view.js';
import { TYPING_EVERY_MS } from './typing.js';

/** Longer than a server may wait for a webhook's service. */
const TEST_PATIENCE_MS = 40_000;

/**
 * One person at one table. Each action resolves once it is stored and shows in this object, or
 * rejects with a `Refusal` whose `code` and `message` say why. `person` is a public id.
 */
export class Table extends TableView {
  #typingSentAt = 0;

  // Playing

  /** `as` is the character who says the answer's line, if it has one. */
  async move(promptId: string, answer: Answer = {}, { as }: { as?: string } = {}): Promise<void> {
    await this.client.request({ type: 'move', prompt: promptId, answer, ...(as && { as }) });
  }

  /** The best bot's move, with its reason, if the game is waiting for this seat (or for `prompt`). */
  async suggest({ prompt }: { prompt?: string } = {}): Promise<Choice | undefined> {
    return (await this.ask({ type: 'suggest', ...(prompt && { prompt }) })) ?? undefined;
  }

  /** Exact odds for this seat's present choices. */
  coach(): Promise<readonly Odds[]> {
    return this.ask({ type: 'coach' });
  }

  /** The game in words, as this viewer may know it, and a kit's `rules`, which are all that a lobby has. */
  summary({ rules = true } = {}): Promise<readonly Section[]> {
    return this.ask({ type: 'summary', rules });
  }

  concede(): Promise<void> {
    return this.#do({ type: 'concede' });
  }

  /** The GM brings the game's secret preparation, such as a map; `null` leaves it to the server. */
  prepare(prepared: object | null): Promise<void> {
    return this.#do({ type: 'prepare', prepared });
  }

  /** After the end: the game as JSON text, which `tiny-tables verify` reads, with the story's `pictures`. */
  async export({ pictures = true } = {}): Promise<string> {
    const file = (await download(this.server, 'export', this.credentials)).export;
    return pictures ? withPictures(file, await this.storyPictures()) : file;
  }

  /** At any time: the game so far in the export's format, with only what this seat saw. */
  async lookBack(): Promise<string> {
    return (await download(this.server, 'look-back', this.credentials)).export;
  }

  // The story

  /** Adds a line to the story at any time, after the end too, as yourself or `as` a character. */
  narrate(text: string, { as }: { as?: string } = {}): Promise<void> {
    return this.#do({ type: 'narrate', text, as });
  }

  /**
   * Rolls such as `2d6+1` or `4d6dl1 # Strength`, proved with the game unless it is still in the
   * lobby. Only the GM's can be `secret`, except at an open table.
   */
  async roll(notation: string, { secret }: { secret?: boolean } = {}): Promise<RollResult> {
    const reply = (await this.client.request({ type: 'roll', notation, secret })) as
      LogEntry | TalkLine | undefined;
    const rolled =
      reply && 'told' in reply
        ? reply.told.map(({ event }) => event).find(isRollEvent)
        : reply?.roll;
    if (!rolled) {
      throw new Refusal('not-seated', t('The roll was made, but you can no longer see it.'));
    }
    const { total, faces, dropped, totals } = rolled;
    return { total, faces, dropped, ...(totals && { totals }) };
  }

  /** Gives a line of your own new words, and erases the old. `line` is its id in `log`. */
  correct(line: string, text: string): Promise<void> {
    return this.#do({ type: 'correct', line, text });
  }

  /** Erases a line or a private handout, by its id: one of your own or, for the host, anyone's. */
  withdraw(line: string): Promise<void> {
    return this.#do({ type: 'withdraw', line });
  }

  /** The names of this seat's characters in the game, to speak `as`. */
  characters(): Promise<readonly string[]> {
    return this.ask({ type: 'characters' });
  }

  /** Call it at every key, and with `false` when the box is emptied or sent. Nothing is stored. */
  showTyping(typing: boolean): void {
    const due = typing
      ? Date.now() - this.#typingSentAt >= TYPING_EVERY_MS
      : this.#typingSentAt > 0;
    if (!due || this.connection !== 'connected') return;
    this.#typingSentAt = typing ? Date.now() : 0;
    this.client.request({ type: 'typing', typing }).catch(() => undefined);
  }

  // Kits

  /** For the host of an open table's lobby: a kit's text, the id of a listed kit, or `null` for none. */
  async setKit(kit: string | null): Promise<void> {
    if (kit === null) return this.#do({ type: 'set-kit' });
    const body = { ...this.credentials, kit };
    const { file } = await upload<MaterialAnswers['upload-kit']>(this.server, 'upload-kit', body);
    return this.#do({ type: 'set-kit', file });
  }

  /** The rules of the table's kit, if it has any. They are Markdown from a stranger. */
  async rules(): Promise<string> {
    return (await fetchMaterial(this.server, 'rules', this.credentials)).rules;
  }

  // Adventures and handouts

  /** In the lobby: a file's parsed contents, the id of a bundled adventure, or `null` for none. */
  async setAdventure(adventure: object | string | null): Promise<void> {
    if (adventure === null || typeof adventure === 'string') {
      return this.#do({ type: 'set-adventure', bundled: adventure ?? undefined });
    }
    const body = { ...this.credentials, adventure };
    const { file } = await upload<MaterialAnswers['upload-adventure']>(
      this.server,
      'upload-adventure',
      body,
    );
    return this.#do({ type: 'set-adventure', file });
  }

  /** The table's adventure, for the GM alone. Each handout's `picture` is an id. */
  async adventure(): Promise<Adventure | null> {
    return (await fetchMaterial(this.server, 'adventure', this.credentials)).adventure;
  }

  /** What the adventure puts in this seat's present prompts. */
  cues(): Promise<readonly Cue[]> {
    return this.ask({ type: 'cues' });
  }

  /**
   * The GM shows a handout to everyone, which makes it a line of the story, or only `to` some seats.
   * Any seat can show everyone a picture.
   */
  async showHandout(
    { title, text, picture }: { title?: string; text?: string; picture?: PictureSource },
    { to }: { to?: readonly SeatId[] } = {},
  ): Promise<void> {
    const id = picture ? await storePicture(this.server, this.credentials, picture) : undefined;
    return this.#do({ type: 'show-handout', title, text, picture: id, to: to && [...to] });
  }

  /** The private handouts that this seat was shown or gave, oldest first. */
  async handouts(): Promise<readonly PrivateHandout[]> {
    return (await fetchMaterial(this.server, 'handouts', this.credentials)).handouts;
  }

  /** Gives the id by which a move can put the picture on a card. */
  uploadPicture(picture: PictureSource): Promise<string> {
    return storePicture(this.server, this.credentials, picture);
  }

  /** A picture that this person has been shown. */
  picture(id: string): Promise<Blob> {
    return fetchPicture(this.server, this.credentials, id);
  }

  /** The pictures that everyone was shown, as `storyHtml` and `storyMarkdown` take them. */
  storyPictures(): Promise<Record<string, string>> {
    return fetchStoryPictures(this.server, this.credentials);
  }

  // Seats

  /** Takes a free seat in the lobby; in a game, takes back a former seat, asks for one, or adds `info.newSeat`. */
  sit(seat: SeatId): Promise<void> {
    return this.#do({ type: 'sit', seat });
  }

  /** Gives up the seat and watches. In a game a bot takes it, if there are bots, and `sit` gets it back. */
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

  /** Everyone who is connected or has had a seat. The host may ask for `all` who could come back. */
  people({ all }: { all?: boolean } = {}): Promise<readonly Attendee[]> {
    return this.ask({ type: 'people', all });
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

  /** Calls the others whom the table is waiting for, or only `seat`. It is refused if it comes too soon. */
  nudge(seat?: SeatId): Promise<void> {
    return this.#do({ type: 'nudge', seat });
  }

  /** Pauses the table, anonymously, until any seat calls `lowerXCard`. */
  raiseXCard(): Promise<void> {
    return this.#do({ type: 'x-card', raised: true });
  }

  lowerXCard(): Promise<void> {
    return this.#do({ type: 'x-card', raised: false });
  }

  // Play by post

  /** Has this person's turns at this table pushed to a browser while they are away. */
  subscribe(subscription: PushSubscriptionKeys): Promise<void> {
    return this.#do({ type: 'subscribe', subscription });
  }

  unsubscribe(endpoint: string): Promise<void> {
    return this.#do({ type: 'unsubscribe', endpoint });
  }

  /** Notes that a seat's holder has looked at the game up to move `n`, as `me.seen`. */
  markSeen(n = this.version): Promise<void> {
    return this.#do({ type: 'seen', n });
  }

  /** The host has turns and the result posted to Discord or Slack; `null` stops it. */
  setWebhook(address: string | null): Promise<void> {
    return this.#do({ type: 'set-webhook', address, site: this.url });
  }

  /** For the host: how the webhook is doing, or `null` if there is none. */
  async webhookStatus(): Promise<WebhookStatus | null> {
    return (await post(this.server, 'webhook', this.credentials)).webhook;
  }

  /** The host posts a test. It is refused with the cause if it does not arrive. */
  async testWebhook(): Promise<void> {
    await post(this.server, 'webhook', { ...this.credentials, test: true }, TEST_PATIENCE_MS);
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

  /** Also replaces the codes and unlists the table, so that they cannot return as someone new. */
  remove(person: string): Promise<void> {
    return this.#do({ type: 'remove', person });
  }

  /** The old codes let nobody new in; those who are in already keep their places. */
  replaceCodes(): Promise<void> {
    return this.#do({ type: 'replace-codes' });
  }

  /** Where anyone can read the tale, while the host shares it. Spectators are not told. */
  get taleLink(): string | undefined {
    return this.me.tale && `${this.url.replace(/\/+$/, '')}/${this.me.tale}`;
  }

  /** Gives `taleLink`, which stays the same until it is revoked. */
  async shareTale(): Promise<string> {
    await this.#do({ type: 'share-tale', shared: true });
    return must(this.taleLink, 'the tale’s link');
  }

  /** The link never works again. Sharing makes another. */
  revokeTale(): Promise<void> {
    return this.#do({ type: 'share-tale', shared: false });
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

  /**
   * Opens a new table for everyone here. Each gets its code in `me.rematch`; tokens carry over.
   * The host may name another `game`, and `options` for it.
   */
  rematch(
    next: { game?: string; options?: Readonly<Record<string, unknown>> } = {},
  ): Promise<void> {
    return this.#do({ type: 'rematch', game: next.game, options: next.options });
  }

  // The connection

  /** Checks the connection now: call it when a device wakes or its network changes. */
  wake(): void {
    this.client.wake();
  }

  /** Closes the connection. The seat is kept. */
  leave(): Promise<void> {
    return this.client.close({ code: 'left', message: t('You have left the table.') });
  }

  async #do(command: CommandInput): Promise<void> {
    await this.client.request(command);
    await this.settled();
  }
}
