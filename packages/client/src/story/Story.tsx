import './story.css';
import './called.css';
import {
  chaptersOf,
  type FoldPassage,
  type LinePassage,
  type Passage,
} from '@tiny-tables/rules/engine/chapters';
import { isRollEvent } from '@tiny-tables/rules/engine/journal';
import { language, t } from '@tiny-tables/rules/engine/messages';
import type { LogEntry, TalkLine } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { Icon } from '../ui/Icon.js';
import { Scrollback } from '../ui/Scrollback.js';
import { Languages } from './languages.js';
import type { Mark } from './marks.js';
import { type RollAgain, RollLine } from './RollLine.js';
import { Words } from './Words.js';

/** Which lines this viewer may change, and what opens one for that. */
export interface LineEditing {
  readonly mayEdit: (line: LinePassage) => boolean;
  readonly edit: (line: LinePassage) => void;
}

interface StoryProps {
  readonly log: readonly LogEntry[];
  /** The table's notes among these are told in their place. */
  readonly talk?: readonly TalkLine[];
  /** Later moves are held back until their dice have landed. */
  readonly upTo: number;
  readonly loadOlder?: () => Promise<void>;
  readonly onFollow?: (following: boolean) => void;
  readonly editing?: LineEditing;
  readonly rollAgain?: RollAgain;
  /** The reader, for whom the lines and nudges that call them are marked. */
  readonly reader?: { readonly id: string; readonly isCalledBy: (line: LinePassage) => boolean };
  readonly marks?: readonly Mark[];
}

function Line({
  line,
  editing,
  called,
}: {
  line: LinePassage;
  editing?: LineEditing;
  called?: boolean;
}): JSX.Element {
  if (line.withdrawn) {
    return (
      <p class="story-note">
        {line.withdrawn === 'host'
          ? t('A line of {name}’s was withdrawn by the host.', { name: line.speaker })
          : t('A line of {name}’s was withdrawn.', { name: line.speaker })}
      </p>
    );
  }
  return (
    <div class="story-words" data-called={called || undefined}>
      <Words line={line} />
      {editing?.mayEdit(line) && (
        <button
          type="button"
          class="button quiet"
          aria-label={t('Change the line: {start}', {
            start: [...line.text].slice(0, 30).join(''),
          })}
          onClick={() => editing.edit(line)}
        >
          <Icon name="more" />
        </button>
      )}
    </div>
  );
}

function Sentence({ passage: { kind, text, only } }: { readonly passage: Passage }): JSX.Element {
  const { game } = useContext(Languages);
  return (
    <span>
      {only && (
        <span class="badge">
          <Icon name="lock" /> {t('Secret')}
        </span>
      )}{' '}
      <span class="story-sentence" lang={kind === 'roll' ? undefined : game}>
        {text}
      </span>
    </span>
  );
}

function Heading({ text }: { readonly text: string }): JSX.Element {
  return <h2 lang={useContext(Languages).game}>{text}</h2>;
}

/** What came of a check, battle or round, which opens to its rolls. */
function Rolls({ fold }: { readonly fold: FoldPassage }): JSX.Element {
  const details = fold.details.filter(({ text }) => text !== fold.text);
  const result = <Sentence passage={fold} />;
  if (details.length === 0) return <p class="story-detail">{result}</p>;
  return (
    <details class="story-fold">
      <summary>
        <Icon name="forward" /> {result}
      </summary>
      {details.map((detail) => (
        <p key={detail.key}>
          <Sentence passage={detail} />
        </p>
      ))}
    </details>
  );
}

function drawPassage(passage: Passage, props: StoryProps): JSX.Element {
  const { log, editing, rollAgain, reader } = props;
  const { key } = passage;
  if (passage.kind === 'line')
    return <Line key={key} line={passage} editing={editing} called={reader?.isCalledBy(passage)} />;
  if (passage.kind === 'fold') return <Rolls key={key} fold={passage} />;
  if (passage.kind === 'roll') {
    const told = log.find(({ n }) => n === passage.n)?.told ?? [];
    const rolled = told.map(({ event }) => event).find(isRollEvent);
    return (
      <RollLine key={key} rolled={rolled} rollAgain={rollAgain}>
        <Sentence passage={passage} />
      </RollLine>
    );
  }
  return (
    <p key={key} class={`story-${passage.kind}`}>
      <Sentence passage={passage} />
    </p>
  );
}

function drawStory(props: StoryProps): JSX.Element[] {
  const { log, talk = [], upTo, loadOlder, reader, marks = [] } = props;
  const rows = chaptersOf(log.filter(({ n }) => n <= upTo)).flatMap((chapter) => {
    const { key, heading, passages } = chapter;
    const drawn = passages.map((each) => ({ n: each.n, row: drawPassage(each, props) }));
    if (!heading) return drawn;
    return [{ n: passages[0]?.n ?? upTo, row: <Heading key={key} text={heading} /> }, ...drawn];
  });
  const from = loadOlder ? (log[0]?.n ?? 0) : -1;
  for (const { channel, at, after, text, calls } of talk) {
    if (channel !== 'note' || after < from || after > upTo) continue;
    const row = (
      <p
        key={`note ${at}`}
        class="story-note"
        data-called={calls?.some((id) => id === reader?.id) || undefined}
      >
        {text}
      </p>
    );
    rows.splice(rows.findLastIndex(({ n }) => n <= after) + 1, 0, { n: after, row });
  }
  for (const { after, row } of marks) {
    const next = rows.findIndex(({ n }) => n > after);
    if (next >= 0) rows.splice(next, 0, { n: after, row });
  }
  return rows.map(({ row }) => row);
}

/** People's words, with the dice folded between them. It fills a flex column. */
export function Story(props: StoryProps): JSX.Element {
  const { log, talk, upTo, loadOlder, onFollow, editing, rollAgain, reader, marks } = props;
  const rows = useMemo(
    () => drawStory(props),
    [log, talk, upTo, editing, rollAgain, reader, marks, language()],
  );
  return (
    <Scrollback label={t('Story')} loadOlder={loadOlder} onFollow={onFollow}>
      <div class="story">
        {rows.length > 0 ? rows : <p class="hint">{t('The story starts here.')}</p>}
      </div>
    </Scrollback>
  );
}
