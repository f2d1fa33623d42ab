import {
  GM,
  list,
  must,
  type Names,
  type Outcome,
  pick,
  type Random,
  t,
} from '../../engine/index.js';
import { nameOf } from './names.js';
import {
  inFight,
  placeOf,
  goblinOf,
  type Grave,
  survivors,
  type Open,
  type Seat,
  standing,
} from './state.js';
import { EPILOGUES } from './story-tables.js';
import { foeTitle, placeName } from './wording.js';

function nameOn(open: Open, grave: Grave | undefined): string {
  const { seat, goblin } = must(grave, 'a grave');
  return nameOf(goblinOf(open, seat, goblin));
}

/** The band wins or loses together, those with no goblins left included. */
export function outcome(open: Open): Outcome | undefined {
  if (open.phase === 'lost') {
    return { name: 'lost', winners: [], text: t('The last goblin is dead, and the warren falls.') };
  }
  if (open.phase !== 'won') return undefined;
  const left = survivors(open).map(nameOf);
  const text =
    left.length > 3
      ? t(
          'The warren is saved! {count, plural, one {# goblin} other {# goblins}} lived to tell of it.',
          { count: left.length },
        )
      : t('The warren is saved! {goblins} lived to tell of it.', {
          goblins: list(left),
          count: left.length,
        });
  return { name: 'won', winners: open.players, text };
}

function whyWon({ adventurers: [only, another], graves }: Open): string {
  const dead = graves.length;
  if (!only || another) {
    return t(
      'Every adventurer was defeated, {dead, plural, =0 {and not one goblin was lost} one {at the cost of # goblin} other {at the cost of # goblins}}.',
      { dead },
    );
  }
  return t(
    '{foe} was defeated, {dead, plural, =0 {and not one goblin was lost} one {at the cost of # goblin} other {at the cost of # goblins}}.',
    { foe: foeTitle(only), dead },
  );
}

export function why(open: Open): string {
  if (open.phase === 'won') return whyWon(open);
  const last = nameOn(open, open.graves.at(-1));
  if (!inFight(open)) {
    return t('{last} was the last to fall, in {place}, before any adventurer arrived.', {
      last,
      place: placeName(placeOf(open, open.scene)),
    });
  }
  const left = standing(open).map(foeTitle);
  if (left.length === 0)
    return t('{last} was the last to fall, and took the last adventurer along.', { last });
  return left.length > 2
    ? t(
        '{last} was the last to fall, with {count, plural, one {# adventurer} other {# adventurers}} still standing.',
        { last, count: left.length },
      )
    : t('{last} was the last to fall, with {foes} still standing.', { last, foes: list(left) });
}

/** The automatic GM's, which names those whom the game remembers. */
export function epilogue({ open, seat }: Seat, _: Names, random: Random): string | undefined {
  if (seat !== GM) return undefined;
  if (open.phase === 'lost') {
    const last = nameOn(open, open.graves.at(-1));
    if (!inFight(open)) return pick(random, EPILOGUES.undone)(last);
    const [victor] = standing(open);
    return victor ? pick(random, EPILOGUES.sacked)(last, nameOf(victor)) : EPILOGUES.silent(last);
  }
  const alive = survivors(open);
  const hero = nameOf(pick(random, alive));
  const foe = nameOf(must(open.adventurers[open.defeated.at(-1) ?? 0], 'an adventurer'));
  if (open.graves.length === 0) return pick(random, EPILOGUES.unscathed)(hero, foe);
  const table = alive.length === 1 ? EPILOGUES.alone : EPILOGUES.saved;
  return pick(random, table)(hero, foe, nameOn(open, open.graves[0]));
}
