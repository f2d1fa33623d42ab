import { t } from '@tiny-tables/rules/engine/messages';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Icon, type IconName } from '../ui/Icon.js';
import type { Player } from './player.js';

/** After a move has been acted out, the replay waits for its words to be read. */
const PAUSE = { leastMs: 350, mostMs: 6_000, characterMs: 30, fastMs: 60 };

function pauseAfter({ log, n }: Player, fast: boolean): number {
  const characters = (log.value[n]?.told ?? []).map(({ text }) => text ?? '').join('').length;
  if (fast || characters === 0) return PAUSE.fastMs;
  return Math.min(PAUSE.leastMs + characters * PAUSE.characterMs, PAUSE.mostMs);
}

function useAutoplay(player: Player, fast: boolean): void {
  const { n } = player;
  const due = player.playing.value && player.shown.value === n;
  useEffect(() => {
    if (!due) return undefined;
    const timer = setTimeout(() => player.playOn(), pauseAfter(player, fast));
    return () => clearTimeout(timer);
  }, [player, due, n, fast]);
}

/** The arrow keys step and the space bar plays, wherever they mean nothing else. */
function useKeys(player: Player): void {
  useEffect(() => {
    const pressed = (event: KeyboardEvent): void => {
      const { key, target } = event;
      const within = (selector: string): boolean =>
        target instanceof Element && target.closest(selector) !== null;
      if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
      if (within('input, select')) return;
      if (key === 'ArrowLeft') player.seek(player.n - 1);
      else if (key === 'ArrowRight') player.seek(player.n + 1);
      else if (key === ' ' && !within('button, summary, [tabindex="0"]')) player.toggle();
      else return;
      event.preventDefault();
    };
    addEventListener('keydown', pressed);
    return () => removeEventListener('keydown', pressed);
  }, [player]);
}

export function PlaybackControls({ player }: { readonly player: Player }): JSX.Element {
  const [fast, setFast] = useState(false);
  useAutoplay(player, fast);
  useKeys(player);
  const { n } = player;
  const { last } = player.replay;
  const playing = player.playing.value;
  const toggleLabel = playing ? t('playback^Pause') : t('playback^Play');
  const place = t('Move {n} of {last}', { n, last });
  const chapter = player.chapters.findLast((each) => each.n <= n)?.title;

  // Never `disabled`, which would drop the focus on reaching either end.
  const key = (label: string, icon: IconName, spent: boolean, run: () => void): JSX.Element => (
    <button
      type="button"
      class="button quiet"
      aria-label={label}
      title={label}
      aria-disabled={spent}
      onClick={run}
    >
      <Icon name={icon} />
    </button>
  );

  return (
    <section class="playback" aria-label={t('Playback')}>
      <input
        type="range"
        aria-label={t('playback^Move')}
        aria-valuetext={chapter ? t('Move {n} of {last}. {chapter}', { n, last, chapter }) : place}
        min={0}
        max={last}
        value={n}
        onInput={({ currentTarget }) => player.seek(currentTarget.valueAsNumber)}
      />
      <p class="playback-place" aria-hidden="true">
        <b>{n}</b> / {last}
      </p>
      <div class="playback-keys">
        {key(t('Previous chapter'), 'first', n === 0, () => player.skip(-1))}
        {key(t('Previous move'), 'back', n === 0, () => player.seek(n - 1))}
        <button
          type="button"
          class="button primary"
          aria-label={toggleLabel}
          title={toggleLabel}
          onClick={() => player.toggle()}
        >
          <Icon name={playing ? 'pause' : 'play'} />
        </button>
        {key(t('Next move'), 'forward', n === last, () => player.seek(n + 1))}
        {key(t('Next chapter'), 'last', n === last, () => player.skip(1))}
        <button
          type="button"
          class="button quiet playback-fast"
          aria-pressed={fast}
          onClick={() => setFast(!fast)}
        >
          {t('Fast')}
        </button>
      </div>
    </section>
  );
}
