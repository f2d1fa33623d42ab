// Stored games of the first edition. A clan is named once, during the first battle; a battle is told
// in one line; and the game ends only when the duel's winner has told it. Those that are also without
// storytelling have no names, and their duel needs no telling.
import {
  askBot,
  type Game,
  lineField,
  type Prompt,
  prompt,
  t,
  TOLD_ALOUD,
  translate,
} from '../../engine/index.js';
import { type Caltrops, hasLastWord, type Master, type Open } from './state.js';
import { duelTales } from './story.js';

const UNNAMED = { clan: '', sword: '', shuriken: '', lotus: '' };

function awaitsTelling(open: Open): boolean {
  return open.firstEdition === true && open.masters.some((seat) => hasLastWord(open, seat));
}

function lastWord({ open }: Master): Prompt {
  return prompt('last-word', open.battle, {
    title: t('Tell how you won the duel'),
    help: t('The feud is settled, and the last word is yours.'),
    fields: [lineField(t('The duel'), duelTales(open))],
    submit: t('Have the last word'),
    submitBlank: translate(TOLD_ALOUD),
  });
}

export function withLegacyRules(game: Game<Caltrops>): Game<Caltrops> {
  return {
    ...game,

    initial(options, masters, table) {
      const layers = game.initial(options, masters, table);
      if (options.storytelling && options.edition > 1) return layers;
      const names = Object.fromEntries(masters.map((seat) => [seat, UNNAMED]));
      const story = {
        ...layers.open.story,
        ...(!options.storytelling && { names, duelTold: true }),
      };
      return { ...layers, open: { ...layers.open, story, firstEdition: true } };
    },

    prompts(seen, names) {
      const { open, seat } = seen;
      const prompts = game.prompts(seen, names);
      if (!open.firstEdition) return prompts;
      const kept = prompts.filter(
        ({ kind }) => kind !== 'rename' && (kind !== 'name' || open.battle === 1),
      );
      return hasLastWord(open, seat) ? [lastWord(seen), ...kept] : kept;
    },

    decide(turn, move) {
      const { seat, kind } = move;
      if (!turn.open.firstEdition || (kind !== 'narrate' && kind !== 'last-word')) {
        return game.decide(turn, move);
      }
      turn.story(seat, move.text('line'));
      turn.emit(kind === 'narrate' ? { type: 'narrated', seat } : { type: 'duel-told' });
    },

    concede(turn, seat) {
      // A duel that has been won stays won: only its telling is given up.
      if (turn.open.result) turn.emit({ type: 'duel-told' });
      else game.concede?.(turn, seat);
    },

    outcome: (open, names) => (awaitsTelling(open) ? undefined : game.outcome(open, names)),

    bot(seen, prompts, random, level) {
      const choice = askBot(game, seen, prompts, random, level);
      if (choice.prompt.kind !== 'last-word') return choice;
      const [line = ''] = duelTales(seen.open);
      return { ...choice, answer: { line }, reason: t('The winner has the last word.') };
    },
  };
}
