/** The best bot at the story pace. It prices scenes, searches and gains in pieces of food. */
import { must, type Random, t, total } from '../../../engine/index.js';
import { BANK_LIMIT, type FoeKind, type GainId, GAINS } from '../balance.js';
import { orderValue } from '../battle.js';
import { forage, heal, senseWith } from '../bots/forager.js';
import { best, type Plan } from '../bots/plan.js';
import { ABILITY_PLANS, attack, fight, quarry } from '../bots/tactician.js';
import {
  foesInPlay,
  readyMembers,
  standing,
  usableAbilities,
  USER_OF,
  woundOf,
} from '../fighters.js';
import { beatChance, hitChance } from '../odds.js';
import type { MemberId } from '../party.js';
import { resultsOpen } from '../sensing.js';
import { siteOf } from '../site.js';
import type { Open } from '../state.js';
import { sheetOf } from '../tables.js';
import { questOf } from './quest.js';
import { choicesOpen, passChance } from './scenes/choices.js';
import { LAST_ACTS } from './scenes/last-acts.js';
import type { Effects, SceneChoice } from './scenes/scene.js';
import { boostsOpen, searchTotal } from './search.js';

const WORTH = { point: 0.15, rumour: 0.8, command: 0.3, thorn: 6, shell: 4, honeydew: 3 } as const;

/** One of the party's HP: cheap in the garden, where home heals it, and dear in the last act. */
const HP_WORTH = { garden: 0.2, lastAct: 1 } as const;

/** What the party loses in HP for each HP of the last battle's leader. */
const LEADER_HP_WORTH = 1.3;

/** About the damage that a party deals in a round if every attack hits. */
const PARTY_BITE = 8;

/** The HP that it costs to beat an enemy, roughly. */
function toll(open: Open, kind: FoeKind): number {
  const { bite, exo, hp } = sheetOf(open, kind);
  return bite * hitChance(1) * (0.5 + hp / (PARTY_BITE * hitChance(exo)));
}

export function worthOf(
  open: Open,
  effects: Effects,
  by: MemberId | undefined,
  hpWorth: number = open.twist ? HP_WORTH.lastAct : HP_WORTH.garden,
): number {
  const { food = 0, bank = 0, hurt = 0, heal = 0, weaken = 0, fight = [] } = effects;
  const { item, rumour, command, remove } = effects;
  const hp =
    total(standing(open), (id) => Math.min(heal, woundOf(open, id))) -
    hurt * (by ? 1 : standing(open).length) -
    total(fight, (kind) => toll(open, kind)) * (1 + fight.length / 2) +
    weaken * LEADER_HP_WORTH +
    (remove ? 3 * toll(open, remove) : 0);
  return (
    food +
    hp * hpWorth +
    Math.min(bank, BANK_LIMIT - open.bank) * WORTH.point +
    (item ? WORTH[item] : 0) +
    (rumour ? WORTH.rumour : 0) +
    (command ? WORTH.command : 0)
  );
}

export function bestChoice(open: Open, worth: (effects: Effects, by?: MemberId) => number): Plan {
  const expected = (choice: SceneChoice): number => {
    const chance = passChance(open, choice);
    const failure = choice.test ? worth(choice.test.failure, choice.by) : 0;
    return chance * worth(choice.result, choice.by) + (1 - chance) * failure;
  };
  const { id } = best(choicesOpen(open), expected);
  return {
    kind: 'scene',
    answer: { choice: id },
    reason: t('It gives the most for what it risks.'),
  };
}

function scene(open: Open): Plan {
  return bestChoice(open, (effects, by) => worthOf(open, effects, by));
}

function isLastScene({ quest, twist }: Open): boolean {
  return twist !== null && quest?.act?.step === LAST_ACTS[twist].scenes.length;
}

function boost(open: Open): Plan {
  const points = best(
    boostsOpen(open),
    (spent) => beatChance(siteOf(open), searchTotal(open) + spent) - spent * WORTH.point,
  );
  const reason =
    points > 0
      ? t('Those points are worth less than another search and its encounter check.')
      : t('The points will go further on a better roll.');
  return { kind: 'boost', answer: { points: String(points) }, reason };
}

function gain(open: Open): Plan {
  const worth = (id: GainId): number => {
    const { bite = 0, exo = 0, hp = 0, search = 0, bank = 0, rally = 0 } = GAINS[id];
    return 6 * bite + 2 * exo + hp + 2 * search + bank / 2 + 3 * rally;
  };
  const { offer } = must(questOf(open).homecoming, 'a homecoming');
  const reason = t('Of these, it will do the most in the battles to come.');
  return { kind: 'gain', answer: { gain: best(offer, worth) }, reason };
}

/** A whole round's orders: the abilities that pay, and every other bite on one enemy. */
function planRound(open: Open, random: Random): Plan {
  const foes = foesInPlay(open);
  const target = foes.length > 0 ? quarry(open, foes) : null;
  const plain = orderValue({ action: target ? 'attack' : 'pass', target });
  const abilities = usableAbilities(open).flatMap((ability) => {
    const plan = ABILITY_PLANS[ability](open, target ?? undefined, random);
    return plan ? [{ ...plan, user: USER_OF[ability] }] : [];
  });
  // Pushing the only enemy away would waste the others' attacks.
  const hasAttackers = abilities.length < readyMembers(open).length;
  const used = abilities.filter(
    ({ kind, answer }) => !(kind === 'push' && answer.target === target && hasAttackers),
  );
  const orders = readyMembers(open).map((member): [string, string] => {
    const plan = used.find(({ user }) => user === member);
    return [member, plan ? `${plan.kind}:${String(plan.answer.target)}` : plain];
  });
  const reason =
    used[0]?.reason ?? (target ? attack(open, target).reason : t('Nothing is in reach.'));
  return { kind: 'orders', answer: Object.fromEntries(orders), reason };
}

function save(open: Open): Plan | undefined {
  const { roll, min } = resultsOpen(open);
  if (open.pickable.length < 2 || min === roll) return undefined;
  return senseWith(
    min,
    t('You have paths to pick from, and points in the bank will speed a search.'),
  );
}

export function plan(open: Open, kind: string, random: Random): Plan {
  if (open.battle) return kind === 'orders' ? planRound(open, random) : fight(open, random);
  // These prompts come without the chance to drink.
  if (kind === 'boost') return boost(open);
  if (kind === 'gain') return gain(open);
  if (kind === 'scene' && !open.twist) return scene(open);
  const drink = heal(open, isLastScene(open));
  if (drink) return drink;
  if (kind === 'scene') return scene(open);
  return (kind === 'bank' ? save(open) : undefined) ?? forage(open, kind);
}
