import type { Odds, Table } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { coachOn } from '../app/preferences.js';
import type { Drafts } from '../games/contract.js';
import type { SessionProps } from '../table/session.js';
import { Action } from '../ui/Action.js';
import { Icon } from '../ui/Icon.js';
import { useLoad } from '../ui/loading.js';

/** Odds for this seat's present prompts, if the player wants them and the host allows them. */
export function useOdds(table: Table): readonly Odds[] {
  const wanted = coachOn.value && table.info.settings.coach && table.prompts.length > 0;
  // Another seat's move can change the odds and leave the prompts as they were.
  const { value } = useLoad(async () => (wanted ? table.coach() : []), [wanted, table.version]);
  return (wanted && value) || [];
}

export function Coach({ session, drafts }: SessionProps & { drafts: Drafts }): JSX.Element {
  const { table } = session;
  const [hint, setHint] = useState<{ prompt: string; reason: string }>();

  const askForHint = async (): Promise<void> => {
    const choice = await table.suggest();
    if (!choice) return;
    const { prompt, answer, reason } = choice;
    for (const { name, type } of prompt.fields) {
      const value = answer[name];
      if (type !== 'text' && value !== undefined) drafts.set(prompt, name, value);
    }
    setHint({ prompt: prompt.id, reason: reason ?? 'The bot’s choice is marked in the form.' });
  };

  return (
    <div class="coach">
      <div role="status">
        {table.prompts.some(({ id }) => id === hint?.prompt) && (
          <p class="notice">{hint?.reason}</p>
        )}
      </div>
      <div class="row">
        <button
          type="button"
          class="button quiet small"
          aria-pressed={coachOn.value}
          onClick={() => (coachOn.value = !coachOn.value)}
        >
          <Icon name={coachOn.value ? 'check' : 'die'} /> Show odds
        </button>
        <Action look="quiet small" run={askForHint}>
          <Icon name="bulb" /> Hint
        </Action>
      </div>
    </div>
  );
}
