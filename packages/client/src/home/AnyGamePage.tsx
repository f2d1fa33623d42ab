import { t } from '@tiny-tables/rules/engine/messages';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { aboutGame } from '../browser/catalogue.js';
import { useGameTheme, useTitle } from '../browser/document.js';
import { OPEN_TABLE } from '../browser/open-table.js';
import { usePrefetch } from '../browser/prefetch.js';
import { forgetPastedRules, KitPicker, useKitChoice } from '../site/KitPicker.js';
import { OpenTableForm } from '../site/OpenTableForm.js';
import { Site } from '../site/Site.js';
import { Failed, Loading } from '../site/StatusScreen.js';
import { useLoad } from '../ui/loading.js';
import { Switch } from '../ui/Switch.js';

/** Opens an open table, with the listed kit that the address names, if any. */
export function AnyGamePage({ kit: first }: { readonly kit: string | undefined }): JSX.Element {
  const { value: about, error } = useLoad(() => aboutGame(OPEN_TABLE), []);
  const choice = useKitChoice(first);
  const [wantsGm, setWantsGm] = useState<boolean>();
  const gm = choice.kit?.gm ?? 'optional';
  const isGm = gm !== 'no' && (wantsGm ?? gm === 'yes');
  useTitle(t('Play any game'));
  useGameTheme(OPEN_TABLE);
  usePrefetch(OPEN_TABLE);
  if (error) return <Failed error={error} />;
  if (!about) return <Loading />;

  return (
    <Site>
      <main class="page stack game-intro any-game">
        <div class="cover" />
        <div class="stack loose">
          <h1>{t('Play any game')}</h1>
          <OpenTableForm
            game={OPEN_TABLE}
            seat={isGm ? 'gm' : 'player'}
            options={choice.value ? { kit: choice.value } : {}}
            before={<KitPicker choice={choice} />}
            onOpened={forgetPastedRules}
          >
            {gm !== 'no' && (
              <Switch label={t('I will be the GM')} on={isGm} onSwitch={setWantsGm} />
            )}
          </OpenTableForm>
        </div>
      </main>
    </Site>
  );
}
