import { BOT_LEVELS, type BotLevel } from '@tiny-tables/rules/engine/game';
import { t } from '@tiny-tables/rules/engine/messages';
import type { Options } from '@tiny-tables/rules/engine/options';
import { type About, listAdventures } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { freshest, playedIn } from '../browser/played-adventures.js';
import { ROOT } from '../browser/router.js';
import { openSolo } from '../connection/opening.js';
import { Action } from '../ui/Action.js';
import { explain } from '../ui/attempts.js';
import { Choose } from '../ui/Choose.js';
import { Dialog } from '../ui/Dialog.js';
import { useLoad } from '../ui/loading.js';
import { Problem } from '../ui/Problem.js';
import { offeredOptions, OptionList } from './OptionList.js';

interface SoloDialogProps {
  readonly about: About;
  readonly title: string;
  readonly onClose: () => void;
}

function levels(): { value: BotLevel; label: string }[] {
  return BOT_LEVELS.map((value) => ({
    value,
    label: t('{level, select, easy {Easy} other {Best}}', { level: value }),
  }));
}

function companies({ players: { min, max } }: About): { value: number; label: string }[] {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index).map((value) => ({
    value,
    label:
      value === 1
        ? t('Only you')
        : t('You and {bots, plural, one {# bot} other {# bots}}', { bots: value - 1 }),
  }));
}

/** What the one click would choose, to be changed before playing. */
export function SoloDialog({ about, title, onClose }: SoloDialogProps): JSX.Element {
  const { id: game, gm } = about;
  const { value: bundled = [], error } = useLoad(() => listAdventures(ROOT, game), [game]);
  const [picked, pick] = useState<string | null>();
  const [options, setOptions] = useState<Options>({});
  const [players, setPlayers] = useState(about.players.best);
  const [level, setLevel] = useState<BotLevel>('best');
  const ids = gm ? bundled.map(({ id }) => id) : [];
  const adventure = picked === undefined ? freshest(game, ids) : picked;
  const played = playedIn(game);
  const adventures = bundled.map(({ id, title: name }) => ({
    value: id,
    label: played.includes(id) ? t('{title} (played)', { title: name }) : name,
  }));
  const play = (): Promise<void> => openSolo(about, { adventure, options, players, level });
  const offered = offeredOptions(about);
  const draw = ({ key, ...option }: (typeof offered)[number]): JSX.Element => (
    <Choose
      key={key}
      {...option}
      value={options[key] ?? option.initial}
      onChoose={(value) => setOptions({ ...options, [key]: value })}
    />
  );

  return (
    <Dialog title={t('{action}: {game}', { action: title, game: about.title })} onClose={onClose}>
      <Problem text={error ? explain(error) : undefined} />
      {bundled.length > 0 && (
        <Choose<string | null>
          label={t('Adventure')}
          help={bundled.find(({ id }) => id === adventure)?.blurb}
          choices={[...adventures, { value: null, label: t('None: make it up') }]}
          value={adventure ?? null}
          onChoose={pick}
        />
      )}
      {companies(about).length > 1 && (
        <Choose
          label={t('Players')}
          help={about.advice}
          choices={companies(about)}
          value={players}
          onChoose={setPlayers}
        />
      )}
      {!gm && <Choose label={t('The bot')} choices={levels()} value={level} onChoose={setLevel} />}
      <OptionList options={offered} draw={draw} />
      <div class="stack dialog-foot">
        <Action look="primary" run={play}>
          {t('Play')}
        </Action>
      </div>
    </Dialog>
  );
}
