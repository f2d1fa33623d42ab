import type { ComponentChildren, JSX } from 'preact';
import type { ShownAbout } from '../browser/catalogue.js';
import { useGameTheme } from '../browser/document.js';
import { usePrefetch } from '../browser/prefetch.js';
import { Site } from './Site.js';
import { Facts } from './Facts.js';

interface GameIntroProps {
  readonly about: ShownAbout;
  readonly lead: string;
  readonly children: ComponentChildren;
}

/** A game's cover and summary around the form that leads to its table. */
export function GameIntro({ about, lead, children }: GameIntroProps): JSX.Element {
  useGameTheme(about.id);
  usePrefetch(about.id);
  return (
    <Site>
      <main class="page stack game-intro">
        <div class="cover" />
        <div class="stack loose">
          <div class="stack">
            <div>
              <p class="lead">{lead}</p>
              <h1 dir="auto">{about.title}</h1>
            </div>
            <p class="muted" lang={about.language}>
              {about.summary}
            </p>
            <Facts about={about} />
          </div>
          {children}
        </div>
      </main>
    </Site>
  );
}
