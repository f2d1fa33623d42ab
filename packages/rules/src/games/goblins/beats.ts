/** The turns of the fight at which the GM speaks, and what the dying say. */
import {
  lineField,
  must,
  type Prompt,
  prompt,
  type SeatId,
  t,
  TOLD_ALOUD,
  translate,
  type Turn,
} from '../../engine/index.js';
import { nameOf } from './names.js';
import {
  type Beat,
  type Dying,
  foeFor,
  goblinOf,
  type Goblins,
  type Open,
  type Seat,
  standing,
  successesLeft,
  survivors,
  whoIs,
} from './state.js';
import { lastWordsFrom, suggestions } from './story.js';

/** Suggested last words come from well past those that the next to die will have. */
const FAR_AHEAD = 15;

/** Every beat that the fight has come to, told or not. */
function beatsReached(open: Open): Beat[] {
  const beats = open.defeated.map((id): Beat => ({ kind: 'fall', foe: foeFor(open, id) }));
  const [last, another] = standing(open);
  if (!last) return beats;
  const foe = foeFor(open, last.id);
  if (!another && open.adventurers.length > 1) beats.push({ kind: 'alone', foe });
  else if (!another && open.toughness > 1 && successesLeft(open, last.id) === 1) {
    beats.push({ kind: 'reeling', foe });
  }
  const [goblin, company] = survivors(open);
  if (goblin && !company)
    beats.push({ kind: 'last-goblin', who: whoIs(open, goblin.seat, goblin.id) });
  return beats;
}

function keyOf(beat: Beat): string {
  return beat.kind === 'fall' ? `fall ${beat.foe.id}` : beat.kind;
}

export function nextBeat(open: Open): Beat | undefined {
  const told = open.beats.map(keyOf);
  return beatsReached(open).find((beat) => !told.includes(keyOf(beat)));
}

export function beatOf({ beats }: Open): Beat {
  return must(beats.at(-1), 'a beat');
}

export function beatTitle(beat: Beat): string {
  switch (beat.kind) {
    case 'fall':
      return t('{name} falls', { name: nameOf(beat.foe) });
    case 'alone':
      return t('{name} stands alone', { name: nameOf(beat.foe) });
    case 'reeling':
      return t('{name} is one blow from defeat', { name: nameOf(beat.foe) });
    case 'last-goblin':
      return t('{name} is the last goblin', { name: nameOf(beat.who) });
  }
}

export function beatPrompt(open: Open): Prompt {
  return prompt('beat', open.beats.length, {
    title: beatTitle(beatOf(open)),
    help: t('The fight waits while you tell this moment, here or aloud.'),
    fields: [lineField(t('What happens'), suggestions(open))],
    submit: t('Tell it'),
    submitBlank: translate(TOLD_ALOUD),
  });
}

/** Each of the dead has a line of ours at once, so that nobody waits for one to be typed. */
export function gasp(turn: Turn<Goblins>, seat: SeatId, goblin: number): void {
  const { open } = turn;
  const line =
    open.tale + open.graves.findIndex((each) => each.seat === seat && each.goblin === goblin);
  turn.emit({ type: 'gasped', seat, goblin, who: whoIs(open, seat, goblin), line });
}

function firstDying({ dying }: Open, seat: SeatId): Dying | undefined {
  return dying.find((each) => each.seat === seat);
}

/** A player may add to them until their gang next rolls. */
export function lastWordsPrompt({ open, seat }: Seat): Prompt | undefined {
  const dying = firstDying(open, seat);
  if (!dying) return undefined;
  const { goblin, rulings } = dying;
  const name = nameOf(goblinOf(open, seat, goblin));
  return prompt('last-words', `${goblin}.${rulings}`, {
    title: t('Give {name} more last words', { name }),
    fields: [
      lineField(
        t('{name}’s last words', { name }),
        lastWordsFrom(open.tale + open.graves.length + FAR_AHEAD),
      ),
    ],
    submit: t('Say them'),
    submitBlank: t('Rest in peace'),
    sort: 'story',
  });
}

export function sayLastWords(turn: Turn<Goblins>, seat: SeatId, words: string): void {
  const { goblin } = must(firstDying(turn.open, seat), 'a dying goblin');
  const who = whoIs(turn.open, seat, goblin);
  turn.emit({ type: 'last-words', seat, goblin, who, said: words !== '' });
  turn.story(seat, words);
}
