import { t } from '@tiny-tables/rules/engine/messages';
import type { Face, OpenTable } from '@tiny-tables/rules/games/open/state';
import { cardOf } from '@tiny-tables/rules/games/open/view';
import { faceText } from '@tiny-tables/rules/games/open/wording';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Feed } from '../../stage/contract.js';
import { Icon } from '../../ui/Icon.js';

/** A card that this seat has peeked at, been shown or been passed, and might otherwise miss. */
export function Glimpse({ feed }: { readonly feed: Feed<OpenTable> }): JSX.Element | null {
  const [face, setFace] = useState<Face>();
  useEffect(
    () =>
      feed.subscribe(({ view }, told) => {
        for (const { event } of told) {
          if (event.type === 'seen') setFace(event.face);
          if (event.type !== 'given' || event.to !== view.seat || event.seat === view.seat)
            continue;
          const note = cardOf(view, event.card.id);
          if (note?.face && note.seenBy === 'me') setFace(note.face);
        }
      }),
    [feed],
  );
  if (!face) return null;
  const card = faceText(face, face.pip ? undefined : face.title.text);
  return (
    <div class="open-glimpse">
      <Icon name="lock" />
      <p class="grow">{t('Shown to you alone: {card}', { card })}</p>
      <button
        type="button"
        class="button quiet"
        aria-label={t('Close')}
        onClick={() => setFace(undefined)}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}
