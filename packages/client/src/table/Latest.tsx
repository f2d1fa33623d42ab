import './latest.css';
import type { Table, Told } from '@tiny-tables/sdk';
import type { JSX } from 'preact';

interface LatestProps {
  readonly table: Table;
  readonly shown: number;
  readonly choosing: boolean;
}

const MOVES_BACK = 12;
const LINES_SHOWN = 3;

/** While choosing, only the GM's words that set the scene. While waiting, the last few lines. */
function latestLines({ table, shown, choosing }: LatestProps): Told[] {
  const told = table.log
    .slice(-MOVES_BACK)
    .filter(({ n }) => n <= shown)
    .flatMap((entry) => entry.told)
    .filter(({ text, only }) => text && !only);
  if (!choosing) return told.filter(({ heading }) => !heading).slice(-LINES_SHOWN);
  const chapter = told.slice(told.findLastIndex(({ heading }) => heading) + 1);
  return table.seat === 'gm' ? [] : chapter.filter(({ by }) => by === 'gm').slice(-1);
}

/** On a phone the story is behind a tab, so the end of it stays beside the controls. */
export function Latest(props: LatestProps): JSX.Element {
  return (
    <div class="latest" aria-hidden="true" data-brief={props.choosing || undefined}>
      {latestLines(props).map(({ text, speaker }) => (
        <p class={speaker && 'quoted'}>
          {speaker && <bdi>{speaker}</bdi>} {text}
        </p>
      ))}
    </div>
  );
}
