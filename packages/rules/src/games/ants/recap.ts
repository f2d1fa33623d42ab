import { capital, list, type Seen, sentences, t, withFullStop } from '../../engine/index.js';
import { FATAL_DEFEATS } from './balance.js';
import { atSite, whereabouts } from './describe.js';
import { why } from './ending.js';
import { carried, livingFoes, woundOf } from './fighters.js';
import { STRENGTH } from './journey/balance.js';
import { MEMBERS } from './party.js';
import type { Ants, Open } from './state.js';
import { causeOf, the, thingsIn } from './wording.js';

function progress({ twist, trip, stores, settings, names }: Open): string {
  if (!twist)
    return t(
      'This is trip {trip}. The stores hold {stores} of the {goal} food that the colony needs.',
      { trip, stores, goal: settings.foodGoal },
    );
  return sentences([
    causeOf(twist, { names }),
    t(
      'The task: {twist, select, weevils {win back the colony} neighbours {shut down the war machine} other {break the colony out}}.',
      { twist },
    ),
  ]);
}

function condition(open: Open): string {
  const hurt = MEMBERS.filter((id) => woundOf(open, id) > 0).map((id) => {
    const { hp } = open.party[id];
    return hp === 0
      ? t('{who} is down', { who: the(id, open) })
      : t('{who} has {hp} HP', { who: the(id, open), hp });
  });
  return sentences([
    hurt.length > 0 ? withFullStop(capital(list(hurt))) : t('Nobody is hurt.'),
    t('The party carries {things}.', { things: thingsIn(carried(open)) }),
  ]);
}

function prospect(open: Open): string[] {
  const { battle, site, pickable, paths, bank, twist } = open;
  if (battle)
    return [
      t('It is fighting {names}, in round {round}.', {
        names: list(livingFoes(open).map((id) => the(id, open))),
        round: Math.max(1, battle.round),
      }),
    ];
  if (site) return [atSite(site)];
  if (twist) return [];
  return [
    t(
      'It knows {paths, plural, one {# path} other {# paths}} and can pick {pickable}, with {points, plural, one {# point} other {# points}} in the bank.',
      { paths: paths.length, pickable: pickable.length, points: bank },
    ),
  ];
}

function warning({ strength, defeats }: Open): string[] {
  if (strength !== undefined) {
    return [
      t('The queen’s strength is {strength}, and a defeat would cost her {defeat}.', {
        strength,
        defeat: STRENGTH.defeat,
      }),
    ];
  }
  const spare = FATAL_DEFEATS - defeats;
  return defeats > 0
    ? [
        t(
          'After {defeats, plural, one {# defeat} other {# defeats}}, {spare} more will be the queen’s end.',
          { defeats, spare },
        ),
      ]
    : [];
}

/** A few sentences for someone who is back after a week. They hold no secret. */
export function recap({ open }: Seen<Ants>): string[] {
  if (open.trip === 0)
    return [t('The queen is dying, the stores are empty, and nobody has set out.')];
  if (open.result) {
    return [
      sentences([
        withFullStop(open.result === 'won' ? t('The colony is saved') : t('The queen is dead')),
        why(open),
      ]),
    ];
  }
  return [
    progress(open),
    sentences([whereabouts(open), ...prospect(open)]),
    condition(open),
    ...warning(open),
  ];
}
