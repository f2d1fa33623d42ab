// The prompts that are the same for every seat and after every move.
import {
  type ChoiceField,
  type Field,
  type NumberField,
  type Option,
  type Prompt,
  prompt,
  t,
  type TextField,
} from '../../engine/index.js';
import { EVERY_SHEET, LIMITS } from './limits.js';

/** Its id never changes, so that no move goes stale because someone else has moved. */
export function offer(kind: string, title: string, fields: readonly Field[] = []): Prompt {
  return prompt(kind, 'any', { title, submit: title, fields, sort: 'offered' });
}

function option(value: string, label: string): Option {
  return { value, label };
}

/** It starts at its first option. */
function choice(name: string, label: string, options: readonly Option[]): ChoiceField {
  return { type: 'choice', name, label, options, initial: options[0]?.value };
}

function flag(name: string, label: string): ChoiceField {
  return choice(name, label, [option('no', t('No')), option('yes', t('Yes'))]);
}

function number(
  name: string,
  label: string,
  min: number,
  max: number,
  initial: number,
): NumberField {
  return { type: 'number', name, label, min, max, initial };
}

/** Things are named by number and never listed, so that a prompt does not grow with the table. */
function id(name: string, label: string, min = 1): NumberField {
  return { type: 'number', name, label, min, max: Number.MAX_SAFE_INTEGER };
}

function text(name: string, label: string, more: Partial<TextField> = {}): TextField {
  return { type: 'text', name, label, kind: 'heading', ...more };
}

const SEALED = { sealed: true } as const;
const REQUIRED = { required: true } as const;

function cardForms(seats: readonly Option[]): Record<'always' | 'cards', Prompt[]> {
  const card = id('card', t('index^Card'));
  const cardOrSheets = id('card', t('index^Card'), EVERY_SHEET);
  const field = id('field', t('Field'));
  const title = text('title', t('Title'), SEALED);
  const words = text('text', t('Text'), { ...SEALED, kind: 'card' });
  const label = text('label', t('Label'), SEALED);
  const picture: Field = { type: 'picture', name: 'picture', label: t('Picture') };
  const start = number('start', t('Starts at'), -LIMITS.counter, LIMITS.counter, 0);
  const max = number('max', t('Goes up to'), 0, LIMITS.counter, 0);
  const base = number('base', t('Revision'), -1, Number.MAX_SAFE_INTEGER, -1);
  const counters = [
    option('counter', t('Number')),
    option('boxes', t('Boxes')),
    option('clock', t('Clock')),
  ];
  const hidden = [
    option('me', t('Only me')),
    option('gm', t('The GM and me')),
    option('nobody', t('Nobody: face down')),
  ];
  const to = (...options: Option[]): ChoiceField => choice('to', t('recipient^To'), options);
  return {
    always: [
      offer('add-card', t('Add a card'), [
        title,
        words,
        choice('seenBy', t('Seen by'), [option('everyone', t('Everyone')), ...hidden]),
        to(option('', t('Nobody else')), ...seats, option('each', t('Every sheet'))),
        choice('counter', t('Counter'), [option('none', t('No counter')), ...counters]),
        label,
        start,
        max,
        picture,
      ]),
      offer('add-field', t('Add a field'), [
        cardOrSheets,
        choice('kind', t('Kind'), [
          option('text', t('Text')),
          ...counters,
          option('picture', t('Picture')),
        ]),
        label,
        words,
        start,
        max,
        picture,
        flag('secret', t('In secret')),
      ]),
    ],
    cards: [
      offer('edit', t('Write on a card'), [card, field, words, base]),
      offer('rename', t('Rename a card'), [card, title, base]),
      offer('edit-field', t('Change a field'), [
        cardOrSheets,
        field,
        label,
        { ...max, min: -1, initial: -1 },
      ]),
      offer('remove-field', t('Remove a field'), [cardOrSheets, field]),
      offer('count', t('Change a counter'), [
        card,
        field,
        number('by', t('Change by'), -2 * LIMITS.counter, 2 * LIMITS.counter, 1),
      ]),
      offer('reveal-field', t('Reveal a field'), [card, field]),
      offer('turn-over', t('Turn a card over'), [card]),
      offer('hide', t('Hide a card'), [card, choice('seenBy', t('Seen by'), hidden)]),
      offer('show', t('Show a card'), [card, to(option('me', t('Only me')), ...seats)]),
      offer('give', t('Give a card'), [
        card,
        to(option('table', t('The middle of the table')), ...seats),
      ]),
      offer('remove', t('Remove a card'), [
        card,
        to(option('discards', t('The discards')), option('deck', t('Its deck'))),
      ]),
    ],
  };
}

