import type { SeatId } from '@tiny-tables/rules/engine/index';
import { msg, t, translate } from '@tiny-tables/rules/engine/messages';
import { isDue } from '@tiny-tables/rules/engine/prompts';
import { must } from '@tiny-tables/rules/engine/refusal';
import { canBeMet } from '@tiny-tables/rules/games/goblins/check';
import { evolveOpen, type OpenEvent, type OwnEvent } from '@tiny-tables/rules/games/goblins/events';
import { type Goblins, inFight } from '@tiny-tables/rules/games/goblins/state';
import { Container } from 'pixi.js';
import { discard, empty } from '../../../stage/art.js';
import { ease } from '../../../stage/motion.js';
import type { SceneContext, Scene, Size } from '../../../stage/scene.js';
import { Scenery } from '../../../stage/scenery.js';
import type { Frame } from '../../../stage/contract.js';
import { PALETTE } from '../figures/palette.js';
import {
  barge,
  haunt,
  hop,
  proclaim,
  recall,
  spin,
  strike,
  topple,
  toss,
  wound,
} from './action.js';
import { cavern, slabs } from './cavern.js';
import { Choosing } from './choosing.js';
import { drawGang, type Gang } from './gang.js';
import { drawGraveyard } from './graveyard.js';
import { belowHall, type Layout, layOut } from './layout.js';
import { drawParty, type Intruder } from './party.js';
import type { Setting } from './setting.js';
import { drawSignboard } from './signboard.js';
import { drawTrail } from './trail.js';

const CRIES = {
  alone: msg('One left!'),
  reeling: msg('One more blow!'),
  'last-goblin': msg('The last goblin!'),
};

/** What is on the canvas now. Between the events of one move, it is ahead of the last frame. */
interface Drawn {
  frame: Frame<Goblins>;
  readonly layout: Layout;
  readonly sign: Container | undefined;
  readonly party: readonly Intruder[];
  readonly gangs: Map<SeatId, Gang>;
}

class Warren implements Scene<Goblins> {
  private readonly wall = new Scenery();
  private readonly ledges = new Scenery();
  private readonly cast = new Container();
  private latest: Drawn | undefined;

  constructor(private readonly context: SceneContext) {
    context.backdrop.addChild(this.wall);
    context.root.addChild(this.ledges, this.cast);
  }

  show(frame: Frame<Goblins>, size: Size): void {
    const { context, cast } = this;
    const { open, seat } = frame.view;
    const layout = layOut(size, open, seat);
    const prompt =
      frame.prompts.find((each) => context.drafts.isOpen(each)) ?? frame.prompts.find(isDue);
    const setting: Setting = { open, names: frame.names };
    const own = { ...setting, choosing: prompt && new Choosing(prompt, context) };
    const breached = inFight(open);
    this.wall.paint([layout, breached], () => cavern(layout, breached));
    this.ledges.paint([layout], () => slabs(layout));

    empty(cast);
    const sign = breached ? undefined : cast.addChild(drawSignboard(open, layout.hall));
    cast.addChild(drawTrail(open, layout.trail), drawGraveyard(open, layout.graveyard));
    const party = drawParty(own, layout.hall);
    const gangs = layout.ledges.map((ledge) =>
      drawGang(ledge.seat === seat ? own : setting, ledge),
    );
    cast.addChild(...party.map(({ place }) => place), ...gangs.map(({ group }) => group));
    const bySeat = new Map(gangs.map((gang) => [gang.ledge.seat, gang]));
    this.latest = { frame, layout, sign, party, gangs: bySeat };
  }

