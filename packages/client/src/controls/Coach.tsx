import type { Odds, Table } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { coachOn } from '../app/preferences.js';
import { Icon } from '../ui/Icon.js';
import { useLoad } from '../ui/loading.js';
import type { LiveDrafts } from './drafts.js';

/** Odds for this seat's present prompts, if the player wants them and the host allows them. */
export function useOdds(table: Table): readonly Odds[] | undefined {
  const wanted = coachOn.value && table.info.settings.coach && table.prompts.length > 0;
  const asked = table.prompts.map(({ id }) => id).join();
  // Another seat's move can change the odds and leave the prompts as they were.
  const { value } = useLoad(
    async () => (wanted ? { asked, odds: await table.coach() } : undefined),
    [wanted, table.version],
  );
  return wanted && value?.asked === asked ? value.odds : undefined;
}

export function Coach({ drafts }: { readonly drafts: LiveDrafts }): JSX.Element {
  return (
    <div class="coach">
      <button
        type="button"
        aria-pressed={coachOn.value}
        onClick={() => (coachOn.value = !coachOn.value)}
      >
        <Icon name={coachOn.value ? 'check' : 'percent'} /> Odds
      </button>
      <button type="button" onClick={() => void drafts.followHint()}>
        <Icon name="bulb" /> Hint
      </button>
    </div>
  );
}
