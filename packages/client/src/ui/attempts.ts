import { t } from '@tiny-tables/rules/engine/messages';
import { Refusal } from '@tiny-tables/rules/engine/refusal';
import { useRef, useState } from 'preact/hooks';

/** A refusal is a sentence for a person already; anything else is our fault. */
export function explain(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  console.warn(error);
  return t('Something went wrong on this page. Check your connection, then reload it.');
}

interface Attempts {
  readonly busy: boolean;
  /** Why the last attempt failed. */
  readonly problem: string | undefined;
  /** Does nothing while an attempt is under way, so a double tap counts once. */
  readonly attempt: (work: () => unknown) => void;
  readonly dismiss: () => void;
}

export function useAttempts(): Attempts {
  const [state, setState] = useState<{ busy: boolean; problem?: string }>({ busy: false });
  const underWay = useRef(false);
  const run = async (work: () => unknown): Promise<void> => {
    if (underWay.current) return;
    underWay.current = true;
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, problem: explain(error) });
    }
    underWay.current = false;
  };
  return {
    busy: state.busy,
    problem: state.problem,
    attempt: (work) => void run(work),
    dismiss: () => setState(({ busy }) => ({ busy })),
  };
}
