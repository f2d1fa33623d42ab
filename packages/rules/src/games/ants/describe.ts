import {
  capital,
  msg,
  type Section,
  type Seen,
  sentences,
  t,
  translate,
  withFullStop,
} from '../../engine/index.js';
import { BANK_LIMIT, FATAL_DEFEATS } from './balance.js';
import { LAST_ROAD } from './classic/balance.js';
import { numbersOf } from './fighters.js';
import { STRENGTH } from './journey/balance.js';
import { type AntsMap, endOf, mapName, type MapPath, stepsAlong } from './map/map.js';
import { type MemberId, MEMBERS, PARTY } from './party.js';
import { holding, knowledgeOf, knownPath, placeOf } from './paths.js';
import type { Ants, Battle, Foe, KnownPath, Open, Own, Site } from './state.js';
import {
  ABILITY_NAMES,
  amountOf,
  causeOf,
  endName,
  gainText,
  knownOf,
  nameOf,
  pathName,
  signed,
  statsOf,
  the,
  thingsIn,
  twistTitle,
  withCommas,
  withNames,
  withSemicolons,
} from './wording.js';

const COMPASS: Readonly<Record<string, string>> = {
  N: msg('{steps} north'),
  E: msg('{steps} east'),
  S: msg('{steps} south'),
  W: msg('{steps} west'),
};

/** "NNE" → "2 north, 1 east". */
export function directions(steps: string): string {
  const runs = steps.match(/(.)\1*/g) ?? [];
  return withCommas(
    runs.map((run) => translate(COMPASS[run.charAt(0)] ?? '', { steps: run.length })),
  );
}

export function courseOf({ shape, cells }: KnownPath): string {
  const steps = directions(stepsAlong(cells));
  return shape ? t('It runs {steps}.', { steps }) : t('It begins {steps}.', { steps });
}

export function whereabouts(open: Open): string {
  if (open.quest?.act?.step === 0) return t('The party is in the last act.');
  if (open.quest?.act) {
    return t(
      'The party is in the last act, and has come to {scenes, plural, one {# scene} other {# scenes}} of it.',
      { scenes: open.quest.act.step },
    );
  }
  if (open.road !== null) {
    return t('The party has marched {road} of the last road’s {cells} cells.', {
      road: open.road,
      cells: LAST_ROAD.cells,
    });
  }
  const { cell, path, destination, arrived } = placeOf(open);
  if (path === null) return t('The party is in the colony, at {cell}.', { cell });
  const goal =
    typeof destination === 'number' ? endName(knownPath(open, destination)) : t('the colony');
  if (arrived) return t('The party is at {goal}, at {cell}.', { goal, cell });
  return t('The party is on {path} at {cell}, making for {goal}.', {
    path: pathName(knownPath(open, path)),
    cell,
    goal,
  });
}

const HERE: Readonly<Record<Site['state'], string>> = {
  open: msg('What is here is there for the taking.'),
  trapped: msg('What is here is trapped behind a barrier.'),
  hidden: msg('What is here is hidden.'),
  'out-of-reach': msg('What is here is out of reach.'),
};

function whatIsHere({ state, barrier }: Site): string {
  if (barrier)
    return t('What is here is trapped behind a barrier with {hp} HP and Exo {exo}.', {
      hp: barrier.hp,
      exo: signed(barrier.exo),
    });
  return translate(HERE[state]);
}

export function atSite(site: Site): string {
  const { state, found, done } = site;
  if (done && state !== 'out-of-reach') return t('Everything here has been collected.');
  return sentences([
    whatIsHere(site),
    found > 0 &&
      t('{pieces, plural, one {# piece} other {# pieces}} found so far.', { pieces: found }),
  ]);
}

function expedition(open: Open): Section {
  const { stores, settings, defeats, bank, site, twist, sense, phase, quest } = open;
  return {
    title: twist ? twistTitle(twist) : t('Trip {trip}', { trip: Math.max(1, open.trip) }),
    lines: [
      ...(twist ? [causeOf(twist, open)] : []),
      whereabouts(open),
      ...(site ? [atSite(site)] : []),
      ...(quest?.scene
        ? [t('It has a choice to make in the scene that the story has just told.')]
        : []),
      ...(quest?.homecoming ? [t('It is visiting the queen.')] : []),
      t('The stores hold {stores} of {foodGoal} food.', { stores, foodGoal: settings.foodGoal }),
      ...(sense && phase === 'bank' ? [t('The sense roll is {roll}.', { roll: sense.roll })] : []),
      t('The bank holds {bank} of {bankLimit} points.', { bank, bankLimit: BANK_LIMIT }),
      open.strength === undefined
        ? t('Defeats: {defeats} of the {fatalDefeats} that end the game.', {
            defeats,
            fatalDefeats: FATAL_DEFEATS,
          })
        : t('The queen’s strength is {strength} of {most}.', {
            strength: open.strength,
            most: STRENGTH.most,
          }),
    ],
  };
}

