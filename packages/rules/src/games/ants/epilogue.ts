/** The automatic GM's last word. It is apart from ending.ts, which the page loads. */
import { GM, list, msg, pick, type Random, sentences, t } from '../../engine/index.js';
import { standing } from './fighters.js';
import { type MemberId, MEMBERS } from './party.js';
import type { Open, Seat } from './state.js';
import { the, withNames } from './wording.js';

const AFTERWARDS: Readonly<Record<MemberId, readonly string[]>> = {
  worker: [
    msg('{Worker} is offered any post in the colony, and asks to go on carrying things.'),
    msg('{Worker} teaches foraging now, and begins each lesson with “I was nobody, too.”'),
  ],
  soldier: [
    msg('{Soldier} tells it nightly, and the enemy gains a leg with each telling.'),
    msg('{Soldier} is made captain of the gate, and salutes every crumb that comes in.'),
  ],
  flier: [
    msg('{Flier} could go anywhere at all, and is somehow always back for supper.'),
    msg('{Flier} carries the royal post, mostly to the right address.'),
  ],
  weevil: [
    msg('{Weevil} hangs its false antennae over the door, and is an ant without them.'),
    msg('{Weevil} is entered in the colony’s rolls as “ant (long)”.'),
  ],
};

function mourning({ twist, stores, trip, names }: Open): string {
  if (twist)
    return withNames(
      msg(
        'They fed the colony, and they found out the truth, and it was not quite enough. {Weevil} is the last to leave. It keeps the antennae on.',
      ),
      { names },
    );
  return stores > 0
    ? t(
        'In the silent granary lie {pieces, plural, one {# piece} other {# pieces}} of food, from {trips, plural, one {# trip} other {# trips}}. One is a seed, and in spring it comes up through the gate.',
        { pieces: stores, trips: trip },
      )
    : t(
        'Not one crumb ever reached the granary. But the trails that the four laid are still out there, and other ants will wonder who went first.',
      );
}

export function epilogue({ seat, open }: Seat, random: Random): string | undefined {
  if (seat !== GM || !open.result) return undefined;
  if (open.result === 'lost') return mourning(open);
  const fallen = MEMBERS.filter((id) => !standing(open).includes(id));
  const lines = [
    open.defeats > 0
      ? t(
          'The songs leave out the {defeats, plural, one {time} other {times}} that the four were carried home.',
          { defeats: open.defeats },
        )
      : t('The four never lost a battle, and the songs hardly need to lie.'),
    ...(fallen.length > 0
      ? [
          t('The queen herself nurses {names} back to health.', {
            names: list(fallen.map((id) => the(id, open))),
          }),
        ]
      : []),
    ...MEMBERS.map((id) => withNames(pick(random, AFTERWARDS[id]), open)),
  ];
  return sentences(lines);
}
