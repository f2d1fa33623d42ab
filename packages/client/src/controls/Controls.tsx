import './controls.css';
import type { Prompt } from '@tiny-tables/sdk';
import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Frame } from '../games/contract.js';
import { SeatOffers } from '../hosting/SeatOffers.js';
import { Result } from '../table/Result.js';
import type { SessionProps } from '../table/session.js';
import { Problem } from '../ui/Problem.js';
import { useOdds } from './Coach.js';
import type { LiveDrafts } from './drafts.js';
import { PromptForm } from './PromptForm.js';

interface ControlsProps extends SessionProps {
  readonly frame: Frame;
  readonly drafts: LiveDrafts;
  /** The last move that the canvas has acted out. */
  readonly shown: number;
  readonly hidden: boolean;
  /** Shown above the prompts. */
  readonly children: ComponentChildren;
}

/** When a form goes from under the focus, the focus stays here and does not fall to the page. */
function useKeptFocus(): RefObject<HTMLElement | null> {
  const region = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = region.current;
    if (!element) return undefined;
    let focused: EventTarget | null = null;
    element.addEventListener('focusin', ({ target }) => (focused = target));
    const observer = new MutationObserver(() => {
      if (!(focused instanceof Node) || focused.isConnected) return;
      focused = null;
      if (document.activeElement === document.body) element.focus({ preventScroll: true });
    });
    observer.observe(element, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);
  return region;
}

/** An offer such as "Tell how you won" would give the dice away, so it waits for them to land. */
function useUnspoiled(prompts: readonly Prompt[], landed: boolean): readonly Prompt[] {
  const offered = useRef(prompts);
  offered.current = prompts.filter(
    ({ optional, kind }) => landed || !optional || offered.current.some((old) => old.kind === kind),
  );
  return offered.current;
}

/** The newest frame whose dice have landed, for a game's panel, which would give them away too. */
function useLandedFrame(frame: Frame, shown: number): Frame {
  const frames = useRef<Frame[]>([]);
  const known = [...frames.current.filter(({ version }) => version !== frame.version), frame];
  frames.current = known.slice(
    Math.max(
      0,
      known.findLastIndex(({ version }) => version <= shown),
    ),
  );
  return frames.current[0] ?? frame;
}

/** Every move that this seat can make, as native controls. */
export function Controls(props: ControlsProps): JSX.Element {
  const { session, frame, drafts, shown, hidden, children } = props;
  const { table, client } = session;
  const region = useKeptFocus();
  const odds = useOdds(table);
  const landed = shown >= table.version;
  const prompts = useUnspoiled(table.prompts, landed);
  const landedFrame = useLandedFrame(frame, shown);
  const leading = prompts.find(({ optional, delegated }) => !optional && !delegated);
  const refusal = drafts.refusal.value;
  const formless = refusal && !prompts.some(({ kind }) => kind === refusal.prompt.kind);

  useLayoutEffect(() => {
    const typing = document.activeElement instanceof HTMLTextAreaElement;
    if (!typing && (leading || table.outcome)) region.current?.scrollTo(0, 0);
  }, [leading?.id, table.status]);

  return (
    <section class="controls" aria-label="Your moves" tabIndex={0} hidden={hidden} ref={region}>
      {children}
      {table.outcome && landed && <Result session={session} outcome={table.outcome} />}
      {formless && !table.outcome && <Problem text={refusal.text} />}
      {prompts.map((prompt) => (
        <PromptForm
          key={prompt.kind}
          prompt={prompt}
          frame={frame}
          client={client}
          drafts={drafts}
          odds={odds?.filter((each) => each.prompt === prompt.id)}
          leading={prompt === leading}
        />
      ))}
      {!table.seat && !table.outcome && <SeatOffers session={session} />}
      {client?.Panel && <client.Panel frame={landedFrame} drafts={drafts} />}
    </section>
  );
}
