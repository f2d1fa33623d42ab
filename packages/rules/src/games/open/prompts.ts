// Prompts that have not changed are the same objects, which costs nothing to make, compare or send.
import {
  GM,
  type Names,
  type Option,
  type Prompt,
  prompt,
  type SeatId,
  t,
} from '../../engine/index.js';
import { remembered } from '../per-language.js';
import type { View } from './actions/action.js';
import { type Forms, formsFor, offer } from './forms.js';
import { titleOf } from './names.js';
import type { HandCard, OpenLayer, OwnLayer, Question } from './state.js';
import { setsScenes } from './view.js';

const lastForms = remembered<readonly SeatId[], { made?: { seats: Option[]; forms: Forms } }>(
  () => ({}),
);

function formsAt({ players, gm }: OpenLayer, names: Names): Forms {
  const last = lastForms(players);
  const ids: readonly SeatId[] = gm ? [...players, GM] : players;
  const seats = last.made?.seats;
  if (
    !last.made ||
    seats?.length !== ids.length ||
    ids.some((id, at) => seats[at]?.label !== names(id))
  ) {
    const renamed = ids.map((id) => ({ value: id, label: names(id) }));
    last.made = { seats: renamed, forms: formsFor(renamed) };
  }
  return last.made.forms;
}

const NO_OPTIONS: readonly Option[] = [];

type Hidden = OwnLayer['hidden'];

const hiddenOption = remembered((card: NonNullable<Hidden[number][number]>): Option => ({
  value: String(card.id),
  label: titleOf(card),
}));
const rowOptions = remembered((row: Hidden[number]) =>
  row.filter((card) => card !== null).map(hiddenOption),
);
const handOption = remembered(({ id, face }: HandCard): Option => ({
  value: String(id),
  label: titleOf(face),
}));

const revealing = remembered((hidden: Hidden) =>
  remembered((hand: OwnLayer['hand']): Prompt[] => {
    // The hand is last, so that a draw moves none of what may be a long list.
    const options = NO_OPTIONS.concat(...hidden.map(rowOptions), hand.map(handOption));
    if (options.length === 0) return [];
    const [label, unlisted] = [t('index^Card'), t('You have no such card to reveal.')];
    const card = { type: 'choice', name: 'card', label, options, unlisted, secret: true } as const;
    return [offer('reveal', t('index^Reveal a card'), [card])];
  }),
);

const questioning = remembered(({ id, text, choices }: Question) => {
  const close = prompt('close', id, {
    title: t('Open the answers now'),
    submit: t('Open the answers now'),
    sort: 'offered',
  });
  const field = { name: 'text', label: t('Your answer'), sealed: true, secret: true };
  const options = choices.map((choice) => ({ value: choice, label: choice }));
  const answer = prompt('answer', id, {
    title: text,
    help: t('Nobody sees your answer until the answers are opened.'),
    submit: t('Seal my answer'),
    ...(choices.length > 0
      ? { fields: [{ ...field, type: 'choice', options }] }
      : { fields: [{ ...field, type: 'text', kind: 'card' }], submitBlank: t('no answer^Pass') }),
  });
  const hostsClose: Prompt = { ...close, hostOnly: true };
  return { answer, close, hostsClose };
});

/** The host and the GM can close a question too, since its asker may have gone. */
function questionPrompts(seat: SeatId, question: Question | null): Prompt[] {
  if (!question || question.answers) return [];
  const { answer, close, hostsClose } = questioning(question);
  const closing = seat === question.asker || seat === GM ? close : hostsClose;
  const owes = question.asked.includes(seat) && !question.answered.includes(seat);
  return owes ? [answer, closing] : [closing];
}

export function prompts({ seat, open, own }: View, names: Names): Prompt[] {
  const forms = formsAt(open, names);
  const { decks, tables, rolls, question } = open;
  const offered = questionPrompts(seat, question);
  offered.push(open.marker === seat ? forms.heldMarker : forms.marker, ...forms.always);
  offered.push(...revealing(own.hidden)(own.hand));
  // Once there has been anything, these stay, so that a move on a card that has just gone is told so.
  if (open.nextId > 1) offered.push(...forms.cards);
  if (decks.length > 0) offered.push(...forms.decks);
  if (tables.length > 0) offered.push(forms.rollTable);
  if (own.rolls.length > 0) offered.push(forms.revealRoll);
  if (decks.length + tables.length + rolls.length > 0 || question?.answers)
    offered.push(forms.putAway);
  if (setsScenes(seat, open)) offered.push(forms.scene);
  offered.push(seat === GM ? forms.gmsEnd : forms.hostsEnd);
  return offered;
}