  async animate(event: OpenEvent | OwnEvent): Promise<void> {
    const { context } = this;
    switch (event.type) {
      case 'mustered':
        await hop(context, this.redrawGang(event, event.seat));
        return;
      case 'check-set':
      case 'ruled-check': {
        const sign = must(this.redraw(event).sign, 'a signboard');
        context.sound('swish');
        return context.motion.from(
          sign,
          { y: -sign.height, rotation: 0.2 },
          { ms: 650, ease: ease.back },
        );
      }
      case 'adventurers-came': {
        const { layout, party } = this.redraw(event);
        return barge(context, layout, party);
      }
      case 'rolled':
        return this.roll(event);
      case 'rerolled': {
        const die = must(this.gang(event.seat).dice.get(event.roller.goblin), 'a die');
        await spin(context, die, event.roller.face);
        this.redrawGang(event, event.seat);
        return;
      }
      case 'tricked': {
        await spin(context, this.intruder(event.foe.id).die, event.face, 1100);
        this.redraw(event);
        return;
      }
      case 'beat': {
        const { layout } = this.redraw(event);
        if (event.beat.kind === 'fall') return;
        context.sound('gong');
        return proclaim(
          context,
          translate(CRIES[event.beat.kind]),
          belowHall(layout),
          PALETTE.gold,
          900,
        );
      }
      case 'judged': {
        this.follow(event);
        const { ledge } = this.gang(event.seat);
        return event.success
          ? proclaim(context, t('Success!'), ledge, PALETTE.good)
          : proclaim(context, t('Failure!'), ledge, PALETTE.bad);
      }
      case 'wounded':
        this.redraw(event);
        return wound(context, this.intruder(event.foe.id));
      case 'defeated':
      case 'ruled-defeat':
        this.follow(event);
        return topple(context, this.intruder(event.foe.id));
      case 'died':
      case 'ruled-death': {
        const { grave } = event;
        await strike(context, this.gang(grave.seat), grave);
        return haunt(
          context,
          this.redrawGang(event, grave.seat),
          grave,
          this.drawn.layout.graveyard,
        );
      }
      case 'ruled-revival': {
        const { seat, goblin } = event;
        await recall(context, this.gang(seat), goblin, this.drawn.layout.graveyard);
        this.redraw(event);
        await hop(context, this.gang(seat));
        return;
      }
      case 'attempt-ended':
        this.redraw(event);
        return;
      case 'scene-ended': {
        const { layout } = this.redraw(event);
        if (!event.tally.alarm) return context.motion.wait(400);
        context.sound('gong');
        return proclaim(context, t('Alarm!'), belowHall(layout), PALETTE.gold, 900);
      }
      case 'ended':
        return this.finish(event);
      case 'aside-told':
        return;
      default:
        return this.follow(event);
    }
  }

  private async roll(event: Extract<OpenEvent, { type: 'rolled' }>): Promise<void> {
    const { seat, rollers, foe, check } = event;
    const { layout } = this.redraw(event);
    await Promise.all([
      toss(this.context, this.gang(seat), rollers),
      foe && spin(this.context, this.intruder(foe.id).die, check.difficulty, 1100),
    ]);
    if (foe && !canBeMet(check.difficulty)) {
      await proclaim(this.context, t('Cannot be met!'), belowHall(layout), PALETTE.bad);
    }
  }

  private async finish(event: Extract<OpenEvent, { type: 'ended' }>): Promise<void> {
    const { context } = this;
    const { layout, gangs } = this.redraw(event);
    const whole = { ...layout, x: 0, y: 0 };
    context.sound(event.won ? 'win' : 'lose');
    if (!event.won) return proclaim(context, t('The warren falls'), whole, PALETTE.bad, 1600);
    await Promise.all([
      proclaim(context, t('The warren is saved!'), whole, PALETTE.gold, 1600),
      ...[...gangs.values()].flatMap((gang) => [0, 550, 1100].map((at) => hop(context, gang, at))),
    ]);
  }

  private get drawn(): Drawn {
    return must(this.latest, 'a warren');
  }

  private gang(seat: SeatId): Gang {
    return must(this.drawn.gangs.get(seat), 'a gang');
  }

  private intruder(id: number): Intruder {
    return must(this.drawn.party[id], 'an adventurer');
  }

  /** Takes an event in without drawing it. Nothing can be chosen until the move is over. */
  private follow(event: OpenEvent): void {
    const { frame } = this.drawn;
    const open = { ...frame.view.open, ...evolveOpen(frame.view.open, event) };
    this.drawn.frame = { ...frame, prompts: [], view: { ...frame.view, open } };
  }

  private redraw(event: OpenEvent): Drawn {
    this.follow(event);
    this.show(this.drawn.frame, this.drawn.layout);
    return this.drawn;
  }

  private redrawGang(event: OpenEvent, seat: SeatId): Gang {
    this.follow(event);
    const { frame, gangs } = this.drawn;
    const { group, ledge } = this.gang(seat);
    const gang = drawGang({ open: frame.view.open, names: frame.names }, ledge);
    discard(group);
    this.cast.addChild(gang.group);
    gangs.set(seat, gang);
    return gang;
  }
}

export function create(context: SceneContext): Scene<Goblins> {
  return new Warren(context);
}