function deckForms(seats: readonly Option[]): Prompt[] {
  const deck = id('deck', t('Deck'));
  const count = number('count', t('How many'), 1, LIMITS.draw, 1);
  return [
    offer('write-card', t('Write a card in secret'), [
      deck,
      text('title', t('Title'), { ...SEALED, ...REQUIRED, secret: true }),
      text('text', t('Text'), { ...SEALED, kind: 'card', secret: true }),
    ]),
    offer('draw', t('Draw from a deck'), [
      deck,
      count,
      choice('to', t('recipient^To'), [
        option('table', t('The middle of the table')),
        option('face-down', t('Nobody: face down')),
        option('hand', t('My hand')),
        ...seats,
      ]),
    ]),
    offer('deal', t('Deal to every player'), [deck, count]),
    offer('shuffle', t('Shuffle a deck'), [
      deck,
      choice('gather', t('Shuffle in'), [
        option('discards', t('The discards')),
        option('table', t('The discards, and its cards on the table')),
        option('all', t('All its cards, hands too')),
      ]),
    ]),
  ];
}

/** Grouped by what there must be on the table for them to be of use. */
export interface Forms {
  readonly always: readonly Prompt[];
  readonly cards: readonly Prompt[];
  readonly decks: readonly Prompt[];
  readonly rollTable: Prompt;
  readonly revealRoll: Prompt;
  readonly putAway: Prompt;
  readonly scene: Prompt;
  readonly marker: Prompt;
  readonly heldMarker: Prompt;
  readonly gmsEnd: Prompt;
  readonly hostsEnd: Prompt;
}

export function formsFor(seats: readonly Option[]): Forms {
  const { always, cards } = cardForms(seats);
  const name = text('name', t('Name'));
  const dice = text('dice', t('Dice'), { kind: 'card' });
  const marker = offer('pass-marker', t('Pass the turn marker'), [
    choice('to', t('recipient^To'), [
      option('next', t('The next player')),
      ...seats,
      option('random', t('A player at random')),
      option('nobody', t('Nobody: put it away')),
    ]),
  ]);
  const end: Prompt = {
    ...offer('end', t('End the game')),
    help: t('What is still hidden stays hidden.'),
    always: true,
  };
  return {
    always: [
      ...always,
      offer('add-deck', t('Add a deck'), [
        name,
        choice('kind', t('Kind'), [
          option('written', t('Written cards')),
          option('standard', t('Playing cards')),
        ]),
        number('jokers', t('Jokers'), 0, LIMITS.jokers, 0),
        text('cards', t('Cards, one to a line'), { kind: 'card', lines: LIMITS.deckCards }),
      ]),
      offer('add-table', t('Add a random table'), [
        { ...name, ...REQUIRED },
        text('entries', t('Entries, one to a line'), {
          ...REQUIRED,
          kind: 'card',
          lines: LIMITS.entries,
        }),
      ]),
      offer('save-roll', t('Save a roll'), [name, { ...dice, ...REQUIRED }]),
      offer('roll', t('Roll dice'), [
        dice,
        { ...id('roll', t('Saved roll'), 0), initial: 0 },
        flag('secret', t('In secret')),
      ]),
      offer('ask', t('Ask a question'), [
        text('question', t('Question'), { ...REQUIRED, kind: 'card' }),
        text('choices', t('Choices for a vote, one to a line'), { lines: LIMITS.choices }),
        {
          type: 'choices',
          name: 'who',
          label: t('Ask only'),
          options: seats,
          min: 0,
          max: seats.length,
        },
        flag('anonymous', t('Anonymous until the game ends')),
      ]),
    ],
    cards,
    decks: deckForms(seats),
    rollTable: offer('roll-table', t('Roll on a random table'), [id('table', t('Random table'))]),
    revealRoll: offer('reveal-roll', t('Reveal a roll'), [id('roll', t('Secret roll'))]),
    putAway: offer('put-away', t('Put something away'), [id('id', t('What to put away'))]),
    scene: offer('scene', t('Start a scene'), [text('title', t('Title'), REQUIRED)]),
    marker,
    heldMarker: prompt(marker.kind, 'any', {
      title: t('You have the turn marker'),
      submit: marker.submit,
      fields: marker.fields,
    }),
    gmsEnd: end,
    hostsEnd: { ...end, hostOnly: true },
  };
}
