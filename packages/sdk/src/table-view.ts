import type {
  LogEntry,
  Names,
  Outcome,
  Prompt,
  SeatId,
  Seen,
} from '@tiny-tables/rules/engine/index';
import { must, Refusal } from '@tiny-tables/rules/engine/refusal';
import { seatTitle } from '@tiny-tables/rules/engine/seats';
import { nanoid } from 'nanoid';
import { Emitter } from './emitter.js';
import { hasRevision, withoutOldWords } from './erasure.js';
import { GameMirror } from './game-mirror.js';
import { History } from './history.js';
import { readInfo, type TableInfo } from './info.js';
import { download, languageTag, type Server } from './http.js';
import {
  backOff,
  type ConnectionStatus,
  type ConnectionTiming,
  PASSING,
  ReconnectingClient,
} from './reconnecting-client.js';
import type { CommandInput } from './protocol/commands.js';
import type { Me, Results, Snapshot, Status, TalkLine, Update } from './protocol/messages.js';
import type { Body } from './protocol/routes.js';
import type { TableState } from './protocol/state.js';
import { Typists } from './typing.js';
import type { Incoming } from './colyseus-socket.js';

export interface TableEvents {
  /** Anything at all has changed. */
  change: undefined;
  /** A move (or the set-up) has just happened, and `view` reflects it. Not sent when catching up. */
  move: LogEntry;
  talk: TalkLine;
}

/** The seed hash that this client saw and the nonce that it added then, to check the proof by. */
export interface Contribution {
  readonly seedHash: string;
  readonly nonce: string;
}

/** On a slow line, a larger message would hold up the socket for so long that it seemed dead. */
const LARGEST_PAGE_BYTES = 64 * 1024;

function hasSecretRoll({ told }: LogEntry): boolean {
  return told.some(({ event }) => event.type === 'table:rolled-secretly');
}

/** All that a client knows of its table, kept up to date. `Table` adds what it can do. */
export class TableView extends Emitter<TableEvents> {
  /** The secret that this person's seat belongs to. */
  readonly token: string;
  readonly url: string;
  /** The table's public id, which stays the same when its codes are replaced. */
  id = '';
  /** Why a newcomer with the invite code got no seat. */
  notice: string | undefined;
  /** Names the page that the server serves now. */
  build = '';
  contribution: Contribution | undefined;

