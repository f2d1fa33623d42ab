/** The two panels above the field: the round with its initiative, and the latest attack's dice. */
import { t } from '@tiny-tables/rules/engine/messages';
import { must } from '@tiny-tables/rules/engine/refusal';
import type { Attack } from '@tiny-tables/rules/games/ants/events';
import { isMember } from '@tiny-tables/rules/games/ants/fighters';
import type { Battle, GivenNames, Side } from '@tiny-tables/rules/games/ants/state';
import { nameOf, signed } from '@tiny-tables/rules/games/ants/wording';
import { Container } from 'pixi.js';
import { icon } from '../../../stage/art.js';
import { Die } from '../../../stage/die.js';
import { label, type LabelOptions } from '../../../stage/text.js';
import { PALETTE } from '../figures/palette.js';
import { MUTED, SIDE_COLOURS, SIGNS, slab } from './insignia.js';
import type { Layout } from './layout.js';

export interface Panel {
  readonly view: Container;
  /** As in a `Throw`; none if nothing was rolled. */
  readonly dice: readonly Die[];
  /** What the dice came to, which waits for them to land. */
  readonly verdict: Container;
}

type NamedAttack = Attack & { readonly names?: GivenNames };

const MARGIN = 4;
const HEIGHT = 38;
const ROUND_WIDTH = 140;
const BLOW_WIDTH = 206;
const LEFT = { x: 0, y: 0.5 };

function d10(side: Side, face: number, size: number, x: number, y: number): Die {
  return new Die({ sides: 10, colour: SIDE_COLOURS[side], face, size, x, y });
}

/** The largest zoom at which both panels fit side by side. */
function fitted({ zoom, width }: Layout): number {
  return Math.min(zoom, width / (ROUND_WIDTH + BLOW_WIDTH + 3 * MARGIN));
}

export function roundPanel({ round, initiative }: Battle, layout: Layout): Panel {
  const zoom = fitted(layout);
  const view = new Container({ x: MARGIN * zoom, y: MARGIN * zoom });
  const at = (y: number): Partial<LabelOptions> => ({ x: 8 * zoom, y: y * zoom, anchor: LEFT });
  const first =
    initiative && (initiative.party > initiative.foes ? t('Party first') : t('Foes first'));
  const verdict = label(first ?? '', {
    size: 11 * zoom,
    maxWidth: 66 * zoom,
    leastSize: 8 * zoom,
    colour: MUTED,
    ...at(28),
  });
  const title = t('Round {round}', { round: Math.max(1, round) });
  const dice = (['party', 'foes'] as const).flatMap((side, index) =>
    initiative ? [d10(side, initiative[side], 30 * zoom, (90 + 31 * index) * zoom, 19 * zoom)] : [],
  );
  view.addChild(
    slab(ROUND_WIDTH * zoom, HEIGHT * zoom),
    label(title, {
      maxWidth: 66 * zoom,
      leastSize: 10 * zoom,
      size: 14 * zoom,
      display: true,
      bold: true,
      colour: PALETTE.cream,
      ...at(13),
    }),
    verdict,
    ...dice,
  );
  return { view, dice, verdict };
}

function outcomeOf({ how, damage }: Attack): string {
  if (how === 'defended') return t('Defended!');
  return damage > 0 ? t('Hits for {damage}', { damage }) : t('Misses');
}

/** Shows throw number `nth` of an attack: the last, unless told. Exo counts in the first alone. */
export function blowPanel(blow: NamedAttack, layout: Layout, nth = blow.throws.length - 1): Panel {
  const { width, horizon } = layout;
  // Under a tall sky the dice have room to be the centre of attention.
  const isHigh = horizon > 190 * layout.zoom;
  const zoom = isHigh ? Math.min(layout.zoom * 1.35, (width - 16) / BLOW_WIDTH) : fitted(layout);
  const view = new Container(
    isHigh
      ? { x: (width - BLOW_WIDTH * zoom) / 2, y: horizon * 0.42 - (HEIGHT * zoom) / 2 }
      : { x: width - (BLOW_WIDTH + MARGIN) * zoom, y: MARGIN * zoom },
  );
  const at = (x: number, y = HEIGHT / 2): Partial<LabelOptions> => ({
    x: x * zoom,
    y: y * zoom,
    anchor: LEFT,
  });
  const isTie = nth < blow.throws.length - 1;
  const verdict = label(isTie ? t('A tie: again') : outcomeOf(blow), {
    ...at(8, 26),
    leastSize: 11 * zoom,
    maxWidth: 86 * zoom,
    size: 15 * zoom,
    display: true,
    bold: true,
    colour: blow.damage > 0 && !isTie ? PALETTE.sun : PALETTE.cream,
  });
  const who = label(nameOf(blow.attacker, blow), {
    maxWidth: 86 * zoom,
    ...at(8, 10),
    size: 11 * zoom,
    colour: MUTED,
  });
  view.addChild(slab(BLOW_WIDTH * zoom, HEIGHT * zoom), who, verdict);

  const words = { size: 12 * zoom, bold: true, colour: PALETTE.cream };
  if (blow.how !== 'rolled') {
    const sign = icon(
      SIGNS[blow.how === 'defended' ? 'defend' : 'command'],
      26 * zoom,
      PALETTE.sun,
    );
    sign.position.set(120 * zoom, (HEIGHT * zoom) / 2);
    view.addChild(sign, label(t('No roll'), { ...words, ...at(142) }));
    return { view, dice: [], verdict };
  }
  const [attack, defence] = must(blow.throws[nth], 'a throw');
  const byParty = isMember(blow.attacker);
  const dice = [
    d10(byParty ? 'party' : 'foes', attack, 34 * zoom, 113 * zoom, 19 * zoom),
    d10(byParty ? 'foes' : 'party', defence, 34 * zoom, 163 * zoom, 19 * zoom),
  ];
  view.addChild(
    label(t('versus^v'), { ...words, x: 138 * zoom, y: (HEIGHT * zoom) / 2, colour: MUTED }),
    ...dice,
  );
  if (nth === 0) view.addChild(label(signed(blow.exo), { ...words, ...at(182) }));
  return { view, dice, verdict };
}