function member(open: Open, id: MemberId): string {
  const { hp, load, commanded } = open.party[id];
  if (hp === 0) return t('{name}: down.', { name: nameOf(id, open) });
  const { ability, carry } = PARTY[id];
  const notes = [
    statsOf(open, id),
    t('carries {things} ({load} of {carry})', { things: thingsIn(load), load: load.length, carry }),
    ...(commanded ? [t('its next attack succeeds')] : []),
    ...(open.battle?.used.includes(ability)
      ? [t('has used {ability}', { ability: translate(ABILITY_NAMES[ability]) })]
      : []),
    ...(open.battle?.acted.includes(id) ? [t('has acted')] : []),
  ];
  return t('{name}: {notes}.', { name: nameOf(id, open), notes: withSemicolons(notes) });
}

function party(open: Open): Section {
  return {
    title: t('The party'),
    lines: [
      ...MEMBERS.map((id) => member(open, id)),
      ...(open.quest?.gains.map((id) => gainText(id, open)) ?? []),
      ...(open.defending ? [withNames(msg('{Worker} is defending someone.'), open)] : []),
      ...(open.ground.length > 0
        ? [t('On the ground: {things}.', { things: thingsIn(open.ground) })]
        : []),
    ],
  };
}

function foe(open: Open, { acted, pushed }: Battle, { id, hp }: Foe): string {
  if (hp === 0) return t('{name}: beaten.', { name: nameOf(id, open) });
  const notes = [
    statsOf(open, id),
    ...(numbersOf(open, id).flies ? [t('flies')] : []),
    ...(id === pushed ? [t('pushed out of play')] : []),
    ...(acted.includes(id) ? [t('has acted')] : []),
  ];
  return t('{name}: {notes}.', { name: nameOf(id, open), notes: withSemicolons(notes) });
}

function fight(open: Open, battle: Battle): Section {
  return {
    title: battle.last
      ? t('The last battle, round {round}', { round: Math.max(1, battle.round) })
      : t('Battle {number}, round {round}', {
          number: open.battles,
          round: Math.max(1, battle.round),
        }),
    lines: [
      battle.side === 'party' ? t('It is the party’s action.') : t('It is the enemies’ action.'),
      ...battle.foes.map((each) => foe(open, battle, each)),
      ...(battle.diveAt
        ? [
            capital(
              t('{who} is in the air, over {target}.', {
                who: the('flier', open),
                target: the(battle.diveAt, open),
              }),
            ),
          ]
        : []),
    ],
  };
}

function knownLine(open: Open, path: KnownPath): string {
  const use = path.spent
    ? t('Spent.')
    : open.pickable.includes(path.number)
      ? t('Can be picked.')
      : t('No known path leads to it.');
  return sentences([withFullStop(capital(pathName(path))), knownOf(path), courseOf(path), use]);
}

function trueLine(open: Open, path: MapPath): string {
  const known = knowledgeOf(open, path);
  const { type, amount } = holding(open, path);
  const called = known ? capital(pathName(known)) : t('Undiscovered');
  const name = known?.spent ? t('{path}, spent', { path: called }) : called;
  return t(
    '{name}: from {from} to {end}, {directions}; threshold {sense}, peril {peril} and {prize}.',
    {
      name,
      from: path.from,
      end: endOf(path),
      directions: directions(path.steps),
      sense: path.sense,
      peril: path.peril,
      prize: amountOf(type, amount),
    },
  );
}

function screen(open: Open, { encounter, resourceRoll, truth }: Own, map: AntsMap): Section[] {
  const rolls = [
    ...(encounter
      ? [
          t('Last encounter roll: {roll} + peril {peril}.', {
            roll: encounter.roll,
            peril: encounter.peril,
          }),
        ]
      : []),
    ...(resourceRoll ? [t('Resource roll here: {roll}.', { roll: resourceRoll })] : []),
    ...(truth && !open.twist
      ? [t('The twist to come: {cause}', { cause: causeOf(truth.twist, open) })]
      : []),
  ];
  const lines = map.paths.map((path) => trueLine(open, path));
  return [
    {
      title: map.name ? t('The whole map: {name}', { name: mapName(map) }) : t('The whole map'),
      lines,
      secret: true,
    },
    ...(rolls.length > 0 ? [{ title: t('Secret rolls'), lines: rolls, secret: true }] : []),
  ];
}

export function describe({ open, own }: Seen<Ants>): Section[] {
  if (!open.place) return [];
  const roles = MEMBERS.flatMap((id) =>
    open.names?.[id] ? [t('{name} is {role}.', { name: open.names[id], role: the(id, {}) })] : [],
  );
  const paths = open.paths.map((path) => knownLine(open, path));
  const defended = own?.defended;
  return [
    ...(open.battle ? [fight(open, open.battle)] : []),
    expedition(open),
    party(open),
    ...(defended ? [{ title: t('Defended'), lines: [nameOf(defended, open)], secret: true }] : []),
    { title: t('Known paths'), lines: paths.length > 0 ? paths : [t('None yet.')] },
    ...(own?.map ? screen(open, own, own.map) : []),
    ...(roles.length > 0 ? [{ title: t('Names'), lines: roles }] : []),
  ];
}