  protected readonly client: ReconnectingClient;
  readonly #joinCode: string;
  readonly #typists = new Typists(() => this.#changed());
  readonly #game = new GameMirror();
  readonly #log = new History<LogEntry>(
    ({ n }) => n,
    (before) => this.#logPage(before),
  );
  readonly #talk = new History<TalkLine>(
    ({ at }) => at,
    (before) => this.#page('talk', before),
  );
  readonly #times = new Map<number, number>();
  #state: TableState | undefined;
  #info: TableInfo | undefined;
  #me: Me | undefined;
  #clockLead = 0;
  #offeredNonce = false;
  #idle = false;
  /** The language has changed, and the log is still in the last one. */
  #logIsOutdated = false;
  #chores: Promise<unknown> = Promise.resolve();

  constructor(
    server: Exclude<Server, string>,
    credentials: Body<'join'>,
    timing: ConnectionTiming,
  ) {
    super();
    this.url = server.url;
    this.token = credentials.token;
    this.#joinCode = credentials.code;
    this.client = new ReconnectingClient(server, credentials, timing, {
      admitted: ({ reservation, notice, build }) => {
        this.id = reservation.roomId;
        this.notice ??= notice;
        this.build = build;
      },
      message: (incoming) => this.#receive(incoming),
      state: (state) => {
        this.#state = state;
        this.#info = undefined;
        this.#changed();
      },
      status: () => {
        this.#typists.clear();
        this.#changed();
      },
    });
  }

  /** Connects, and resolves once the table, its latest log and its latest talk have arrived. */
  async open(): Promise<this> {
    await this.client.open();
    await this.settled();
    if (this.client.closedBecause) throw this.client.closedBecause;
    return this;
  }

  get info(): TableInfo {
    return (this.#info ??= readInfo(
      must(this.#state, 'an open table'),
      this.#clockLead,
      this.language,
    ));
  }

  /** The one of the server's languages that this client is told things in. */
  get language(): string {
    return this.#me?.language ?? this.client.server.language;
  }

  get me(): Me {
    return must(this.#me, 'an open table');
  }

  /** The invite code; spectators who came by the watch code never learn it. */
  get code(): string | undefined {
    return this.me.code ?? undefined;
  }

  get watchCode(): string | undefined {
    return this.me.watchCode ?? undefined;
  }

  /** `null` for a spectator. */
  get seat(): SeatId | null {
    return this.me.seat;
  }

  get isHost(): boolean {
    return this.info.host.id === this.me.id;
  }

  get status(): Status {
    if (!this.#game.current) return 'lobby';
    return this.#game.current.outcome ? 'ended' : 'playing';
  }

  /** The game as this viewer may know it; `null` in the lobby. */
  get view(): Seen | null {
    return this.#game.current?.view ?? null;
  }

  /** How many moves `view` reflects. */
  get version(): number {
    return this.#game.current?.version ?? 0;
  }

  get prompts(): readonly Prompt[] {
    return this.#game.current?.prompts ?? [];
  }

  /** The seats that the game is waiting for. */
  get waitingFor(): readonly SeatId[] {
    return this.#game.current?.awaited ?? [];
  }

  get awaited(): boolean {
    return this.waitingFor.some((seat) => seat === this.view?.seat);
  }

  get outcome(): Outcome | undefined {
    return this.#game.current?.outcome;
  }

  /** Why the game ended as it did, if the game can say. */
  get why(): string | undefined {
    return this.#game.current?.why;
  }

  /** The other seats that are typing a line of the story. */
  get typing(): readonly SeatId[] {
    return this.#typists.seats;
  }

  /** The story so far, oldest first, from the newest back as far as it has been loaded. */
  get log(): readonly LogEntry[] {
    return this.#log.items;
  }

  /** When move `n` of `log` was made, by this device's clock. */
  readonly timeOf = (n: number): number | undefined => this.#times.get(n);

  /** Chat, whispers, reactions and the table's notes, like `log`. */
  get talk(): readonly TalkLine[] {
    return this.#talk.items;
  }

  get hasOlder(): { readonly log: boolean; readonly talk: boolean } {
    return { log: this.#log.more, talk: this.#talk.more };
  }

  get connection(): ConnectionStatus {
    return this.client.status;
  }

  /** Why `connection` is `'closed'`: you left or were removed, or the table was deleted. */
  get closedBecause(): Refusal | undefined {
    return this.client.closedBecause;
  }

  readonly names: Names = (seat) =>
    this.info.seats.find(({ id }) => id === seat)?.name || seatTitle(seat);

  /** Adds an older page to the front of `log` or `talk`. */
  async loadOlder(what: 'log' | 'talk'): Promise<void> {
    await (what === 'log' ? this.#log : this.#talk).loadOlder();
    this.#changed();
  }

  /** Says that nobody is looking at this client, so that its person is called as if they had left. */
  setIdle(idle: boolean): void {
    if (idle === this.#idle) return;
    this.#idle = idle;
    if (this.connection === 'connected') this.#reportIdle();
  }

  /** Has everything told in another language: the prompts, the outcome, the log and the notes. */
  async setLanguage(tag: string): Promise<void> {
    const language = languageTag(tag);
    this.client.server = { url: this.url, language };
    await this.client.request({ type: 'language', language });
    await this.settled();
  }

  /** Resolves once `condition` holds; rejects if the connection closes for good first. */
  until(condition: (table: this) => unknown): Promise<void> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        if (condition(this)) resolve();
        else if (this.closedBecause) reject(this.closedBecause);
        else return;
        stop();
      };
      const stop = this.on('change', check);
      check();
    });
  }

  protected ask<Type extends keyof Results>(
    command: CommandInput & { type: Type },
  ): Promise<Results[Type]> {
    return this.client.request(command) as Promise<Results[Type]>;
  }

  protected get server(): Server {
    return this.client.server;
  }

  /** What an HTTP route needs to know this person. */
  protected get credentials(): Body<'export'> {
    if (this.closedBecause) throw this.closedBecause;
    return { code: this.#joinCode, token: this.token };
  }

  /** Resolves when what the client does of its own accord (catching up, its nonce) is done. */
  protected async settled(): Promise<void> {
    await this.#chores;
  }

  async #page<Type extends 'log' | 'talk'>(type: Type, before?: number): Promise<Results[Type]> {
    try {
      const page = await this.client.request({ type, before, maxBytes: LARGEST_PAGE_BYTES });
      return page as Results[Type];
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== 'too-large') throw error;
      // The log must not run ahead of the view, as it could outside the socket's order.
      const upTo = before ?? (type === 'log' ? this.version + 1 : undefined);
      const page = await download(this.server, 'history', {
        ...this.credentials,
        type,
        before: upTo,
      });
      return page as Results[Type];
    }
  }

  async #logPage(before?: number): Promise<Results['log']> {
    const page = await this.#page('log', before);
    page.items.forEach(({ n }, index) =>
      this.#times.set(n, must(page.times[index], 'its time') + this.#clockLead),
    );
    return page;
  }

  /** Only the first try is waited for. History that was refused is asked for until it comes. */
  #catchUp(history: History<LogEntry> | History<TalkLine>, outdated = false): void {
    const attempt = async (failures: number): Promise<void> => {
      try {
        await history.catchUp(outdated);
        if (this.log.some(hasRevision)) this.#log.items = withoutOldWords(this.log);
        this.#changed();
      } catch (error) {
        if (!(error instanceof Refusal) || !PASSING.includes(error.code)) return;
        // A new connection catches up by itself.
        const again = (): unknown => this.connection === 'connected' && attempt(failures + 1);
        setTimeout(again, backOff(failures));
      }
    };
    this.#chore(attempt(0));
  }

  #receive({ type, body }: Incoming): void {
    switch (type) {
      case 'welcome': {
        this.#clockLead = Date.now() - body.now;
        const retold = this.#learn(body.me);
        this.#reset(body.game);
        this.#catchUp(this.#talk, retold);
        if (this.#idle) this.#reportIdle();
        this.#offerNonce();
        break;
      }
      case 'me':
        if (this.#learn(body)) this.#catchUp(this.#talk, true);
        this.#offerNonce();
        break;
      case 'snapshot':
        this.#reset(body);
        break;
      case 'update':
        this.#update(body);
        break;
      case 'typing':
        this.#typists.set(body.seat, body.typing);
        break;
      case 'talk':
        this.#talk.add(body);
        this.emit('talk', body);
        break;
      default:
        return;
    }
    this.#changed();
  }

  /** Says whether the language has changed. If so, a game's snapshot follows. */
  #learn(me: Me): boolean {
    const retold = this.#me !== undefined && this.#me.language !== me.language;
    this.#logIsOutdated ||= retold;
    this.#me = me;
    this.#info = undefined;
    return retold;
  }

  #update(update: Update): void {
    const ends = update.outcome && !this.outcome;
    this.#game.apply(update);
    for (const { by } of update.told) if (by) this.#typists.set(by, false);
    this.#happened({ n: update.n, told: update.told });
    // The GM's secret rolls open at the end.
    if (ends && this.log.some(hasSecretRoll)) this.#catchUp(this.#log, true);
  }

  #reset(snapshot: Snapshot | null): void {
    // History follows the seat: what another seat was told must not stay on this screen.
    if (snapshot?.view.seat !== this.view?.seat) this.#log.clear();
    const ends = snapshot?.outcome !== undefined && !this.outcome;
    const outdated = this.#logIsOutdated || (ends && this.log.some(hasSecretRoll));
    this.#logIsOutdated = false;
    this.#game.reset(snapshot);
    if (snapshot?.told) this.#happened({ n: snapshot.version, told: snapshot.told });
    else if (snapshot) this.#catchUp(this.#log, outdated);
  }

  #happened(entry: LogEntry): void {
    this.#times.set(entry.n, Date.now());
    this.#log.add(entry);
    if (hasRevision(entry)) this.#log.items = withoutOldWords(this.#log.items);
    this.emit('move', entry);
  }

  /** The nonce is chosen only now that the seed's hash has been seen, so the server cannot fit a seed to it. */
  #offerNonce(): void {
    if (this.#offeredNonce || this.status !== 'lobby' || !this.seat || this.me.nonce) return;
    this.#offeredNonce = true;
    const contribution = { seedHash: this.info.seedHash, nonce: nanoid() };
    this.#chore(
      this.client.request({ type: 'nonce', nonce: contribution.nonce }).then(() => {
        if (this.me.nonce === contribution.nonce) this.contribution = contribution;
      }),
    );
  }

  #reportIdle(): void {
    this.#chore(this.client.request({ type: 'idle', idle: this.#idle }).then(() => undefined));
  }

  /** A chore has no caller to hear that it failed. */
  #chore(work: Promise<void>): void {
    this.#chores = Promise.allSettled([this.#chores, work.then(() => this.#changed())]).then(
      () => undefined,
    );
  }

  #changed(): void {
    if (this.#me) this.emit('change', undefined);
  }
}
