import { t } from '@tiny-tables/rules/engine/messages';
import { nameOf, type Team, TEAMS } from '@tiny-tables/rules/games/caltrops/state';
import { teamName } from '@tiny-tables/rules/games/caltrops/wording';
import { Container, Graphics, Rectangle } from 'pixi.js';
import { glow, sprite } from '../../stage/art.js';
import type { SceneContext } from '../../stage/scene.js';
import { label } from '../../stage/text.js';
import type { Camp } from './camp.js';
import { grave, ninja } from './figures.js';
import type { Layout } from './layout.js';
import { PALETTE } from './palette.js';

function status({ open, seat, side, mine }: Camp): string {
  if (open.result) return '';
  if (mine && open.phase === 'pick' && !side.roleplayed) return t('No roleplay yet');
  const rerolls =
    open.duel?.defender === seat
      ? [t('{rerolls, plural, one {# reroll} other {# rerolls}}', { rerolls: open.duel.rerolls })]
      : [];
  return [...(side.roleplayed && !side.pool ? [t('Roleplay +1')] : []), ...rerolls].join(' · ');
}

/** The master's name and their clan's, above what they have in hand. A third line would meet the fighters. */
export function drawBanner(camp: Camp, { middle, font }: Layout): Container {
  const { open, seat, wing, livery } = camp;
  const anchor = { x: (1 + wing) / 2, y: 0.5 };
  const x = -wing * font * 0.7;
  const clan = nameOf(open, seat, 'clan');
  const room = middle - font * 2;
  const name = label(camp.name, {
    size: font * 1.2,
    leastSize: Math.max(12, font * 0.9),
    maxWidth: clan ? room * 0.45 : room,
    among: camp.names,
    display: true,
    bold: true,
    colour: PALETTE.paper,
    anchor,
    x,
  });
  const taken = name.width + font * 0.5;
  const small = { size: font * 0.92, anchor };
  const clanLook = { italic: true, leastSize: 10, maxWidth: room - taken, colour: livery.bright };
  return new Container({
    x: middle + wing * (middle - font * 0.7),
    y: font * 1.25,
    children: [
      new Graphics().rect(-font * 0.14, -font * 0.65, font * 0.28, font * 1.3).fill(livery.bright),
      name,
      label(clan ?? '', { ...small, ...clanLook, x: x - wing * taken }),
      label(status(camp), { ...small, colour: PALETTE.gold, x, y: font * 1.35 }),
    ],
  });
}

function drawTeam(camp: Camp, team: Team, layout: Layout): Container {
  const { open, seat, wing, livery, clan, side } = camp;
  const { font, span, height, eave } = layout;
  const [wide, tall] = [span / 3, height - eave];
  // Where the yard is small, a team's own name is shown only once it is on the roof.
  const named = tall > font * 6.5 && TEAMS.some((each) => nameOf(open, seat, each));
  const words = font * (named ? 3.3 : 1.9);
  const size = Math.min(wide * 0.74, tall - words - font * 0.1);
  const chosen = team === (camp.selected ?? camp.pick ?? side.team);
  const stand = new Container({ hitArea: new Rectangle(-wide / 2, -tall, wide, tall) });
  if (chosen) {
    stand.addChild(glow(wide * 1.5, PALETTE.gold, 0.75)).y = -words - size * 0.4;
    stand.addChild(new Graphics().rect(-wide * 0.4, -3, wide * 0.8, 3).fill(PALETTE.gold));
  }
  [0.2, -0.2].forEach((offset, index) => {
    const alive = 1 - index < clan[team];
    const figure = alive ? ninja(team, livery) : grave(livery);
    const member = sprite(figure, size, wing * offset * size, -words - size * 0.44);
    member.scale.x = -wing;
    // Those who have been sent are up on the roof.
    if (alive && side.team === team) member.alpha = 0.3;
    stand.addChild(member);
  });
  const colour = chosen ? PALETTE.gold : clan[team] > 0 ? PALETTE.paper : '#8790ad';
  const name = stand.addChild(label(teamName(team), { size: font * 0.95, colour, y: -font }));
  if (named) {
    const look = { size: font * 0.85, leastSize: 11, maxWidth: wide - 6, italic: true, colour };
    stand.addChild(
      label(nameOf(open, seat, team) ?? '', { ...look, outline: PALETTE.ink, y: -font * 2.1 }),
    );
  }
  if (clan[team] === 0) {
    stand.addChild(new Graphics().rect(-name.width / 2, -font, name.width, 1.5).fill(colour));
  }
  return stand;
}

/** The three teams, waiting in the yard. */
export function drawClan({ offer }: SceneContext, camp: Camp, layout: Layout): Container {
  const { middle, span, height } = layout;
  const picking = camp.prompt('pick');
  const yard = new Container({ x: middle + (camp.wing * middle) / 2, y: height });
  TEAMS.forEach((team, index) => {
    const stand = yard.addChild(drawTeam(camp, team, layout));
    stand.x = ((index - 1) * span) / 3;
    if (picking && camp.clan[team] > 0)
      offer(stand, { prompt: picking, field: 'team', value: team });
  });
  return yard;
}
