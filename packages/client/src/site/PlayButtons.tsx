import { hasBots } from '@tiny-tables/rules/engine/game';
import { t } from '@tiny-tables/rules/engine/messages';
import type { About } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { OPEN_TABLE } from '../browser/open-table.js';
import { usePrefetch } from '../browser/prefetch.js';
import { href } from '../browser/router.js';
import { Action } from '../ui/Action.js';
import { Icon } from '../ui/Icon.js';
import { lazyPart } from '../ui/lazy.js';

const SoloDialog = lazyPart(async () => (await import('./SoloDialog.js')).SoloDialog);

/** The two ways into a game: with friends, or at once against bots. */
export function PlayButtons({ about }: { readonly about: About }): JSX.Element {
  usePrefetch(about.id);
  const [isChoosing, setChoosing] = useState(false);
  const alone = about.gm ? t('Play solo') : t('Play the bot');
  const playAlone = async (): Promise<void> =>
    (await import('../connection/opening.js')).openSolo(about);
  if (about.id === OPEN_TABLE) {
    return (
      <a class="button primary" href={href(`new/${about.id}`)}>
        {t('Play any game')}
      </a>
    );
  }
  return (
    <div class="row play-buttons">
      <a
        class="button primary"
        href={href(`new/${about.id}`)}
        aria-label={t('{action}: {game}', { action: t('New table'), game: about.title })}
      >
        {t('New table')}
      </a>
      <div class="play-alone" hidden={!hasBots(about)}>
        <Action run={playAlone} label={t('{action}: {game}', { action: alone, game: about.title })}>
          {alone}
        </Action>
        <button
          type="button"
          class="button"
          aria-label={t('Choose the adventure and difficulty: {game}', { game: about.title })}
          aria-haspopup="dialog"
          onClick={() => setChoosing(true)}
        >
          <Icon name="chevron" />
        </button>
      </div>
      {isChoosing && <SoloDialog about={about} title={alone} onClose={() => setChoosing(false)} />}
    </div>
  );
}
