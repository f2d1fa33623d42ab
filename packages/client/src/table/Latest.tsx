import type { Table, Told } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { isMyMove } from './Waiting.js';

const MOVES_BACK = 12;
const LINES_SHOWN = 3;

/** While choosing, only the GM's words that set the scene. While waiting, the last few lines. */
function latestLines(table: Table, shown: number): Told[] {
  const told = table.log
    .slice(-MOVES_BACK)
    .filter(({ n }) => n <= shown)
    .flatMap((entry) => entry.told)
    .filter(({ text, only }) => text && !only);
  if (!isMyMove(table)) return told.filter(({ heading }) => !heading).slice(-LINES_SHOWN);
  const chapter = told.slice(told.findLastIndex(({ heading }) => heading) + 1);
  return table.seat === 'gm' ? [] : chapter.filter(({ by }) => by === 'gm').slice(-1);
}

/** On a phone the story is behind a tab, so the end of it stays beside the controls. */
export function Latest({ table, shown }: { table: Table; shown: number }): JSX.Element {
  return (
    <div class="latest" aria-hidden="true" data-brief={isMyMove(table) || undefined}>
      {latestLines(table, shown).map(({ text, speaker }) => (
        <p class={speaker && 'quoted'}>
          {speaker && <bdi>{speaker}</bdi>} {text}
        </p>
      ))}
    </div>
  );
}
