// Stored games of the first edition. A challenge has no title, its card waits for the GM to turn it
// up, and the game ends only when each winner has had the last word. In those without storytelling, a
// GM who may peek tells what comes of a challenge while turning its card up.
import {
  askBot,
  type Answer,
  awaitedPrompt,
  type Game,
  GM,
  lineField,
  type Move,
  must,
  type Prompt,
  prompt,
  t,
  TOLD_ALOUD,
  translate,
  type Turn,
} from '../../engine/index.js';
import { adventure, type DoomsdayAdventure } from './adventure/format.js';
import { resultOf } from './challenge.js';
import { drawAndForfeit, finishChallenge, reveal, turnUp } from './decide.js';
import { allRevealed, type Doomsday, hasLastWord, type Open, type Seated } from './state.js';
import { aftermaths, lastWords } from './story/pitch.js';

function foreseen({ open, own }: Seated): string[] {
  const against = must(own.faceDown, 'a face-down card');
  const cards = open.players.map((seat) => must(open.revealed[seat], 'a revealed card'));
  return aftermaths(
    own,
    cards.map((card) => resultOf(card, against)),
  );
}

function turnUpPrompt(seen: Seated): Prompt {
  const { challenge, legacy } = seen.open;
  return prompt('turn-up', challenge, {
    title: t('Turn the challenge card up'),
    help: t(
      'Everyone has revealed. Let them finish their tales: the card settles them all, and joins your poker hand.',
    ),
    fields: legacy === 'no-storytelling' ? [lineField(t('What comes of it'), foreseen(seen))] : [],
    submit: t('Turn it up'),
  });
}

function lastWordPrompt({ open, seat }: Seated): Prompt {
  return prompt('last-word', open.challenge, {
    title:
      seat === GM ? t('Tell of the cult’s downfall') : t('Summon the horror and end the world'),
    help: t('You have the best hand, so the last word is yours.'),
    fields: [lineField(t('The last word'), lastWords(open, seat))],
    submit: t('Have the last word'),
    submitBlank: translate(TOLD_ALOUD),
  });
}

function untitled(each: Prompt): Prompt {
  return { ...each, fields: each.fields.filter(({ name }) => name !== 'title') };
}

function turnUpByHand(turn: Turn<Doomsday>, move: Move): void {
  const attempts = turnUp(turn);
  if (move.has('line')) turn.story(GM, move.text('line'));
  drawAndForfeit(turn, attempts);
  finishChallenge(turn);
}

function awaitsLastWord(open: Open): boolean {
  return (
    open.legacy !== undefined && !!open.verdict?.winners.some((seat) => hasLastWord(open, seat))
  );
}

export function withLegacyRules(game: Game<Doomsday>): Game<Doomsday> {
  return {
    ...game,

    adventure: {
      ...adventure,
      // The spread would keep it in one language.
      get starter() {
        return adventure.starter;
      },
      script(each: DoomsdayAdventure, seen, asked) {
        if (asked.kind !== 'last-word') return adventure.script(each, seen, asked);
        const notes = seen.seat === GM ? [each.endings?.notes] : [];
        return { answer: { line: adventure.epilogue?.(each, seen) }, notes };
      },
    },

    initial(options, players, table) {
      const layers = game.initial(options, players, table);
      if (options.storytelling && options.edition > 1) return layers;
      const legacy = options.storytelling || !options.peek ? 'first-edition' : 'no-storytelling';
      return { ...layers, open: { ...layers.open, legacy } };
    },

    prompts(seen, names) {
      const { open, seat } = seen;
      if (!open.legacy) return game.prompts(seen, names);
      if (hasLastWord(open, seat)) return [lastWordPrompt(seen)];
      if (seat === GM && allRevealed(open)) return [turnUpPrompt(seen)];
      return game.prompts(seen, names).map(untitled);
    },

    decide(turn, move) {
      if (!turn.open.legacy) return game.decide(turn, move);
      switch (move.kind) {
        case 'obstacle':
          turn.tell(GM, { type: 'pitched', obstacle: move.stock ?? null });
          turn.story(GM, move.text('line'));
          return turn.emit({ type: 'challenge-opened' });
        case 'reveal':
          return reveal(turn, move);
        case 'turn-up':
          return turnUpByHand(turn, move);
        case 'last-word':
          turn.story(move.seat, move.text('line'));
          return turn.emit({ type: 'last-word', seat: move.seat });
        default:
          return game.decide(turn, move);
      }
    },

    evolveOpen(open, event) {
      const changes = game.evolveOpen(open, event);
      return open.legacy === 'no-storytelling' ? { ...changes, outcomeDue: false } : changes;
    },

    outcome: (open, names) => (awaitsLastWord(open) ? undefined : game.outcome(open, names)),

    bot(seen, prompts, random, level) {
      const due = awaitedPrompt(prompts);
      if (due.kind === 'last-word') {
        const [line = ''] = lastWords(seen.open, seen.seat);
        return { prompt: due, answer: { line }, reason: t('The best hand has the last word.') };
      }
      if (due.kind !== 'turn-up') return askBot(game, seen, prompts, random, level);
      const answer: Answer = due.fields.length > 0 ? { line: foreseen(seen)[0] ?? '' } : {};
      return { prompt: due, answer, reason: t('Every cultist has revealed a card.') };
    },

    // Both releases, with storytelling too, found this number by searching the line for a pitch.
    withoutWording: (event) => (event.type === 'pitched' ? { type: event.type } : event),
  };
}
