import { t } from '@tiny-tables/rules/engine/messages';
import { must } from '@tiny-tables/rules/engine/refusal';
import { GM, type SeatId } from '@tiny-tables/rules/engine/seats';
import { DECK } from '@tiny-tables/rules/games/doomsday/cards';
import {
  evolveOpen,
  evolveOwn,
  type OpenEvent,
  type OwnEvent,
} from '@tiny-tables/rules/games/doomsday/events';
import { type Doomsday, HAND_SIZE, type Open } from '@tiny-tables/rules/games/doomsday/state';
import { Container } from 'pixi.js';
import { empty } from '../../stage/art.js';
import { announce, burst } from '../../stage/effects.js';
import type { SceneContext, Transition, Scene, Size } from '../../stage/scene.js';
import { Scenery } from '../../stage/scenery.js';
import type { Frame } from '../../stage/contract.js';
import { arrange } from './arrangement.js';
import { candles, table } from './backdrop.js';
import { drawAltar, drawPlace, drawResults } from './captions.js';
import { Cards, type Laid } from './cards.js';
import { dawn, horror } from './endings.js';
import { OwnHand } from './hand.js';
import { type Layout, layOut, type Spot } from './layout.js';
import { PALETTE, RESULT_COLOURS } from './palette.js';
import { arrangeShowdown, drawShowdown } from './showdown.js';

type Event = OpenEvent | OwnEvent;

/** Each event is folded into the frame on the table, and the cards then move to where it has them. */
class Seance implements Scene<Doomsday> {
  private readonly scenery = new Scenery();
  private readonly under = new Container();
  private readonly over = new Container({ eventMode: 'none' });
  private readonly cards: Cards;
  private dealing: Promise<void> | undefined;
  private drawn: { frame: Frame<Doomsday>; layout: Layout } | undefined;

  constructor(private readonly context: SceneContext) {
    this.cards = new Cards(context.motion);
    context.backdrop.addChild(this.scenery);
    context.root.addChild(this.under, this.cards.layer, this.over);
  }

  show(frame: Frame<Doomsday>, size: Size): void {
    const { context, cards } = this;
    const { challenge, revealed } = frame.view.open;
    const fresh = !this.drawn && challenge === 1 && Object.keys(revealed).length === 0;
    this.drawn = { frame, layout: layOut(size, frame.view.open.players, frame.view.seat) };
    const arrangement = this.dress();
    if (fresh && !context.motion.instant) this.dealing = this.deal(arrangement);
    const hand = new OwnHand(context, frame, this.layout);
    if (this.dealing) return hand.offer(cards, this.under);
    cards.put(arrangement);
    this.scenery.alpha = 1;
    for (const view of cards.layer.children) context.gestures.off(view);
    if (frame.view.open.phase === 'showdown') return;

    this.under.addChild(hand.caption());
    hand.mark(cards, arrangement);
    hand.offer(cards, this.under);
    hand.listen(cards);
  }

  async animate(event: Event, { events, after }: Transition<Doomsday>): Promise<void> {
    await this.dealing;
    await this.act(event, events);
    if (event !== events.at(-1)) return;
    this.drawn = { frame: after, layout: this.layout };
    await this.settle(220);
  }

  /** The deal is over before the canvas exists, so the first sight of a new table acts it out. */
  private async deal(arrangement: readonly Laid[]): Promise<void> {
    this.context.sound('card');
    await this.cards.move(arrangement, 380, 900 / arrangement.length);
    this.dealing = undefined;
    this.show(this.frame, this.layout);
    this.context.redraw();
  }

