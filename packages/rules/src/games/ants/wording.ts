/** The words for things that the prompts, the log and the summary all speak of. */
import { capital, list, msg, t, translate } from '../../engine/index.js';
import { type FoeKind, FOES, type GainId, GAINS } from './balance.js';
import type { BattleEvent, Learned } from './events.js';
import { biteOf, exoOf, hpOf, isMember, kindOfFoe, ownIndexOf } from './fighters.js';
import { wayCalled } from './journey/ways.js';
import { RESOURCES } from './map/map.js';
import { FOE_FORMS } from './foe-forms.js';
import { enemyKey } from './names.js';
import { type Ability, type MemberId, MEMBERS, PARTY, type Twist } from './party.js';
import type { FoeRef } from './plan.js';
import type { FighterId, Foe, GivenNames, KnownPath, Open, Thing } from './state.js';

/** Whatever holds the names that people have given: the open state, or an event. */
export interface Named {
  readonly names?: GivenNames;
}

export function givenName(id: FighterId, { names }: Named): string | undefined {
  if (isMember(id)) return names?.[id];
  const own = ownIndexOf(id);
  return own === undefined ? undefined : names?.[enemyKey(own)];
}

/** The items of a line of figures: "+2 food, −3 HP". */
export function withCommas(items: readonly string[]): string {
  return items.join(t('between items^, '));
}

export function withSemicolons(items: readonly string[]): string {
  return items.join(t('between notes^; '));
}

export function foeName(kind: FoeKind): string {
  return translate(FOES[kind].name);
}

/** "Worker", "Pip", "beetle", "mite 2". */
export function called(id: FighterId, named: Named): string {
  const name =
    givenName(id, named) ?? (isMember(id) ? translate(PARTY[id].name) : foeName(kindOfFoe(id)));
  const [, nth] = id.split('.');
  // A number takes an English article's place: two of "the toll mite" are "toll mite 1" and "toll mite 2".
  return nth ? t('{name} {nth}', { name: name.replace(/^(the|an?) /i, ''), nth }) : name;
}

export function nameOf(id: FighterId, named: Named): string {
  return isMember(id) ? called(id, named) : capital(called(id, named));
}

const THE_MEMBERS: Readonly<Record<MemberId, string>> = {
  worker: msg('the Worker'),
  soldier: msg('the Soldier'),
  flier: msg('the Flying Ant'),
  weevil: msg('the Weevil'),
};

/** As it stands in a sentence: "the Worker", "Pip", "the beetle", "mite 2". */
export function the(id: FighterId | 'barrier', named: Named): string {
  if (id === 'barrier') return t('the barrier');
  if (givenName(id, named) !== undefined) return called(id, named);
  if (isMember(id)) return translate(THE_MEMBERS[id]);
  const [, nth] = id.split('.');
  const [definite, , , numbered] = FOE_FORMS[kindOfFoe(id)];
  return nth ? translate(numbered, { nth }) : translate(definite);
}

/** Tells a message that may name the four: `{worker}` is "the Worker" or "Pip", and `{Worker}` opens a sentence. */
export function withNames(message: string, named: Named): string {
  if (!message.includes('{')) return translate(message);
  const names: Record<string, string> = {};
  for (const id of MEMBERS) {
    if (message.includes(id)) names[id] = the(id, named);
    if (message.includes(capital(id))) names[capital(id)] = capital(the(id, named));
  }
  return translate(message, names);
}

export const ABILITY_NAMES: Readonly<Record<Ability, string>> = {
  defend: msg('Defend'),
  command: msg('ability^Command'),
  fly: msg('Fly'),
  push: msg('ability^Push'),
};

const HOW_MANY: Readonly<Record<number, string>> = {
  2: msg('enemies^two'),
  3: msg('enemies^three'),
};

/** Japanese joins a pair of enemies with a word, where its lists have only commas. */
function together(groups: readonly string[]): string {
  const [first = '', second, third] = groups;
  if (second === undefined) return first;
  return third === undefined ? t('enemies^{first} and {second}', { first, second }) : list(groups);
}

/** "a wasp and two mites". A plan's own enemy has only a name, so two are "Slug (×2)". */
export function bandOf(
  kinds: readonly FoeRef[],
  ownName: (index: number) => string = String,
): string {
  const groups = [...new Set(kinds)].map((kind) => {
    const amount = kinds.filter((each) => each === kind).length;
    if (typeof kind === 'number') return `${ownName(kind)}${amount > 1 ? ` (×${amount})` : ''}`;
    const [, one, several] = FOE_FORMS[kind];
    if (amount === 1) return translate(one);
    return translate(several, { amount: translate(HOW_MANY[amount] ?? String(amount)) });
  });
  return together(groups);
}

type Opening = Named &
  Pick<Extract<BattleEvent, { type: 'battle-began' }>, 'foes' | 'last' | 'name'>;

/** "a wasp and a mite", "the hand and two mites". */
export function battleName({ foes, last, names, name }: Opening): string {
  // A stored event has the names of an adventure's own enemies nowhere else.
  if (name !== undefined && foes.some(({ sheet }) => sheet)) return name;
  const band = (some: readonly Foe[]): string =>
    bandOf(
      some.map(({ id, kind }) => ownIndexOf(id) ?? kind),
      (index) => names?.[enemyKey(index)] ?? '',
    );
  const [leader, ...escort] = foes;
  if (!last || !leader) return band(foes);
  const breedOf = ({ id }: Foe): string | undefined => id.split('.')[0];
  const breeds = [...new Set(escort.map(breedOf))];
  const bands = breeds.map((breed) => band(escort.filter((foe) => breedOf(foe) === breed)));
  return together([the(leader.id, { names }), ...bands]);
}

