import { t } from '@tiny-tables/rules/engine/messages';
import type { Face, OpenTable } from '@tiny-tables/rules/games/open/state';
import { faceText } from '@tiny-tables/rules/games/open/wording';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Feed } from '../../stage/contract.js';
import { Icon } from '../../ui/Icon.js';

/** A card that this seat has peeked at or been shown. It stays face down, so only the story has it otherwise. */
export function Glimpse({ feed }: { readonly feed: Feed<OpenTable> }): JSX.Element | null {
  const [face, setFace] = useState<Face>();
  useEffect(
    () =>
      feed.subscribe((_, told) => {
        for (const { event } of told) if (event.type === 'seen') setFace(event.face);
      }),
    [feed],
  );
  if (!face) return null;
  return (
    <div class="open-glimpse">
      <Icon name="lock" />
      <p class="grow">{t('Shown to you alone: {card}', { card: faceText(face) })}</p>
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
