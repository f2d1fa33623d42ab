import { msg, t, translate } from '@tiny-tables/rules/engine/messages';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { aboutGame, hasAutomaticGm, translatedAbout } from '../browser/catalogue.js';
import { useTitle } from '../browser/document.js';
import { Failed, Loading } from '../site/StatusScreen.js';
import { useLoad } from '../ui/loading.js';
import { Tile } from '../ui/Tile.js';
import { GameIntro } from '../site/GameIntro.js';
import { OpenTableForm } from '../site/OpenTableForm.js';

const SEATS = [
  {
    seat: 'player',
    label: msg('A player'),
    detail: msg('A friend or the automatic GM runs the game.'),
  },
  { seat: 'gm', label: msg('The GM'), detail: msg('You set the pace and tell the story.') },
] as const;

export function NewTablePage({ game }: { readonly game: string }): JSX.Element {
  const { value, error } = useLoad(() => aboutGame(game), [game]);
  const about = value && translatedAbout(value);
  const [seat, setSeat] = useState<'player' | 'gm'>('player');
  useTitle(t('New table'), about?.title);
  if (error) return <Failed error={error} />;
  if (!about) return <Loading />;

  return (
    <GameIntro about={about} lead={t('A new table for')}>
      <div class="stack">
        <OpenTableForm game={game} seat={seat}>
          {about.gm && (
            <fieldset class="field">
              <legend class="label">{t('You will be')}</legend>
              <div class="tiles">
                {SEATS.map((each) => (
                  <Tile
                    type="radio"
                    name="seat"
                    value={each.seat}
                    label={translate(each.label)}
                    detail={hasAutomaticGm(about) ? translate(each.detail) : undefined}
                    checked={seat === each.seat}
                    onChange={() => setSeat(each.seat)}
                  />
                ))}
              </div>
            </fieldset>
          )}
        </OpenTableForm>
        <p class="hint">{t('Only those you invite can find it. Nobody needs an account.')}</p>
      </div>
    </GameIntro>
  );
}