export function gainText(id: GainId, named: Named): string {
  const { member, bite, exo, hp, search, bank, rally = 0 } = GAINS[id];
  const who = member ? capital(the(member, named)) : '';
  if (bite) return t('{who} has +{bite} Bite.', { who, bite });
  if (exo) return t('{who} has +{exo} Exo.', { who, exo });
  if (hp) return t('{who} has +{hp} HP.', { who, hp });
  if (search) return t('Every search has +{search}.', { search });
  if (bank) return t('Each trip begins with {bank} more points in the bank.', { bank });
  return t('Everyone standing heals {rally} after each battle won.', { rally });
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

export function statsOf(open: Open, id: FighterId): string {
  return t('{hp} HP, Bite {bite}, Exo {exo}', {
    hp: hpOf(open, id),
    bite: biteOf(open, id),
    exo: signed(exoOf(open, id)),
  });
}

export const THING_NAMES: Readonly<Record<Thing, string>> = {
  food: msg('food'),
  honeydew: msg('honeydew'),
  thorn: msg('thorn'),
  shell: msg('seed shell'),
};

const AMOUNTS: Readonly<Record<Thing, string>> = {
  food: msg('{amount} food'),
  honeydew: msg('{amount, plural, one {a drop of honeydew} other {# honeydew}}'),
  thorn: msg('{amount, plural, one {a thorn} other {# thorns}}'),
  shell: msg('{amount, plural, one {a seed shell} other {# seed shells}}'),
};

export function amountOf(thing: Thing, amount: number): string {
  return translate(AMOUNTS[thing], { amount });
}

/** "3 food and a thorn". */
export function thingsIn(things: readonly Thing[]): string {
  const amounts = RESOURCES.flatMap((kind) => {
    const amount = things.filter((thing) => thing === kind).length;
    return amount > 0 ? [amountOf(kind, amount)] : [];
  });
  return list(amounts) || t('things^nothing');
}

type PathRef = { readonly way?: number } & (
  { readonly path: number } | { readonly number: number }
);

/** "Clover Lane", or "path 3" where paths have no names. */
export function pathName(path: PathRef): string {
  if (path.way !== undefined) return translate(wayCalled(path.way).name);
  return t('path {number}', { number: 'path' in path ? path.path : path.number });
}

/** "the Cracked Flowerpot", or "the end of path 3". */
export function endName(path: PathRef): string {
  if (path.way !== undefined) return translate(wayCalled(path.way).end);
  return t('the end of path {number}', { number: 'path' in path ? path.path : path.number });
}

function prize(type: Thing | undefined, amount: number | undefined): string[] {
  if (type && (amount || type !== 'food'))
    return [t('holds {prize}', { prize: amountOf(type, amount ?? 1) })];
  if (type) return [t('holds food')];
  return amount
    ? [t('holds {pieces, plural, one {# piece} other {# pieces}}', { pieces: amount })]
    : [];
}

/** "6 cells long, ending at L6", "peril 2", "holds 3 food". */
export function factsIn({ cells, peril, type, amount }: Learned): string[] {
  return [
    ...(cells
      ? [
          t('{cells, plural, one {# cell} other {# cells}} long, ending at {end}', {
            cells: cells.length - 1,
            end: cells.at(-1) ?? '',
          }),
        ]
      : []),
    ...(peril ? [t('peril {peril}', { peril })] : []),
    ...prize(type, amount),
  ];
}

export function knownOf({ cells, shape, peril, type, amount }: KnownPath): string {
  const facts = factsIn({
    cells: shape ? cells : undefined,
    peril: peril ?? undefined,
    type: type ?? undefined,
    amount: amount ?? undefined,
  });
  const known = withSemicolons(facts) || t('nothing more is known');
  return t('From {start}; {known}.', { start: cells[0] ?? '', known });
}

interface TwistWords {
  readonly title: string;
  readonly cause: string;
  readonly task: string;
}

const TWIST_WORDS: Readonly<Record<Twist, TwistWords>> = {
  weevils: {
    title: msg('The false queen'),
    cause: msg(
      '{Weevil} confesses: the queen and her guard are weevils in disguise, and they are emptying the stores.',
    ),
    task: msg('Win back the colony'),
  },
  neighbours: {
    title: msg('The war machine'),
    cause: msg(
      'Dragonflies bring super-soldiers from the colony next door, whose factories have poisoned the food and water.',
    ),
    task: msg('Shut down the war machine'),
  },
  'ant-farm': {
    title: msg('The edge of the world'),
    cause: msg(
      'Everything shakes. The world is a plastic ant farm, and its owner forgot to feed it.',
    ),
    task: msg('Break the colony out'),
  },
};

export function twistTitle(twist: Twist): string {
  return translate(TWIST_WORDS[twist].title);
}

export function taskOf(twist: Twist): string {
  return translate(TWIST_WORDS[twist].task);
}

export function causeOf(twist: Twist, named: Named): string {
  return withNames(TWIST_WORDS[twist].cause, named);
}
