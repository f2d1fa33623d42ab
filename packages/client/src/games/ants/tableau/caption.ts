import { sentences } from '@tiny-tables/rules/engine/words';
import { t } from '@tiny-tables/rules/engine/messages';
import type { Twist } from '@tiny-tables/rules/games/ants/party';
import type { Open } from '@tiny-tables/rules/games/ants/state';
import { causeOf, taskOf, twistTitle } from '@tiny-tables/rules/games/ants/wording';
import { Container, Graphics } from 'pixi.js';
import { clamp } from '../../../stage/motion.js';
import type { Size } from '../../../stage/scene.js';
import { label } from '../../../stage/text.js';
import { PALETTE } from '../figures/palette.js';

export interface Words {
  readonly title: string;
  readonly text: string;
}

export function feastWords({ stores }: Open): Words {
  return {
    title: t('The stores are full'),
    text: t('With {stores} food at home, the colony seems saved. And yet…', { stores }),
  };
}

export function twistWords(twist: Twist, open: Open): Words {
  const text = sentences([causeOf(twist, open), t('{task}!', { task: taskOf(twist) })]);
  return { title: twistTitle(twist), text };
}

export function endingWords(open: Open): Words {
  const { result, twist, trip, battles, avoided = 0, stores, settings } = open;
  const fought = battles - avoided;
  if (result === 'lost') {
    return {
      title: t('The queen is dead'),
      text: t(
        '{trips, plural, one {# trip} other {# trips}}, {battles, plural, one {# battle} other {# battles}} and {stores} food were not enough.',
        { trips: trip, battles: fought, stores },
      ),
    };
  }
  // Without the last act, the twist is how the story ends.
  const cause = twist !== null && !settings.lastAct && causeOf(twist, open);
  const tally = t(
    'It took {trips, plural, one {# trip} other {# trips}}, {battles, plural, one {# battle} other {# battles}} and {stores} food.',
    { trips: trip, battles: fought, stores },
  );
  return { title: t('The colony is saved'), text: sentences([cause, tally]) };
}

/** A storybook's caption, along the foot of the picture. Its `y` is where it begins. */
export function caption({ title, text }: Words, { width, height }: Size): Container {
  const zoom = clamp(Math.min(width / 400, height / 330), 1, 1.7);
  const [pad, wrap] = [8 * zoom, Math.min(width - 20, 440 * zoom)];
  const top = { anchor: { x: 0.5, y: 0 }, x: width / 2, wrap };
  const heading = label(title, {
    ...top,
    y: pad,
    size: 21 * zoom,
    display: true,
    bold: true,
    colour: PALETTE.sun,
  });
  const body = label(text, {
    ...top,
    y: pad * 1.2 + heading.height,
    size: 12 * zoom,
    colour: PALETTE.cream,
  });
  // On a low stage the picture needs the room, and the story has the words.
  body.visible = height > 200;
  const tall = body.visible ? body.y + body.height + pad * 1.3 : body.y + pad * 0.6;
  const band = new Graphics()
    .rect(0, 0, width, tall)
    .fill(PALETTE.ink)
    .rect(0, 0, width, 2)
    .fill(PALETTE.honey);
  return new Container({ y: height - tall, children: [band, heading, body] });
}
