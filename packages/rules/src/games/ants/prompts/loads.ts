import {
  capital,
  type Field,
  type Move,
  type Option,
  type Prompt,
  prompt,
  t,
  total,
  translate,
} from '../../../engine/index.js';
import { ITEMS } from '../balance.js';
import { carried, eachMember, foodIn, standing, woundOf } from '../fighters.js';
import { type Packing, pieces } from '../loads.js';
import { type MemberId, MEMBERS, PARTY } from '../party.js';
import type { Open, Thing } from '../state.js';
import { nameOf, the, THING_NAMES } from '../wording.js';

/** Every item within reach, with the name of the field that places it. */
function items(open: Open): { name: string; thing: Thing; holder: MemberId | 'ground' }[] {
  const held = [
    ...MEMBERS.flatMap((holder) => open.party[holder].load.map((thing) => ({ thing, holder }))),
    ...open.ground.map((thing) => ({ thing, holder: 'ground' as const })),
  ];
  return held
    .filter(({ thing }) => thing !== 'food')
    .map((item, index) => ({ name: `item${index + 1}`, ...item }));
}

function foodAtHand(open: Open): number {
  return foodIn([...carried(open), ...open.ground]);
}

function pack(open: Open): Prompt {
  const food = foodAtHand(open);
  const shares = standing(open).map((id): Field => ({
    type: 'number',
    name: id,
    label: t('Food on {who} (Carry {carry})', { who: the(id, open), carry: PARTY[id].carry }),
    min: 0,
    max: Math.min(food, PARTY[id].carry),
    initial: foodIn(open.party[id].load),
  }));
  const options = [
    ...standing(open).map((id) => ({ value: id, label: nameOf(id, open) })),
    { value: 'ground', label: t('Drop it') },
  ];
  const places = items(open).map(({ name, thing, holder }): Field => ({
    type: 'choice',
    name,
    label: capital(translate(THING_NAMES[thing])),
    options,
    initial: holder,
  }));
  return prompt('pack', open.packings, {
    title: t('Rearrange the loads'),
    help: t(
      'There is {food} food to carry. Each piece and each item takes 1 Carry, and what nobody takes is left behind when you move.',
      { food },
    ),
    fields: [...(food > 0 ? shares : []), ...places],
    submit: t('Repack'),
    sort: 'offered',
  });
}

function shareOf(move: Move, id: MemberId): number {
  return move.has(id) ? move.number(id) : 0;
}

function foodShared(move: Move): number {
  return total(MEMBERS, (id) => shareOf(move, id));
}

export function packingFrom(open: Open, move: Move): Packing {
  const placedOn = (holder: string): Thing[] =>
    items(open).flatMap(({ name, thing }) => (move.text(name) === holder ? [thing] : []));
  return {
    loads: eachMember((id) => [...placedOn(id), ...pieces('food', shareOf(move, id))]),
    ground: [...placedOn('ground'), ...pieces('food', foodAtHand(open) - foodShared(move))],
  };
}

export function packingObjection(open: Open, move: Move): string | undefined {
  if (foodShared(move) > foodAtHand(open)) {
    return t('That shares out {shared} food, and there is only {food}.', {
      shared: foodShared(move),
      food: foodAtHand(open),
    });
  }
  const { loads } = packingFrom(open, move);
  const over = MEMBERS.find((id) => loads[id].length > PARTY[id].carry);
  return (
    over &&
    capital(
      t('{who} can carry {carry}, not {load}.', {
        who: the(over, open),
        carry: PARTY[over].carry,
        load: loads[over].length,
      }),
    )
  );
}

function patient(open: Open, id: MemberId): Option {
  const { hp } = open.party[id];
  const option = { value: id, label: nameOf(id, open) };
  if (hp === 0)
    return {
      ...option,
      disabled: capital(t('{who} is down until you are home.', { who: the(id, open) })),
    };
  const wound = woundOf(open, id);
  if (wound === 0)
    return { ...option, disabled: capital(t('{who} is not hurt.', { who: the(id, open) })) };
  return {
    ...option,
    detail: t('From {hp} to {healed} HP', {
      hp,
      healed: hp + Math.min(wound, ITEMS.honeydewHeals),
    }),
  };
}

export function healPrompts(open: Open): Prompt[] {
  const [initial] = standing(open)
    .filter((id) => woundOf(open, id) > 0)
    .toSorted((a, b) => open.party[a].hp - open.party[b].hp);
  if (!initial || !items(open).some(({ thing }) => thing === 'honeydew')) return [];
  const options = MEMBERS.map((id) => patient(open, id));
  return [
    prompt('heal', open.packings, {
      title: t('Drink the honeydew'),
      help: t('It heals one member by {honeydewHeals}, and is then gone.', {
        honeydewHeals: ITEMS.honeydewHeals,
      }),
      fields: [{ type: 'choice', name: 'member', label: t('Who drinks'), options, initial }],
      submit: t('Drink'),
      sort: 'offered',
    }),
  ];
}

/** What the player may do with the party's things, outside battle. */
export function loadPrompts(open: Open): Prompt[] {
  if (carried(open).length + open.ground.length === 0) return [];
  return [...healPrompts(open), pack(open)];
}
