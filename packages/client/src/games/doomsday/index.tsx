import { t } from '@tiny-tables/rules/engine/messages';
import { GM } from '@tiny-tables/rules/engine/seats';
import { isCard, suitOf } from '@tiny-tables/rules/games/doomsday/cards';
import { describe } from '@tiny-tables/rules/games/doomsday/describe';
import { type Doomsday, hasLastWord } from '@tiny-tables/rules/games/doomsday/state';
import { scheme } from '@tiny-tables/rules/games/doomsday/story/schemes';
import type { GameClient } from '../../stage/contract.js';
import { CardFace } from './CardFace.js';
import { Panel } from './Panel.js';
import { showingInWords, showingOf } from './showing.js';

export const client: GameClient<Doomsday> = {
  describe,
  results: ['turned-up', 'apocalypse'],
  scene: () => import('./scene.js'),
  optionArt: (_frame, _prompt, _field, { value }) =>
    isCard(value) ? <CardFace card={value} width={30} /> : undefined,
  onStage: (_, { name }) => name === 'card',
  pictureOnly: ['reveal', 'discard', 'show'],
  Panel,

  Notice: ({ frame: { view, outcome } }) =>
    outcome &&
    hasLastWord(view.open, view.seat) && (
      <p class="notice">
        {view.seat === GM
          ? t('The last word is yours: tell of the cult’s downfall.')
          : t('The last word is yours: summon the horror and end the world.')}
      </p>
    ),

  submitLabel: ({ names }, { kind }, answer) =>
    kind === 'show' ? showingInWords(showingOf(answer), names) : undefined,

  suggestions({ view: { open, seat } }, { kind }, { card }) {
    const chosen = kind === 'reveal' && typeof card === 'string' && isCard(card);
    return chosen && seat ? [scheme(open, seat, suitOf(card))] : undefined;
  },
};
