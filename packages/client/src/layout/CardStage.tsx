import './card-stage.css';
import { language } from '@tiny-tables/rules/engine/messages';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { CardTable } from '../stage/cards/CardTable.js';
import type { Feed, Frame, PlainTable } from '../stage/contract.js';
import { Dialog } from '../ui/Dialog.js';
import { cardsIn, tabletopOf } from './card-tabletop.js';
import { LatestThrow } from './LatestThrow.js';
import { standingOf } from './standing.js';
import { Summary } from './Summary.js';

interface CardStageProps {
  readonly table: PlainTable;
  readonly frame: Frame;
  readonly feed: Feed;
  /** Nobody can move here: a stream, a replay. */
  readonly watched: boolean;
}

/** The stage of a game that has no scene but gives cards. A tap opens a card, or all of a seat's. */
export function CardStage({ table, frame, feed, watched }: CardStageProps): JSX.Element {
  const [opened, open] = useState<string>();
  const cards = useMemo(() => cardsIn(table.sections), [table.sections]);
  const tabletop = useMemo(() => tabletopOf(table.seats, cards, frame), [cards, frame, language()]);
  const section = cards.get(opened ?? '');
  const seat = table.seats.find((each) => each === opened);
  const standing = seat && standingOf(seat, frame);
  const close = (): void => open(undefined);
  return (
    <div class="card-stage">
      <CardTable
        tabletop={tabletop}
        feed={feed}
        shrinks={watched}
        onPress={({ key }) => open(key)}
      />
      <LatestThrow log={table.log} upTo={frame.version} />
      {section && (
        <Dialog title={section.title} onClose={close}>
          {section.lines.map((line) => (
            <p dir="auto">{line}</p>
          ))}
        </Dialog>
      )}
      {seat && (
        <Dialog title={frame.names(seat)} onClose={close}>
          {standing && <p class="hint">{standing}</p>}
          <Summary sections={[...cards.values()].filter(({ card }) => card.owner === seat)} />
        </Dialog>
      )}
    </div>
  );
}
