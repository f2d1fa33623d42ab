import { sentences, withFullStop } from '@tiny-tables/rules/engine/words';
import { t, translate } from '@tiny-tables/rules/engine/messages';
import { GAINS } from '@tiny-tables/rules/games/ants/balance';
import { MEMBERS, PARTY } from '@tiny-tables/rules/games/ants/party';
import type { Ants } from '@tiny-tables/rules/games/ants/state';
import {
  ABILITY_NAMES,
  gainText,
  nameOf,
  statsOf,
  the,
  thingsIn,
} from '@tiny-tables/rules/games/ants/wording';
import type { JSX } from 'preact';
import { Picture } from '../../../stage/Picture.js';
import type { Frame } from '../../../stage/contract.js';
import { CREATURES } from '../figures/art.js';

export function Loads({ frame }: { readonly frame: Frame<Ants> }): JSX.Element {
  const { open } = frame.view;
  return (
    <>
      <ul class="ants-list plain">
        {MEMBERS.map((id) => {
          const { hp, load } = open.party[id];
          const { carry, ability } = PARTY[id];
          return (
            <li key={id}>
              <Picture figure={CREATURES[id]} size={40} />
              <p>
                <strong>
                  {open.names?.[id]
                    ? t('{name}, {role}', { name: open.names[id], role: the(id, {}) })
                    : nameOf(id, open)}
                </strong>{' '}
                <span class="badge">
                  {hp === 0 ? t('member^Down') : translate(ABILITY_NAMES[ability])}
                </span>{' '}
                <span class="hint">
                  {t('{stats}. Carries {things}: {load} of {carry}.', {
                    stats: statsOf(open, id),
                    things: thingsIn(load),
                    load: load.length,
                    carry,
                  })}
                </span>
              </p>
            </li>
          );
        })}
      </ul>
      {open.quest?.gains.map((id) => (
        <p key={id} class="hint">
          {sentences([withFullStop(translate(GAINS[id].name)), gainText(id, open)])}
        </p>
      ))}
      {open.ground.length > 0 && (
        <p class="hint">{t('On the ground: {things}.', { things: thingsIn(open.ground) })}</p>
      )}
    </>
  );
}
