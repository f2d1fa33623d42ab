import type { About, TableKit } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { headcount } from '../browser/catalogue.js';
import { OPEN_TABLE } from '../browser/open-table.js';
import { Icon } from '../ui/Icon.js';

/** For how many a game is, and for how long. */
export function Facts({ about, kit }: { about: About; kit?: TableKit | null }): JSX.Element {
  return (
    <ul class="plain facts">
      <li>
        <Icon name="people" /> {headcount(kit ?? about)}
      </li>
      <li hidden={about.id === OPEN_TABLE}>
        <Icon name="clock" /> {about.duration}
      </li>
    </ul>
  );
}
