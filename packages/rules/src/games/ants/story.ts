import { lineField, rotated, type TextField } from '../../engine/index.js';
import { isHome } from './paths.js';
import type { Open, Seat } from './state.js';
import { STORY_TABLES, type Topic } from './story-tables.js';

const SUGGESTED = 4;

function isTopic(name: string): name is Topic {
  return name in STORY_TABLES;
}

/** What there is to tell of now. It depends on nothing secret, so no suggestion gives one away. */
export function topicOf(open: Open): Topic {
  const { phase, battle, site, twist, result, road } = open;
  if (result === 'lost') return 'lost';
  if (twist && result === 'won') return `won-${twist}`;
  if (twist && phase === 'twist') return `twist-${twist}`;
  const leader = battle?.foes[0]?.kind;
  if (leader && isTopic(leader)) return leader;
  if (road !== null) return 'road';
  if (site) return site.state === 'trapped' ? 'barrier' : 'search';
  if (phase === 'opening') return 'opening';
  if (phase === 'facts') return 'scent';
  return isHome(open) ? 'home' : 'trail';
}

/** Whether the topic still has a line that this game has not heard. */
export function hasFreshLine({ open, own }: Seat): boolean {
  const topic = topicOf(open);
  return (own.told[topic] ?? 0) < STORY_TABLES[topic].length;
}

export function storyField({ open, own }: Seat, label: string): TextField {
  const topic = topicOf(open);
  const lines = rotated(STORY_TABLES[topic], own.firstLine + (own.told[topic] ?? 0));
  return lineField(label, lines.slice(0, SUGGESTED));
}
