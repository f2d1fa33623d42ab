import { t } from '@tiny-tables/rules/engine/messages';
import type { AntsMap } from '@tiny-tables/rules/games/ants/map/map';
import type { Ants, Own } from '@tiny-tables/rules/games/ants/state';
import type { JSX } from 'preact';
import { Action } from '../../../ui/Action.js';
import { Fold } from '../../../ui/Fold.js';
import { Switch } from '../../../ui/Switch.js';
import type { PanelProps } from '../../../stage/contract.js';
import { visibleSecrets, gmLayer, previewing } from '../view/preview.js';
import { Loads } from './Loads.js';
import { KnownPaths, WholeMap } from './Paths.js';
import { Recap } from './Recap.js';
import { twistTitle } from '@tiny-tables/rules/games/ants/wording';
import './panel.css';

function SecretRolls({
  own: { encounter, resourceRoll, truth },
}: {
  readonly own: Own;
}): JSX.Element {
  return (
    <dl class="ants-rolls">
      <dt>{t('Last encounter roll')}</dt>
      <dd>
        {encounter
          ? t('{roll} + peril {peril}', { roll: encounter.roll, peril: encounter.peril })
          : t('None yet')}
      </dd>
      <dt>{t('Resource roll here')}</dt>
      <dd>{resourceRoll ?? t('Not made')}</dd>
      {truth && (
        <>
          <dt>{t('The twist')}</dt>
          <dd>{twistTitle(truth.twist)}</dd>
        </>
      )}
    </dl>
  );
}

/** The only way to keep a map that the table made, if it stays secret afterwards. */
function SaveMap({ map }: { readonly map: AntsMap }): JSX.Element {
  const save = async (): Promise<void> => (await import('../editor/files.js')).saveMap(map);
  return <Action run={save}>{t('Save the map')}</Action>;
}

/** Its secrets are folded away, so that a screen reader speaks them only when asked to. */
function Screen({ frame }: Pick<PanelProps<Ants>, 'frame'>): JSX.Element {
  const own = visibleSecrets(frame);
  return (
    <div class="ants-screen">
      <Switch
        label={t('Preview the player’s view')}
        help={
          own ? t('What is drawn in purple, only the GM knows.') : t('This is all the player sees.')
        }
        on={previewing.value}
        onSwitch={(on) => (previewing.value = on)}
      />
      {own?.map && (
        <Fold title={t('Secret rolls and the whole map')}>
          <SecretRolls own={own} />
          <WholeMap open={frame.view.open} map={own.map} />
        </Fold>
      )}
      {own?.map && <SaveMap map={own.map} />}
    </div>
  );
}

export function Panel({ frame }: PanelProps<Ants>): JSX.Element | null {
  const { open } = frame.view;
  if (!open.place) return null;
  return (
    <div class="ants-panel">
      {gmLayer(frame) && <Screen frame={frame} />}
      {open.road === null && !open.quest?.act && (
        <Fold title={t('Known paths')}>
          <KnownPaths open={open} />
        </Fold>
      )}
      <Fold title={t('The party and its loads')}>
        <Loads frame={frame} />
      </Fold>
      <Fold title={t('The story so far')}>
        <Recap frame={frame} />
      </Fold>
    </div>
  );
}
