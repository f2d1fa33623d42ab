import { t } from '@tiny-tables/rules/engine/messages';
import { describe } from '@tiny-tables/rules/games/caltrops/describe';
import { type Caltrops, hasLastWord, TEAMS } from '@tiny-tables/rules/games/caltrops/state';
import { Picture } from '../../stage/Picture.js';
import type { GameClient } from '../../stage/contract.js';
import { caltrop, grave, ninja } from './figures.js';
import { liveryOf, PALETTE } from './palette.js';

const ART = 48;

export const client: GameClient<Caltrops> = {
  describe,
  results: ['revealed', 'thrown', 'rerolled'],
  scene: () => import('./scene.js'),
  onStage: ({ kind }) => kind === 'pick' || kind === 'reroll',
  pictureOnly: ['reroll'],

  Notice: ({ frame: { view, outcome } }) =>
    outcome &&
    hasLastWord(view.open, view.seat) && (
      <p class="notice">{t('The last word is yours: tell how you won the duel.')}</p>
    ),

  submitLabel(_, { kind }, { die }) {
    if (kind !== 'reroll') return undefined;
    return die === 'stop' ? t('Stop rerolling') : t('Reroll it');
  },

  optionArt({ view: { open, seat } }, prompt, _, option) {
    const livery = liveryOf(open.masters, seat);
    const team = TEAMS.find((each) => each === option.value);
    if (team) {
      return <Picture figure={option.disabled ? grave(livery) : ninja(team, livery)} size={ART} />;
    }
    const face = seat && open.throws[seat]?.[Number(option.value)];
    if (prompt.kind !== 'reroll' || !face) return undefined;
    return (
      <svg aria-hidden="true" viewBox="0 0 100 100" width={ART} height={ART}>
        <Picture figure={caltrop(livery)} size={100} />
        <text
          x="47"
          y="75"
          text-anchor="middle"
          font-size="42"
          font-weight="700"
          fill={PALETTE.ink}
        >
          {face}
        </text>
      </svg>
    );
  },
};
