import './controls.css';
import { hasBots } from '@tiny-tables/rules/engine/game';
import { t } from '@tiny-tables/rules/engine/messages';
import { decisionIn, isDue } from '@tiny-tables/rules/engine/prompts';
import type { Prompt } from '@tiny-tables/sdk';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { LiveFeed } from '../connection/held-results.js';
import type { SessionProps } from '../connection/session.js';
import { isHalted } from '../connection/turn.js';
import { Icon } from '../ui/Icon.js';
import { lazyPart } from '../ui/lazy.js';
import { Problem } from '../ui/Problem.js';
import { hasForm, type LiveDrafts } from './drafts.js';
import { useKeptFocus } from './focus.js';
import { useOdds } from './odds.js';
import { PromptForm } from './PromptForm.js';
import { lineFieldOf } from './speech.js';

const SeatOffers = lazyPart(async () => (await import('../hosting/SeatOffers.js')).SeatOffers);

interface ControlsProps extends SessionProps {
  readonly feed: LiveFeed;
  readonly drafts: LiveDrafts;
  readonly hidden: boolean;
  /** Shown before the prompts. */
  readonly children: ComponentChildren;
}

/** The open prompt. One that has been typed in stays when the game moves on, until it is closed. */
function useOpenPrompt(
  drafts: LiveDrafts,
  prompts: readonly Prompt[],
): { open: Prompt | undefined; closeStranded: (() => void) | undefined } {
  const last = useRef<Prompt>(undefined);
  const [closed, setClosed] = useState<Prompt>();
  const before = last.current;
  const isStranded =
    before &&
    before !== closed &&
    drafts.hasWords(before) &&
    !prompts.some(({ kind }) => kind === before.kind);
  last.current = isStranded ? before : drafts.openPrompt(prompts);
  return { open: last.current, closeStranded: isStranded ? () => setClosed(before) : undefined };
}

/** This seat's moves. One prompt's form is open; the others are a button each, here or under More. */
export function Controls({ session, feed, drafts, hidden, children }: ControlsProps): JSX.Element {
  const { table, client } = session;
  const { revealed } = feed;
  const { frame, outcome } = revealed;
  const secretless = client?.hidesSecrets?.value;
  const prompts = secretless ? [] : drafts.offBoard(revealed.prompts);
  const region = useKeptFocus();
  const odds = useOdds(table, revealed);
  const leading = prompts.find(isDue);
  const { open, closeStranded } = useOpenPrompt(drafts, revealed.prompts);
  const refusal = drafts.refusal.value;
  const formless = refusal && refusal.prompt.kind !== open?.kind;
  const openedIsGone = !revealed.suspense && open?.kind !== drafts.opened.value;

  useLayoutEffect(
    () => region.current?.scrollTo(0, 0),
    [open && decisionIn(open.id), outcome !== undefined],
  );
  useEffect(() => void (drafts.refusal.value = undefined), [isHalted(table)]);
  useEffect(() => {
    if (openedIsGone) drafts.opened.value = undefined;
  }, [openedIsGone]);

  const wordsOnly = leading?.fields.length === 1 && lineFieldOf(leading);
  const coached =
    table.info.settings.coach && hasBots(session.about) && !isHalted(table) && !wordsOnly;

  const hint = (prompt: Prompt): void => {
    // The bot reasons from dice that may still be in the air.
    feed.skip();
    void drafts.followHint(prompt);
  };
  const toggle = (prompt: Prompt): void => {
    closeStranded?.();
    drafts.open(prompt === open || prompt === leading ? undefined : prompt);
  };

  const draw = (prompt: Prompt): JSX.Element => (
    <div
      key={prompt.kind}
      class="prompt"
      lang={session.about.language}
      data-prompt={prompt.id}
      data-leading={prompt === leading || undefined}
      data-open={prompt === open || undefined}
    >
      <h2>
        {prompt === open && prompt === leading ? (
          prompt.title
        ) : (
          <button type="button" aria-expanded={prompt === open} onClick={() => toggle(prompt)}>
            <span class="grow">{prompt.title}</span>
            {prompt === open && <Icon name="close" />}
          </button>
        )}
      </h2>
      {prompt === open && (
        <PromptForm
          prompt={prompt}
          frame={frame}
          client={client}
          drafts={drafts}
          odds={odds.filter((each) => each.prompt === prompt.id)}
          onHint={prompt === leading && coached ? () => hint(prompt) : undefined}
          onClose={closeStranded}
        />
      )}
    </div>
  );

  const tucked = drafts.tuckedAway(prompts);
  const shown = prompts.filter(
    (prompt) => (hasForm(prompt) || prompt === open) && !tucked.includes(prompt),
  );
  if (open && closeStranded && !secretless) shown.unshift(open);
  return (
    <section
      class="controls"
      aria-label={t('Your moves')}
      tabIndex={0}
      hidden={hidden}
      ref={region}
    >
      {children}
      {formless && !table.outcome && <Problem text={refusal.text} />}
      {client?.Notice && <client.Notice frame={frame} drafts={drafts} />}
      {shown.map(draw)}
      {!table.seat && !outcome && <SeatOffers session={session} />}
    </section>
  );
}
