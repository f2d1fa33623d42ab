import { t } from '@tiny-tables/rules/engine/messages';
import {
  battleOf,
  biteOf,
  exoOf,
  fullHpOf,
  hpOf,
  isMember,
  kindOfFoe,
} from '@tiny-tables/rules/games/ants/fighters';
import { type Ability, type MemberId, MEMBERS } from '@tiny-tables/rules/games/ants/party';
import type { FighterId, Open } from '@tiny-tables/rules/games/ants/state';
import { nameOf, signed } from '@tiny-tables/rules/games/ants/wording';
import tick from 'icon:check-mark';
import { Container, Graphics, Rectangle, type Text } from 'pixi.js';
import { icon } from '../../../stage/art.js';
import { label } from '../../../stage/text.js';
import { PALETTE } from '../figures/palette.js';
import { Creature, type Spot } from '../scenery/creature.js';
import { MUTED, SIGNS, slab } from './insignia.js';
import { HEIGHTS, type Layout } from './layout.js';

function effectsOn(open: Open, id: FighterId, defended: MemberId | null): Ability[] {
  const { diveAt, pushed } = battleOf(open);
  const effects: [Ability, boolean][] = [
    ['defend', id === defended],
    ['command', isMember(id) && open.party[id].commanded],
    ['fly', id === diveAt || (id === 'flier' && diveAt !== null)],
    ['push', id === pushed],
  ];
  return effects.flatMap(([ability, applies]) => (applies ? [ability] : []));
}

function badge(sign: string, radius: number, colour: string): Container {
  const disc = new Graphics()
    .circle(0, 0, radius)
    .fill(colour)
    .stroke({ color: PALETTE.ink, width: 1.5 });
  return new Container({ children: [disc, icon(sign, radius * 1.35, PALETTE.ink)] });
}

/** One character in a battle: its figure, and under it a plate with its name, HP and state. */
export class Fighter extends Creature {
  /** Drawn above every figure, so that no giant hides a number. */
  readonly plate = new Container();
  private readonly bar = new Graphics();
  private readonly gauge: Rectangle;
  private readonly number: Text;
  private readonly fullHp: number;

  constructor(
    open: Open,
    id: FighterId,
    spot: Spot,
    private readonly layout: Layout,
    defended: MemberId | null,
  ) {
    super(isMember(id) ? id : kindOfFoe(id), spot, isMember(id) ? 1 : -1);
    const { zoom, isRoomy, plate: tall } = layout;
    const { acted, diveAt, pushed, foes } = battleOf(open);
    const called = (fighter: FighterId): string => nameOf(fighter, open);
    const hp = hpOf(open, id);
    this.fullHp = fullHpOf(open, id);
    if (isMember(id)) this.carry(open.party[id].load);
    if (hp === 0) this.fall();
    else if (id === 'flier' && diveAt) Object.assign(this.body, this.aloft);
    else if (id === pushed) Object.assign(this.body, this.shoved);

    const isSpent = hp === 0 || acted.includes(id);
    const widest = layout.spacing - 3;
    const line = isRoomy ? 14 : 11 * zoom;
    const name = label(called(id), {
      maxWidth: widest - 6,
      leastSize: 9,
      among: [...MEMBERS, ...foes.map((foe) => foe.id)].map(called),
      size: line,
      bold: true,
      colour: isSpent ? MUTED : PALETTE.cream,
    });
    const width = Math.min(widest, Math.max(name.width + 8, isRoomy ? 112 : 72 * zoom));
    name.position.set(width / 2, line * 0.72);
    const y = line * 1.8;
    this.number = label('', { size: line, bold: true, colour: PALETTE.cream, x: width - line, y });
    this.gauge = new Rectangle(5, y - 3 * zoom, width - line * 1.8 - 5, 6 * zoom);
    this.plate.addChild(slab(width, tall), name, this.bar, this.number);
    if (isRoomy) {
      const stats = t('Bite {bite} · Exo {exo}', {
        bite: biteOf(open, id),
        exo: signed(exoOf(open, id)),
      });
      this.plate.addChild(
        label(stats, { size: 11, colour: MUTED, maxWidth: width - 4, x: width / 2, y: tall - 10 }),
      );
    }
    this.plate.position.set(Math.min(spot.x - width / 2, layout.width - width - 2), spot.y + 1);
    this.showHp(hp);

    if (hp === 0) return;
    const radius = 8 * zoom;
    effectsOn(open, id, defended).forEach((ability, index) => {
      const mark = this.plate.addChild(badge(SIGNS[ability], radius * 1.15, PALETTE.sun));
      mark.position.set(radius * 0.6, -radius * (1 + index * 2.4));
    });
    if (isSpent) {
      const mark = this.plate.addChild(badge(tick, radius * 0.85, MUTED));
      mark.position.set(width - radius * 0.5, -radius * 0.4);
    }
  }

  /** Where the Flying Ant's body is while it flies. */
  get aloft(): { y: number; rotation: number } {
    const { horizon, zoom } = this.layout;
    const ceiling = Math.max(HEIGHTS.top * zoom + this.size * 0.2, horizon - this.size * 1.1);
    return { y: Math.min(ceiling - this.y, -this.size * 0.65), rotation: -0.25 };
  }

  /** Where a pushed enemy's body is. */
  get shoved(): { x: number; rotation: number; alpha: number } {
    return { x: this.size * 0.25, rotation: 0.45, alpha: 0.4 };
  }

  /** `hp` need not be whole, so that the bar can drain. */
  showHp(hp: number): void {
    const { x, y, width, height } = this.gauge;
    const share = hp / this.fullHp;
    const colour = share > 0.5 ? PALETTE.lawn : share > 0.25 ? PALETTE.honey : '#ff6b5e';
    this.bar
      .clear()
      .roundRect(x, y, width, height, height / 2)
      .fill('#5c4a3a');
    if (hp > 0)
      this.bar.roundRect(x, y, Math.max(height, width * share), height, height / 2).fill(colour);
    this.number.text = String(Math.ceil(hp));
  }

  /** A ring at its feet for whoever acts, and an arrow too for whoever is aimed at. */
  mark(as: 'actor' | 'target'): void {
    const colour = as === 'actor' ? PALETTE.cream : PALETTE.berry;
    const ring = new Graphics()
      .ellipse(0, -this.size * 0.03, this.size * 0.52, this.size * 0.13)
      .fill({ color: colour, alpha: 0.35 })
      .stroke({ color: colour, width: 2.5 * this.layout.zoom });
    this.addChildAt(ring, 0);
    if (as === 'actor') return;
    const unit = 7 * this.layout.zoom;
    const arrow = new Graphics()
      .poly([0, 0, -1.7 * unit, -unit, -1.7 * unit, unit])
      .fill(colour)
      .stroke({ color: PALETTE.cream, width: 2, join: 'round' });
    arrow.scale.x = -this.facing;
    arrow.position.set(this.facing * this.size * 0.48, -this.size * 0.42);
    this.addChild(arrow);
  }
}
