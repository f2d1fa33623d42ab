import type { About } from '@tiny-tables/sdk';
import type { ComponentChildren, JSX } from 'preact';
import { useGameTheme } from '../app/document.js';
import { Site } from '../app/Site.js';
import { Facts } from './Facts.js';

interface DoorwayProps {
  readonly about: About;
  readonly lead: string;
  readonly children: ComponentChildren;
}

/** A game's cover and summary around the form that leads to its table. */
export function Doorway({ about, lead, children }: DoorwayProps): JSX.Element {
  useGameTheme(about.id);
  return (
    <Site>
      <main class="page doorway">
        <div class="cover" />
        <div class="stack loose">
          <div class="stack">
            <div>
              <p class="lead">{lead}</p>
              <h1>{about.title}</h1>
            </div>
            <p class="muted">{about.summary}</p>
            <Facts about={about} />
          </div>
          {children}
        </div>
      </main>
    </Site>
  );
}
