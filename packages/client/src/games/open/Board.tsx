import './board.css';
import { language, t } from '@tiny-tables/rules/engine/messages';
import type { OpenTable } from '@tiny-tables/rules/games/open/state';
import { cardOf } from '@tiny-tables/rules/games/open/view';
import type { JSX } from 'preact';
import { useContext, useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { CardTable } from '../../stage/cards/CardTable.js';
import type { Feed, OwnBoardProps } from '../../stage/contract.js';
import { PictureUrls } from '../../story/Pictures.js';
import { explain } from '../../ui/attempts.js';
import { lazyPart } from '../../ui/lazy.js';
import { Problem } from '../../ui/Problem.js';
import { Glimpse } from './Glimpse.js';
import { can, count } from './moves.js';
import { tabletopOf } from './tabletop.js';
import type { OpenFrame } from './things.js';
import { Tray } from './Tray.js';

const loadDialogs = (): Promise<typeof import('./dialogs/Opened.js')> =>
  import('./dialogs/Opened.js');
const Opened = lazyPart(async () => (await loadDialogs()).Opened);

const PROBLEM_MS = 6_000;

function useFrame(feed: Feed<OpenTable>): OpenFrame {
  const [, setFrame] = useState(feed.frame);
  useEffect(() => {
    setFrame(feed.frame);
    return feed.subscribe((frame) => setFrame(frame));
  }, [feed]);
  return feed.frame;
}

/** Why a tap on the table came to nothing, for long enough to read. */
function useProblem(): [string | undefined, (work: Promise<void>) => void] {
  const [problem, setProblem] = useState<{ text: string }>();
  useEffect(() => {
    const timer = setTimeout(() => setProblem(undefined), PROBLEM_MS);
    return () => clearTimeout(timer);
  }, [problem]);
  return [
    problem?.text,
    (work) => void work.catch((error) => setProblem({ text: explain(error) })),
  ];
}

/** The open table: its things, the tray at its foot, and the dialog of whatever was tapped. */
export function Board({ feed, table }: OwnBoardProps<OpenTable>): JSX.Element {
  const frame = useFrame(feed);
  const plays = table !== undefined && frame.view.seat !== null && !frame.outcome;
  const tabletop = useMemo(() => tabletopOf(frame, plays), [frame, plays, language()]);
  const [opened, open] = useState<string>();
  const [sought, seek] = useState<string>();
  const [problem, watch] = useProblem();
  const { question } = frame.view.open;
  const isBare = tabletop.groups.every(({ things }) => things.length === 0);
  // A player will want them within moments, and the first tap should not wait.
  useEffect(() => void (plays && loadDialogs().catch(() => undefined)), [plays]);

  const firstNew = useMemo(() => frame.view.open.nextId, [opened]);
  const seekNewest = (): void => {
    const newest = feed.frame.view.open.nextId - 1;
    const isSealed = cardOf(feed.frame.view, newest)?.face === null;
    if (newest >= firstNew && !isSealed) seek(`${newest}`);
  };
  // Its answers will open on its card, which may be far above.
  const asked = can(table, 'answer') ? question?.id : undefined;
  useEffect(() => void (asked && seek(`${asked}`)), [asked]);

  // A dialog gives the focus back to what opened it, unless that has been played or removed.
  const whole = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!opened) return undefined;
    return () => {
      const next = whole.current?.querySelector<HTMLElement>('.spot-whole[tabindex="0"]');
      if (document.activeElement === document.body) next?.focus({ preventScroll: true });
    };
  }, [opened]);

  return (
    <div class="open-table" ref={whole} data-asking={question?.answers === null || undefined}>
      <CardTable
        tabletop={tabletop}
        feed={feed}
        pictureUrl={useContext(PictureUrls)}
        shrinks={!table}
        sought={sought}
        onPress={({ key }) => open(key)}
        onStep={(card, counter, by) =>
          table && watch(count(table, Number(card.key), Number(counter.key), by))
        }
      >
        {isBare && (
          <p class="open-bare">
            <strong>{t('The table is clear')}</strong>
            {plays && t('Add cards, counters or a deck whenever the game calls for them.')}
          </p>
        )}
        {table && <Glimpse feed={feed} />}
        <Problem text={problem} />
      </CardTable>
      {plays && <Tray frame={frame} table={table} onOpen={open} watch={watch} />}
      {opened && (
        <Opened
          key={opened}
          what={opened}
          frame={frame}
          table={plays ? table : undefined}
          onClose={() => open(undefined)}
          watch={watch}
          onAdded={seekNewest}
        />
      )}
    </div>
  );
}
