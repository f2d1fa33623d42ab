import { t } from '@tiny-tables/rules/engine/messages';
import type { JSX } from 'preact';
import { Icon, type IconName } from '../ui/Icon.js';

interface Tab<Pane> {
  readonly name: Pane;
  readonly icon: IconName;
  readonly label: string;
  readonly mark?: string | false;
}

interface PaneTabsProps<Pane> {
  /** `false` stands for one that is left out. */
  readonly tabs: readonly (Tab<Pane> | false)[];
  readonly current: Pane;
  readonly onChoose: (pane: Pane) => void;
}

export function PaneTabs<Pane extends string>(props: PaneTabsProps<Pane>): JSX.Element {
  const { tabs, current, onChoose } = props;
  return (
    <nav class="panes" aria-label={t('Panels')}>
      {tabs
        .filter((tab) => tab !== false)
        .map(({ name, icon, label, mark }) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === current}
            onClick={() => onChoose(name)}
          >
            <Icon name={icon} /> {label} {mark && <span class="badge strong">{mark}</span>}
          </button>
        ))}
    </nav>
  );
}
