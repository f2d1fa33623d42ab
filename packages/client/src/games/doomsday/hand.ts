import type { Prompt, SeatId } from '@tiny-tables/rules/engine/index';
import { t } from '@tiny-tables/rules/engine/messages';
import { GM } from '@tiny-tables/rules/engine/seats';
import { type Card } from '@tiny-tables/rules/games/doomsday/cards';
import { handName } from '@tiny-tables/rules/games/doomsday/hand-names';
import { witnesses } from '@tiny-tables/rules/games/doomsday/knowledge';
import { rankHand } from '@tiny-tables/rules/games/doomsday/poker';
import type { Doomsday } from '@tiny-tables/rules/games/doomsday/state';
import { Container, Graphics, type PointData, Rectangle } from 'pixi.js';
import type { SceneContext } from '../../stage/scene.js';
import { label, widthOf } from '../../stage/text.js';
import type { Frame } from '../../stage/contract.js';
import { standing } from './backdrop.js';
import type { Cards, Laid } from './cards.js';
import { EYE } from './figures.js';
import { type Layout, TALL } from './layout.js';
import { PALETTE } from './palette.js';
import { NO_SHOWING, type Showing, showingOf, withDrop } from './showing.js';

/** The viewer's own hand: what is selected in it, who has seen it, and what a touch does to it. */
export class OwnHand {
  /** The reveal or the discard that the table is waiting for. */
  private readonly due: Prompt | undefined;
  private readonly show: Prompt | undefined;
  /** Only while its form is open. The cards are then chosen for it, and otherwise for what is due. */
  private readonly showing: Showing | undefined;
  private readonly held: readonly Card[];

  constructor(
    private readonly context: SceneContext,
    private readonly frame: Frame<Doomsday>,
    private readonly layout: Layout,
  ) {
    const { open, own, seat } = frame.view;
    this.due = frame.prompts.find(({ kind }) => kind === 'reveal' || kind === 'discard');
    this.show = frame.prompts.find(({ kind }) => kind === 'show');
    const { drafts } = context;
    if (this.show && drafts.isOpen(this.show)) this.showing = showingOf(drafts.answer(this.show));
    const gone = [...open.discards, seat && open.revealed[seat]];
    this.held = own?.hand.filter((card) => !gone.includes(card)) ?? [];
  }

  /** Raises the selected cards. */
  lifted(arrangement: readonly Laid[]): Laid[] {
    const selected: readonly unknown[] = this.showing?.cards ?? [this.chosen()];
    const halo = this.showing ? PALETTE.showing : PALETTE.gold;
    return arrangement.map((laid) =>
      selected.includes(laid.key) && this.isHeld(laid)
        ? { ...laid, y: laid.y - laid.width * 0.2, halo }
        : laid,
    );
  }

  /** The line beneath the hand: what it is worth. */
  caption(): Container {
    const { width, height, text } = this.layout;
    const hand = this.frame.view.own?.hand ?? [];
    if (hand.length === 0) return new Container();
    const colour = PALETTE.parchment;
    const look = { size: text, colour, bold: true, outline: PALETTE.night, maxWidth: width - 12 };
    const words = t('You hold {hand}', { hand: handName(rankHand(hand)) });
    return label(words, { ...look, x: width / 2, y: height - text * 0.85 });
  }

  /** Puts an eye on each card that someone else has seen. */
  mark(cards: Cards, arrangement: readonly Laid[]): void {
    const held = arrangement.filter((laid) => this.isHeld(laid));
    held.forEach((laid, index) => {
      const room = Math.min(laid.width, (held[index + 1]?.x ?? Infinity) - laid.x);
      const seenBy = laid.card && this.seenBy(laid.card, room);
      if (seenBy) cards.pin(laid.key, this.tag(seenBy, laid, room));
    });
  }

