import type { Ants, Destination, Open } from '@tiny-tables/rules/games/ants/state';
import { Circle, type Container } from 'pixi.js';
import { empty } from '../../../stage/art.js';
import type { Kit, Scene, SceneFactory } from '../../../stage/scene.js';
import type { Frame } from '../../contract.js';
import { isOpenEvent, openAfter } from '../folding.js';
import { behindScreen, gmLayer } from '../preview.js';
import { drawButtons } from './buttons.js';
import { type Choosing, Garden } from './garden.js';
import { Moment, partyDie } from './moments.js';
import { pill } from './pill.js';
import { steer } from './steering.js';

function choosingIn({ drafts }: Kit, { prompts }: Frame<Ants>): Choosing | undefined {
  const prompt = prompts.find(({ kind }) => kind === 'move');
  if (!prompt) return undefined;
  const { destination } = drafts.answer(prompt);
  return {
    chosen: destination === 'colony' ? destination : Number(destination) || undefined,
    choose: (chosen: Destination) => drafts.set(prompt, 'destination', String(chosen)),
  };
}

/** The sense die: blank and ready to throw, or showing its roll until the party moves. */
function drawDie(kit: Kit, garden: Garden, { view, prompts }: Frame<Ants>): Container | undefined {
  const prompt = prompts.find(({ kind }) => kind === 'sense');
  if (!prompt && !view.open.sense) return undefined;
  const die = partyDie(garden.layout, prompt ? null : (view.open.sense?.roll ?? null));
  die.label = 'die';
  if (prompt) {
    die.addChild(pill(['Sense'], { height: 20 })).y = garden.layout.card * 0.55;
    die.hitArea = new Circle(0, 0, garden.layout.card);
    kit.gestures.flick(die, 'die', () => kit.drafts.submit(prompt));
  }
  return garden.controls.addChild(die);
}

function create(kit: Kit): Scene<Ants> {
  const garden = new Garden(kit);
  const { camera } = garden;
  let open: Open | undefined;
  let die: Container | undefined;

  steer(kit, {
    accepts: ({ x, y }) =>
      kit.root.visible && !(die && !die.destroyed && die.getBounds().containsPoint(x, y)),
    pan: (by) => camera.pan(by),
    zoom: (factor, at) => camera.zoom(factor, at),
  });

  return {
    show(frame, size) {
      open = frame.view.open;
      garden.resize(size);
      if (!open.place) return;
      garden.screen = behindScreen(frame);
      const choosing = choosingIn(kit, frame);
      camera.rest(garden.chart(open, choosing), garden.layout.window);
      garden.draw(open, choosing);
      empty(garden.controls);
      garden.controls.addChild(drawButtons(kit, camera, gmLayer(frame) !== undefined));
      die = drawDie(kit, garden, frame);
    },

    async animate(event) {
      const was = open;
      if (!was?.place || !isOpenEvent(event)) return;
      open = openAfter(was, event);
      await new Moment(kit, garden, was, open).act(event);
    },
  };
}

export const overworld: SceneFactory<Ants> = { create };
