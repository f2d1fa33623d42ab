import { t } from '@tiny-tables/rules/engine/messages';
import { score } from '@tiny-tables/rules/games/caltrops/pools';
import { BEATS, type Open, type Team, TEAMS } from '@tiny-tables/rules/games/caltrops/state';
import { teamName } from '@tiny-tables/rules/games/caltrops/wording';
import katana from 'icon:katana';
import lotus from 'icon:lotus';
import shuriken from 'icon:shuriken';
import { Container, Graphics } from 'pixi.js';
import { icon } from '../../stage/art.js';
import { label } from '../../stage/text.js';
import type { Camp } from './camp.js';
import type { Layout } from './layout.js';

const EMBLEMS: Readonly<Record<Team, string>> = { sword: katana, shuriken, lotus };
const INK = '#1a2140';
const THIRD = (2 * Math.PI) / 3;

/** The three teams in a ring, each with an arrow to the one that it beats. */
function wheel({ moon, font }: Layout): Container[] {
  const orbit = moon.radius * 0.53;
  const head = moon.radius * 0.06;
  const parts = TEAMS.flatMap((team, index) => {
    const angle = index * THIRD - Math.PI / 2;
    const emblem = icon(EMBLEMS[team], moon.radius * 0.44, INK);
    emblem.position.set(Math.cos(angle) * orbit, Math.sin(angle) * orbit);
    const arrow = new Graphics({ rotation: angle + THIRD * 0.68 })
      .arc(0, 0, orbit, -THIRD * 0.38, 0)
      .stroke({ color: '#b23a32', width: head * 0.55, cap: 'round' })
      .poly([orbit - head, 0, orbit + head, 0, orbit - head * 0.2, head * 1.7])
      .fill('#b23a32');
    return [emblem, arrow];
  });
  const size = Math.max(font * 0.9, moon.radius * 0.13);
  return [...parts, label(t('beats'), { size, colour: INK, display: true })];
}

function matchUp(open: Open, camps: readonly Camp[]): string {
  if (open.duel) return t('For the title');
  const team = camps.find(({ side }) => side.pool?.advantage)?.side.team;
  return team
    ? t('{team} beats {beaten}', { team: teamName(team), beaten: teamName(BEATS[team]) })
    : t('No advantage');
}

function advice(open: Open): string {
  if (open.phase === 'reroll') return t('Defender may reroll');
  return open.scoring === 'total' ? t('Higher total wins') : t('Highest caltrop wins');
}

/** The moon is the scoreboard: what beats what, then the two throws, then the winner. */
export function drawMoon(open: Open, camps: readonly Camp[], layout: Layout): Container {
  const { x, y, radius } = layout.moon;
  const face = new Container({ x, y });
  const small = Math.max(layout.font * 0.92, radius * 0.115);
  const write = (text: string, size: number, down: number, wrap = 1.4): Container =>
    face.addChild(
      label(text, { size, colour: INK, display: true, y: radius * down, wrap: radius * wrap }),
    );
  const headline = { colour: INK, display: true, bold: true, maxWidth: radius * 1.8 };

  const winner = camps.find(({ seat }) => seat === open.result?.winner);
  if (winner) {
    const fitting = { size: radius * 0.32, leastSize: small, among: winner.names };
    face.addChild(label(winner.name, { ...headline, ...fitting, y: -radius * 0.25 }));
    write(t('under a name^is the ultimate ninja master'), small * 1.15, 0.25, 1.7);
  } else if (open.phase === 'pick') {
    face.addChild(...wheel(layout));
  } else if (open.phase === 'stance') {
    write(t('One throw for the stronghold, and the game'), small * 1.2, -0.05, 1.6);
  } else {
    write(matchUp(open, camps), small, -0.55, 1.3);
    write(t('vs'), small, -0.04);
    for (const { side, wing, livery } of camps) {
      const scored = side.faces ? String(score(side.faces, open.scoring)) : '?';
      const at = { x: wing * radius * 0.48, y: -radius * 0.05 };
      const numeral = label(scored, {
        ...headline,
        ...at,
        size: radius * 0.5,
        colour: livery.cloth,
      });
      face.addChild(numeral).alpha = side.faces ? 1 : 0.35;
    }
    write(advice(open), small, 0.45, 1.45);
  }
  return face;
}
