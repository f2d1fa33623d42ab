// The rules of stored games. The first edition waits for a muster, and has no beats, last words or
// added scenes. Without storytelling, besides, the GM gives no titles, picks no party and makes no
// rulings, and anyone may make an aside.
import {
  capital,
  checkAnswer,
  type Game,
  GM,
  isAwaited,
  lineField,
  Move,
  type Prompt,
  prompt,
  t,
  type Turn,
  without,
} from '../../engine/index.js';
import type { Flourish, OpenEvent } from './events.js';
import { musterPrompt } from './muster.js';
import { scenePrompt } from './prompts.js';
import { DEAD } from './rulings.js';
import type { Goblins, Seat } from './state.js';
import { suggestions } from './story.js';

const SCENE_FIELDS = ['line', 'trait', 'difficulty'];

function plainScene(scene: Prompt): Prompt {
  const fields = scene.fields.filter(({ name }) => SCENE_FIELDS.includes(name));
  // The help for the last scene is about the fields that it lacks.
  return { ...scene, fields, help: fields.length > 1 ? scene.help : undefined };
}

function asides({ open, own, seat }: Seat, others: readonly Prompt[]): Prompt[] {
  if (open.scene === 0 || (seat === GM && isAwaited(others))) return [];
  const fields = [lineField(t('What happens'), seat === GM ? suggestions(open) : [])];
  const form = {
    title: t('Add to the story'),
    fields,
    submit: t('Tell it'),
    sort: 'speech',
  } as const;
  return [prompt('aside', own.asides ?? 0, form)];
}

/** Both releases, with storytelling too, wrote a stock name into events as its key with a capital. */
function speltOut(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || !('stock' in value)) return value;
  const { stock, ...rest } = value;
  return typeof stock === 'string' ? { name: capital(stock), ...rest } : value;
}

const FLOURISHES: Record<Flourish['type'], true> = {
  lengthened: true,
  'scene-named': true,
  feat: true,
  'alarm-answered': true,
  tricked: true,
  'hero-struck': true,
  gasped: true,
  'last-words': true,
  beat: true,
};

/** An event as the first edition has it, with no namesakes and no word of which scene is the fight. */
function asFirst(event: OpenEvent): OpenEvent {
  switch (event.type) {
    case 'scene-began':
      return without(event, ['fight']);
    case 'rolled':
      return { ...event, rollers: event.rollers.map((roller) => without(roller, ['of'])) };
    case 'rerolled':
      return { ...event, roller: without(event.roller, ['of']) };
    case 'died':
    case 'ruled-death':
      return without(event, ['of']);
    case 'ruled-revival':
      return without(event, ['of']);
    default:
      return event;
  }
}

function firstEditionTurn(turn: Turn<Goblins>): Turn<Goblins> {
  const emit = (event: OpenEvent): void => {
    if (!(event.type in FLOURISHES)) turn.emit(asFirst(event));
  };
  return {
    get open() {
      return turn.open;
    },
    vault: turn.vault,
    openly: turn.openly,
    own: turn.own.bind(turn),
    roll: turn.roll.bind(turn),
    rollDice: turn.rollDice.bind(turn),
    showRoll: turn.showRoll.bind(turn),
    tell: turn.tell.bind(turn),
    hide: turn.hide.bind(turn),
    story: turn.story.bind(turn),
    emit,
  };
}

function firstEditionPrompt(seen: Seat, each: Prompt): Prompt {
  switch (each.kind) {
    case 'muster':
      return musterPrompt(seen, 'awaited');
    case 'scene':
      return { ...each, fields: each.fields.filter(({ name }) => name !== 'next') };
    case 'ruling-goblin': {
      const fields = each.fields.map((field) =>
        'options' in field
          ? {
              ...field,
              options: field.options.map((option) => ({
                ...option,
                value: option.value.replace(DEAD, ''),
              })),
            }
          : field,
      );
      return { ...each, id: `${each.id}.${seen.open.graves.length}`, fields };
    }
    default:
      return each;
  }
}

function withFirstEdition(game: Game<Goblins>): Game<Goblins> {
  return {
    ...game,

    initial(options, players, table) {
      const layers = game.initial(options, players, table);
      if (options.edition > 1 && options.storytelling) return layers;
      return { ...layers, open: { ...layers.open, phase: 'muster', firstEdition: true } };
    },

    prompts(seen, names) {
      const prompts = game.prompts(seen, names);
      return seen.open.firstEdition
        ? prompts.map((each) => firstEditionPrompt(seen, each))
        : prompts;
    },

    decide(turn, move) {
      if (!turn.open.firstEdition) return game.decide(turn, move);
      game.decide(firstEditionTurn(turn), move);
      const { phase, mustered, players } = turn.open;
      if (phase === 'muster' && mustered.length === players.length) turn.emit({ type: 'gathered' });
    },
  };
}

export function withLegacyRules(latest: Game<Goblins>): Game<Goblins> {
  const game = withFirstEdition(latest);
  return {
    ...game,

    initial(options, players, table) {
      const layers = game.initial(options, players, table);
      return options.storytelling ? layers : { ...layers, open: { ...layers.open, legacy: true } };
    },

    prompts(seen, names) {
      const prompts = game.prompts(seen, names);
      if (!seen.open.legacy) return prompts;
      const kept = prompts
        .filter(({ sort }) => sort !== 'ruling')
        .map((each) => (each.kind === 'scene' ? plainScene(each) : each));
      return [...kept, ...asides(seen, kept)];
    },

    decide(turn, move) {
      const { seat, kind, answer } = move;
      if (kind === 'aside') {
        turn.story(seat, move.text('line'));
        return turn.tell(seat, { type: 'aside-told', asides: (turn.own(seat).asides ?? 0) + 1 });
      }
      if (!turn.open.legacy || kind !== 'scene') return game.decide(turn, move);
      const blanks = checkAnswer(scenePrompt(turn.open), {});
      game.decide(turn, new Move(seat, kind, { ...blanks, ...answer }));
    },

    evolveOwn: (_, { asides }) => ({ asides }),

    withoutWording: (event) => JSON.parse(JSON.stringify(event, speltOut)) as object,
  };
}