  /** The cards are the controls of the open form, and for a showing so are the other cultists. */
  offer(cards: Cards, places: Container): void {
    const { offer } = this.context;
    const prompt = this.showing ? this.show : this.due;
    if (!prompt) return;
    for (const value of this.frame.view.own?.hand ?? []) {
      const view = cards.view(value);
      if (view) offer(view, { prompt, field: this.showing ? 'cards' : 'card', value });
    }
    for (const { seat, box } of this.showing ? this.layout.places : []) {
      const hitArea = new Rectangle(box.x, box.y, box.width, box.height);
      const target = places.addChild(new Graphics({ hitArea }));
      if (this.showing?.to.includes(seat)) {
        target.roundRect(box.x + 1, box.y + 1, box.width - 2, box.height - 1, 10);
        target.stroke({ color: PALETTE.showing, width: 2 });
      }
      offer(target, { prompt, field: 'to', value: seat });
    }
  }

  /** A card dragged to the circle is played, and one dropped on a cultist fills in a showing. */
  listen(cards: Cards): void {
    for (const card of this.show ? this.held : []) {
      const view = cards.view(card);
      if (!view) continue;
      this.context.gestures.drag(view, `card:${card}`, {
        move: () => (view.zIndex = Number.MAX_SAFE_INTEGER),
        drop: ({ at }) => {
          this.dropped(card, at);
          return false;
        },
      });
    }
  }

  private isHeld({ key }: Laid): boolean {
    return this.held.some((card) => card === key);
  }

  /** The card selected for the reveal or the discard. */
  private chosen(): Card | undefined {
    const answer = this.due && this.context.drafts.answer(this.due);
    return this.held.find((card) => card === answer?.card);
  }

  private seenBy(card: Card, room: number): string {
    const { view, names } = this.frame;
    if (!view.own || !view.seat) return '';
    const seats = witnesses(view.open, view.own, view.seat, card);
    if (seats === 'all') {
      const all = t('seen by^All');
      const { leastSize, maxWidth } = this.tagFitting(room);
      const fits = widthOf(all, { size: leastSize, bold: true }) <= maxWidth;
      // The GM and the other cultists are as many as the players.
      return fits ? all : `×${view.open.players.length}`;
    }
    const short = (seat: SeatId): string => (seat === GM ? t('GM') : names(seat));
    // The form for showing cards has every name in full.
    return seats.length > (room > 70 ? 2 : 1) ? `×${seats.length}` : seats.map(short).join(', ');
  }

  private tagFitting(room: number): { size: number; leastSize: number; maxWidth: number } {
    const size = this.layout.text * 0.85;
    return { size, leastSize: size * 0.7, maxWidth: room - size * 1.7 - 3 };
  }

  private tag(words: string, laid: Laid, room: number): Container {
    const { size, ...fitting } = this.tagFitting(room);
    const tag = new Container();
    const left = -laid.width / 2 + 2;
    const y = (laid.width * TALL) / 2 - size * 0.7 - 2;
    const look = { size, bold: true, colour: PALETTE.parchment, anchor: { x: 0, y: 0.5 } };
    const name = label(words, {
      ...look,
      x: left + size * 1.4,
      y,
      ...fitting,
      among: this.frame.view.open.players.map(this.frame.names),
    });
    const plate = new Graphics()
      .roundRect(left, y - size * 0.7, name.width + size * 1.75, size * 1.4, size * 0.5)
      .fill(PALETTE.back);
    tag.addChild(plate, standing(EYE, size, { x: left + size * 0.75, y: y + size / 2 }), name);
    return tag;
  }

  private dropped(card: Card, at: PointData): void {
    const { due, show, context } = this;
    const { altar, places } = this.layout;
    const witness = places.find(({ box: { x, y, width, height } }) =>
      new Rectangle(x, y, width, height).contains(at.x, at.y),
    );
    if (witness && show) {
      const { cards, to } = withDrop(this.showing ?? NO_SHOWING, card, witness.seat);
      context.drafts.set(show, 'cards', cards);
      context.drafts.set(show, 'to', to);
    } else if (due && !this.showing) {
      context.drafts.set(due, 'card', card);
      if (at.y > altar.y && at.y < altar.y + altar.height) context.drafts.submit(due);
    }
  }
}