  private async act(event: Event, events: readonly Event[]): Promise<void> {
    const { context, layout } = this;
    const { open, own, seat: viewer } = this.frame.view;
    switch (event.type) {
      case 'took':
      case 'gave-up':
      case 'saw':
      case 'peeked':
      case 'peek-spent': {
        if (!own) return;
        const view = { ...this.frame.view, own: { ...own, ...evolveOwn(own, event) } };
        this.drawn = { frame: { ...this.frame, view }, layout };
        return event.type === 'gave-up' || event.type === 'peek-spent' ? undefined : this.settle();
      }
      case 'challenge-drawn':
        this.change({ ...evolveOpen(open, event), revealed: {} });
        context.sound('card');
        return this.settle(450);
      case 'revealed':
      case 'shown-to-all':
      case 'laid-down':
        this.change(evolveOpen(open, event));
        context.sound('card');
        return this.settle(380, 50);
      case 'shown-privately':
        return this.whisper(event.seat, event.to, event.amount);
      case 'turned-up':
        await context.motion.wait(600);
        // The revealed cards stay out until each has met its fate.
        this.change({ ...evolveOpen(open, event), revealed: open.revealed });
        context.sound('swish');
        return this.settle(650);
      case 'resolved': {
        this.change(evolveOpen(open, event));
        context.sound(event.result === 'failure' ? 'hit' : 'tap');
        const { played } = this.placeOf(event.seat);
        const colour = RESULT_COLOURS[event.result];
        if (event.result !== 'basic')
          void burst(context, played, { colour, reach: played.width * 1.2 });
        await this.settle(200);
        const last = event === events.findLast(({ type }) => type === 'resolved');
        return last ? context.motion.wait(900) : undefined;
      }
      case 'drew':
      case 'discarded':
        this.change({
          ...evolveOpen(open, event),
          revealed: { ...open.revealed, [event.seat]: undefined },
        });
        context.sound('card');
        // The viewer's own draw waits for the event that says which card it is.
        if (event.type === 'drew' && event.seat === viewer) return;
        return this.settle(320, 0, event.seat);
      case 'apocalypse':
        context.sound('gong');
        await context.motion.shake(context.root, 7, 600);
        this.change(evolveOpen(open, event));
        return this.settle(700);
      case 'judged':
        await context.motion.wait(500);
        this.change(evolveOpen(open, event));
        context.sound(event.verdict.winners.includes(GM) ? 'lose' : 'win');
        await Promise.all([
          this.settle(600),
          context.motion.from(this.scenery, { alpha: 0 }, { ms: 1400 }),
        ]);
        return;
      default:
        return;
    }
  }

  private get frame(): Frame<Doomsday> {
    return must(this.drawn, 'a table').frame;
  }

  private get layout(): Layout {
    return must(this.drawn, 'a table').layout;
  }

  private placeOf(seat: SeatId): { hand: Spot; played: Spot } {
    const { places, mine, pile } = this.layout;
    return [...places, mine].find((each) => each?.seat === seat) ?? { hand: pile, played: pile };
  }

  private change(change: Partial<Open>): void {
    const { frame, layout } = this;
    const view = { ...frame.view, open: { ...frame.view.open, ...change } };
    this.drawn = { frame: { ...frame, view, prompts: [], awaited: [] }, layout };
  }

  private settle(ms = 320, stagger = 0, mover?: SeatId): Promise<void> {
    return this.cards.move(this.dress(mover), ms, stagger);
  }

  /** Draws all but the cards, and says where those belong. */
  private dress(mover?: SeatId): Laid[] {
    const { frame, layout, under } = this;
    const { open } = frame.view;
    this.paint();
    empty(under);
    empty(this.over);
    if (open.phase === 'showdown') {
      under.addChild(drawShowdown(frame, layout));
      return arrangeShowdown(frame, layout);
    }
    const wax = open.deck / (DECK.length - HAND_SIZE * open.players.length);
    under.addChild(candles(layout, Math.min(1, wax)), drawAltar(frame, layout));
    for (const place of layout.places) under.addChild(drawPlace(frame, layout, place));
    this.over.addChild(drawResults(frame, layout));
    return new OwnHand(this.context, frame, layout).lifted(arrange(frame, layout, mover));
  }

  private paint(): void {
    const { frame, layout } = this;
    const winners = frame.view.open.verdict?.winners;
    const picture = !winners ? table : winners.includes(GM) ? dawn : horror;
    this.scenery.paint([layout.width, layout.height, frame.view.seat, winners], () =>
      picture(layout),
    );
  }

  /** All that the table learns of a private showing: how many cards, and to whom. */
  private async whisper(from: SeatId, to: readonly SeatId[], amount: number): Promise<void> {
    const { context, layout } = this;
    const { x, y } = this.placeOf(from).hand;
    const colour = PALETTE.gold;
    context.sound('swish');
    for (const seat of to)
      void burst(context, this.placeOf(seat).hand, { colour, reach: layout.text * 3 });
    await announce(context, t('Shows {amount}', { amount }), {
      x,
      y,
      size: layout.text * 1.4,
      colour,
      ms: 500,
    });
  }
}

export function create(context: SceneContext): Scene<Doomsday> {
  return new Seance(context);
}
