import type { Odds, Table } from '@tiny-tables/sdk';
import { helpShown } from '../browser/preferences.js';
import type { Revealed } from '../connection/held-results.js';
import { useLoad } from '../ui/loading.js';

/** Odds for this seat's present prompts, if the player wants help and the host allows them. */
export function useOdds(table: Table, { frame, prompts }: Revealed): readonly Odds[] {
  const wanted = helpShown.value && table.info.settings.coach && prompts.length > 0;
  const asked = prompts.map(({ id }) => id).join();
  // Another seat's move can change the odds and leave the prompts as they were.
  const { value } = useLoad(
    async () => (wanted ? { asked, odds: await table.coach(), version: table.version } : undefined),
    [wanted, frame.version, table.language],
  );
  // Odds from after a throw would give it away.
  const fitting = value?.asked === asked && value.version <= frame.version;
  return wanted && fitting ? value.odds : [];
}
