// Moves as people might make them, legal or not. Every text in them is a word that is typed only once.
import { pick, sample } from '../../../engine/index.js';
import { itemsOn } from '../shelf.js';
import { cardOf } from '../view.js';

const field = (kind, label, more) => ({ kind, label, secret: false, ...more });

export const KIT = {
  sheet: [
    field('text', 'Name', { text: '' }),
    field('counter', 'Nerve', { start: 2 }),
    field('text', 'Fear', { text: '', secret: true }),
  ],
  cards: [
    { title: 'wordAx', seenBy: 'gm', fields: [field('text', 'wordBx', { text: 'wordCx' })] },
    {
      title: 'wordDx',
      seenBy: 'everyone',
      fields: [field('text', 'Truth', { text: 'wordEx', secret: true })],
    },
  ],
  decks: [
    { name: 'Playing cards', cards: 'standard', jokers: 2, deal: 2 },
    { name: 'Slips', cards: [], jokers: 0, deal: 0 },
  ],
  tables: [{ name: 'Weather', entries: ['Fog', 'Sleet'] }],
  rolls: [{ name: 'Hold', dice: '2d6+Nerve' }],
};

function chooser({ state, seen }, seat, random, word) {
  const { open } = state;
  const one = (...items) => pick(random, items);
  const idIn = (items) => (items.length > 0 ? pick(random, items).id : 1);
  const onTable = itemsOn(open.cards);
  const mine = [...onTable.filter(({ owner }) => owner === seat), ...state.own[seat].hand];
  const others = state.seats.flatMap((each) => state.own[each].hand);
  const card = idIn(one(mine, mine, onTable, onTable, [...onTable, ...others]));
  return {
    one,
    word,
    card,
    field: idIn(cardOf(seen(seat), card)?.face?.fields ?? []),
    deck: idIn(open.decks),
    someone: pick(random, state.seats),
    some: sample(random, state.seats, random.roll(state.seats.length)),
    // A label that a sheet has already takes another way through the rules.
    label: one(word(), word(), 'Nerve', ''),
    yes: one('yes', 'no'),
    open,
    own: state.own[seat],
    idIn,
  };
}

const ANSWERS = {
  'add-card': ({ one, word, someone, label }) => ({
    title: word(),
    text: one(word(), ''),
    seenBy: one('everyone', 'gm', 'me', 'me', 'nobody'),
    to: one('', '', '', someone, 'each'),
    counter: one('none', 'counter', 'clock'),
    label,
  }),
  'add-field': ({ one, word, card, label, yes }) => ({
    card: one(card, card, 0),
    kind: one('text', 'text', 'counter', 'boxes'),
    label,
    text: one(word(), ''),
    secret: yes,
  }),
  edit: ({ one, word, card, field }) => ({ card, field, text: word(), base: one(-1, 0, 1) }),
  rename: ({ word, card }) => ({ card, title: word() }),
  'edit-field': ({ one, card, field, label }) => ({ card: one(card, 0), field, label }),
  'remove-field': ({ one, card, field }) => ({ card: one(card, card, 0), field }),
  count: ({ one, card, field }) => ({ card, field, by: one(1, -1, 7) }),
  reveal: ({ card }) => ({ card: String(card) }),
  'reveal-field': ({ card, field }) => ({ card, field }),
  'turn-over': ({ card }) => ({ card }),
  hide: ({ one, card }) => ({ card, seenBy: one('me', 'gm', 'nobody') }),
  show: ({ one, card, someone }) => ({ card, to: one('me', someone) }),
  give: ({ one, card, someone }) => ({ card, to: one('table', someone, someone) }),
  remove: ({ one, card }) => ({ card, to: one('discards', 'deck') }),
  'add-deck': () => ({ name: 'More slips' }),
  'write-card': ({ word, deck }) => ({ deck, title: word(), text: word() }),
  draw: ({ one, deck, someone }) => ({ deck, to: one('table', 'face-down', 'hand', someone) }),
  deal: ({ deck }) => ({ deck }),
  shuffle: ({ one, deck }) => ({ deck, gather: one('discards', 'table', 'all') }),
  'add-table': () => ({ name: 'Omens', entries: 'A crow\nTwo crows' }),
  'roll-table': ({ idIn, open }) => ({ table: idIn(open.tables) }),
  'save-roll': ({ one }) => ({ name: one('Try', ''), dice: one('1d6+Nerve', '3d6') }),
  roll: ({ one, yes }) => ({ dice: one('2d6+Nerve', '1d20'), secret: yes }),
  'reveal-roll': ({ idIn, own }) => ({ roll: idIn(own.rolls) }),
  'put-away': ({ idIn, open }) => ({ id: idIn([...open.decks, ...open.tables, ...open.rolls]) }),
  ask: ({ one, some, yes }) => ({
    question: 'Who?',
    who: one([], some),
    anonymous: yes,
    choices: one('', '', 'Aye\nNay'),
  }),
  answer: ({ one, word, open }) => ({
    text: open.question?.choices.length ? one('Aye', 'Nay') : word(),
  }),
  close: () => ({}),
  'pass-marker': ({ one }) => ({ to: one('next', 'random', 'nobody') }),
  scene: () => ({ title: 'Later' }),
};

export const KINDS = Object.keys(ANSWERS);

export function randomAnswer(table, seat, kind, random, word) {
  return ANSWERS[kind](chooser(table, seat, random, word));
}
