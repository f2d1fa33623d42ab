import {
  type Dice,
  type Game,
  inLanguage,
  isAwaited,
  type Names,
  type Outcome,
  outcomeOf,
  type Prompt,
  type SeatId,
  seatTitle,
  seenBySeat,
  type State,
  type Viewer,
  whyEnded,
} from '@tiny-tables/rules/engine/index';
import { languageAt, type TableRecord, viewerOf } from './record.js';

interface Ending {
  readonly outcome: Outcome | undefined;
  readonly why: string | undefined;
}

export function namesIn(record: TableRecord): Names {
  return (id) => record.seats.find((seat) => seat.id === id)?.name || seatTitle(id);
}

/**
 * A game's state with what follows from it, worked out once for all who ask. Its fields are in the
 * table's language, and any other is worked out when someone first reads in it.
 */
export class Position implements Ending {
  readonly prompts = new Map<SeatId, readonly Prompt[]>();
  readonly awaited: SeatId[] = [];
  readonly outcome: Outcome | undefined;
  readonly why: string | undefined;
  readonly language: string;
  readonly #names: Names;
  /** By language and seat. */
  #translated: Map<string, readonly Prompt[]> | undefined;

  constructor(
    readonly game: Game,
    readonly state: State,
    readonly dice: Dice,
    private readonly record: TableRecord,
  ) {
    this.language = languageAt(record);
    this.#names = namesIn(record);
    ({ outcome: this.outcome, why: this.why } = this.#end(this.language));
    for (const seat of state.seats) {
      const offered = this.#offer(seat, this.language);
      this.prompts.set(seat, offered);
      if (isAwaited(offered)) this.awaited.push(seat);
    }
  }

  /** Whether it would come out the same with another record. Prompts name people. */
  fits(record: TableRecord): boolean {
    const { seats, host } = this.record;
    return (
      record.seats === seats && record.host.id === host.id && languageAt(record) === this.language
    );
  }

  promptsIn(language: string, viewer: Viewer): readonly Prompt[] {
    if (!viewer) return [];
    if (language === this.language) return this.prompts.get(viewer) ?? [];
    const key = `${language} ${viewer}`;
    const prompts = this.#translated?.get(key) ?? this.#offer(viewer, language);
    (this.#translated ??= new Map()).set(key, prompts);
    return prompts;
  }

  /**
   * Whether the game could not reach its end without a prompt, so that no limit may stop it. One that
   * idles could wait for the same seat for ever, and needs only its ending.
   */
  needs(viewer: Viewer, id: unknown): boolean {
    const prompt = viewer && this.prompts.get(viewer)?.find((each) => each.id === id);
    return !!prompt && (prompt.always ?? !(prompt.optional || this.game.idles));
  }

  endingIn(language: string): Ending {
    return !this.outcome || language === this.language ? this : this.#end(language);
  }

  #offer(seat: SeatId, language: string): readonly Prompt[] {
    if (this.outcome) return [];
    const all = inLanguage(language, () =>
      this.game.prompts(seenBySeat(this.state, seat), this.#names),
    );
    if (!all.some(({ hostOnly }) => hostOnly)) return all;
    return viewerOf(this.record, this.record.host.id) === seat
      ? all
      : all.filter(({ hostOnly }) => !hostOnly);
  }

  #end(language: string): Ending {
    return inLanguage(language, () => {
      const outcome = outcomeOf(this.game, this.state, this.#names);
      return { outcome, why: outcome && whyEnded(this.game, this.state, this.#names) };
    });
  }
}
