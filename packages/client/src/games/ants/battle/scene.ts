import { msg, t, translate } from '@tiny-tables/rules/engine/messages';
import { capital } from '@tiny-tables/rules/engine/words';
import type { OpenEvent, OwnEvent } from '@tiny-tables/rules/games/ants/events';
import { hpOf, standing } from '@tiny-tables/rules/games/ants/fighters';
import { FATAL_DEFEATS } from '@tiny-tables/rules/games/ants/balance';
import type { MemberId } from '@tiny-tables/rules/games/ants/party';
import { type Ants, type Open, PLAYER } from '@tiny-tables/rules/games/ants/state';
import { battleName } from '@tiny-tables/rules/games/ants/wording';
import { Container } from 'pixi.js';
import { empty } from '../../../stage/art.js';
import type { SceneContext, Transition, Scene, SceneFactory, Size } from '../../../stage/scene.js';
import type { Frame } from '../../../stage/contract.js';
import { openAfter, openBefore } from '../view/folding.js';
import { Backdrop } from '../scenery/backdrop.js';
import { settingOf } from '../scenery/staging.js';
import {
  cheer,
  enter,
  flash,
  showBanner,
  say,
  shove,
  strike,
  takeOff,
  throwAlone,
  throwDice,
} from './acts.js';
import { Field } from './field.js';
import { layOut } from './layout.js';
import { type Drafted, draftedOrders } from './orders.js';

function defendedIn({ view, secrets }: Frame<Ants>): MemberId | null {
  return secrets?.[PLAYER]?.defended ?? view.own?.defended ?? null;
}

const AVOIDED = {
  pay: msg('Paid'),
  parley: msg('Talked round'),
  sneak: msg('Unseen'),
  flee: msg('Run!'),
} as const;

class BattleScene implements Scene<Ants> {
  private readonly backdrop = new Backdrop();
  private readonly front = new Container();

  constructor(private readonly context: SceneContext) {
    context.backdrop.addChild(this.backdrop);
    context.root.addChild(this.front);
  }

  show(frame: Frame<Ants>, size: Size): void {
    const { open } = frame.view;
    if (open.battle)
      this.draw(open, frame, size, draftedOrders(frame.prompts, this.context.drafts));
  }

  async animate(event: OpenEvent | OwnEvent, transition: Transition<Ants>): Promise<void> {
    const { context } = this;
    const open = openBefore(event, transition);
    const size = { width: context.canvas.clientWidth, height: context.canvas.clientHeight };
    const stage = (moment = open): Field => this.draw(moment, transition.before, size);

    switch (event.type) {
      case 'battle-began':
        return enter(
          context,
          stage(openAfter(open, event)),
          event.foes,
          capital(battleName(event)),
        );
      case 'initiative': {
        const { round } = stage(openAfter(open, event));
        for (const faces of event.throws) await throwDice(context, round, faces);
        return;
      }
      case 'attacked':
        if (event.target === 'barrier') return;
        return strike(context, stage(), event, event.target, hpOf(open, event.target));
      case 'defend-used':
        return flash(context, 'defend', stage().fighter('worker'));
      case 'commanded':
        return flash(context, 'command', stage().fighter(event.member));
      case 'flew':
        return takeOff(context, stage().fighter('flier'));
      case 'pushed': {
        const field = stage();
        return shove(context, field, field.fighter(event.target));
      }
      case 'passed': {
        const field = stage();
        for (const id of event.fighters)
          void say(context, field, field.fighter(id), t('order^Pass'));
        return context.motion.wait(200);
      }
      case 'battle-won':
        return cheer(context, stage(), standing(open), event.food);
      case 'approached': {
        if (event.how === 'fight') return;
        const field = stage();
        if (event.test) await throwAlone(context, field, event.test.roll);
        context.sound(event.passed ? 'chime' : 'hit');
        await showBanner(
          context,
          field,
          event.passed ? translate(AVOIDED[event.how]) : t('It comes to blows'),
        );
        // The story's caption has the rest, and the next words would replace it unread.
        return event.passed ? context.motion.wait(1200) : undefined;
      }
      case 'battle-ended':
        return showBanner(context, stage(), event.how === 'parley' ? t('A parley') : t('Flight'));
      case 'battle-lost':
        context.sound('lose');
        return showBanner(
          context,
          stage(),
          event.strength === undefined
            ? t('Defeat {defeats} of {fatalDefeats}', {
                defeats: event.defeats,
                fatalDefeats: FATAL_DEFEATS,
              })
            : t('All four are down'),
        );
      default:
        return;
    }
  }

  private draw(open: Open, frame: Frame<Ants>, size: Size, orders: readonly Drafted[] = []): Field {
    const layout = layOut(size);
    this.backdrop.show(settingOf(open), layout);
    empty(this.front);
    return this.front.addChild(new Field(open, layout, defendedIn(frame), orders));
  }
}

/** For every frame with a battle, and every event from `battle-began` to its win or loss. */
export const battleScene: SceneFactory<Ants> = { create: (context) => new BattleScene(context) };
