import {
  capital,
  list,
  msg,
  type Names,
  type Sentence,
  sentences,
  t,
  translate,
  withFullStop,
} from '../../engine/index.js';
import { FATAL_DEFEATS, GAINS } from './balance.js';
import { LAST_ROAD } from './classic/balance.js';
import type { OpenEvent, OwnEvent, Throw } from './events.js';
import { isMember } from './fighters.js';
import { approachStory, queenNews } from './journey/wording.js';
import { MEMBERS, PARTY } from './party.js';
import { PLAYER, type Site } from './state.js';
import { homecomingText } from './story/homecoming.js';
import { choiceIn, effectsIn, resultOf, sceneCalled } from './story/scenes/choices.js';
import {
  battleName,
  causeOf,
  endName,
  factsIn,
  gainText,
  pathName,
  signed,
  taskOf,
  the,
  thingsIn,
  withNames,
  withSemicolons,
} from './wording.js';

type EventOf<Type> = Extract<OpenEvent, { type: Type }>;

/** Says so, if the GM chose what is usually rolled. */
function chosenIf(chosen: boolean, words: string): string {
  return chosen ? t('{words} (chosen by the GM)', { words }) : words;
}

/** "7, then 4". */
function inTurn(rolls: readonly (string | number)[]): string {
  return rolls.join(t('between rolls^, then '));
}

/** "7 against 5 +2, then 4 against 9". */
function throwsIn(throws: readonly Throw[], exo = 0): string {
  const said = ([first, second]: Throw, index: number): string =>
    index === 0 && exo !== 0
      ? t('{first} against {second} {exo}', { first, second, exo: signed(exo) })
      : t('{first} against {second}', { first, second });
  return inTurn(throws.map(said));
}

function attacked(event: EventOf<'attacked'>): string {
  const { how, dive, throws, exo, damage, hp } = event;
  const who = capital(the(event.attacker, event));
  const target = the(event.target, event);
  if (how === 'defended')
    return t('{who} attacks {target}, but {worker}’s Defend stops it.', {
      who,
      target,
      worker: the('worker', event),
    });
  const dice = throwsIn(throws, exo);
  if (damage === 0) {
    return t(
      '{who} {dive, select, true {dives at} other {attacks}} {target} ({dice}) and misses.',
      { who, dive, target, dice },
    );
  }
  const blow =
    how === 'commanded'
      ? t(
          '{who} {dive, select, true {dives at} other {attacks}} {target} on command and deals {damage}.',
          { who, dive, target, damage },
        )
      : t(
          '{who} {dive, select, true {dives at} other {attacks}} {target} ({dice}) and deals {damage}.',
          { who, dive, target, dice, damage },
        );
  if (hp > 0) return sentences([blow, t('{hp} HP left.', { hp })]);
  if (event.target === 'barrier') return sentences([blow, t('It breaks!')]);
  return sentences([blow, isMember(event.target) ? t('Down!') : t('Beaten!')]);
}

function sensed({ roll, result, bank }: EventOf<'sensed'>): string | undefined {
  if (result === roll) return undefined;
  const points = Math.abs(roll - result);
  return result < roll
    ? t('The party banks {points} and senses with {result}. The bank holds {bank}.', {
        points,
        result,
        bank,
      })
    : t('The party spends {points} and senses with {result}. The bank holds {bank}.', {
        points,
        result,
        bank,
      });
}

function moved({ route, destination, place, way }: EventOf<'moved'>): string {
  const steps = route.length - 1;
  const goal = destination === 'colony' ? t('the colony') : endName({ path: destination, way });
  if (place.arrived)
    return t(
      'The party walks {cells, plural, one {# cell} other {# cells}} to {goal}, at {cell}.',
      { cells: steps, goal, cell: place.cell },
    );
  if (place.path === null)
    return t('The party walks {cells, plural, one {# cell} other {# cells}} to the colony.', {
      cells: steps,
    });
  return t(
    'The party walks {cells, plural, one {# cell} other {# cells}} to {cell}, making for {goal}.',
    { cells: steps, cell: place.cell, goal },
  );
}

const FINDS: Readonly<Record<Site['state'], string>> = {
  open: msg('What {path} holds is there for the taking.'),
  trapped: msg('What {path} holds is trapped behind a barrier.'),
  hidden: msg('What {path} holds is hidden.'),
  'out-of-reach': msg('What {path} holds is out of reach.'),
};

function siteReached(event: EventOf<'site-reached'>): string {
  const { state, barrier } = event;
  const path = pathName(event);
  if (!barrier) return translate(FINDS[state], { path });
  return t('What {path} holds is trapped behind a barrier with {hp} HP and Exo {exo}.', {
    path,
    hp: barrier.hp,
    exo: signed(barrier.exo),
  });
}

function packed({ why, ground }: EventOf<'packed'>): string | undefined {
  switch (why) {
    case 'picked-up':
      return ground.length > 0
        ? t('There is no room for {things}.', { things: thingsIn(ground) })
        : undefined;
    case 'rearranged':
      return ground.length > 0
        ? t('The party repacks, setting down {things}.', { things: thingsIn(ground) })
        : t('The party repacks.');
    case 'fallen':
      return t('On the ground: {things}.', { things: thingsIn(ground) });
    case 'used':
    case 'left':
    case 'given-up':
      return undefined;
  }
}

function cameHome({ how, food, stores, goal, hp }: EventOf<'came-home'>): string {
  if (how === 'carried') return t('The party wakes at home, healed. All that it carried is lost.');
  const rests = hp !== undefined;
  return sentences([
    food > 0
      ? t(
          'The party comes home with {food} food, and {rests, select, true {rests} other {heals}}.',
          { food, rests },
        )
      : t('The party comes home with no food, and {rests, select, true {rests} other {heals}}.', {
          rests,
        }),
    t('The stores hold {stores} of {goal}.', { stores, goal }),
  ]);
}

function searched({ roll, found, total = roll, spent = 0 }: EventOf<'searched'>): string {
  if (total === roll)
    return t('The party searches and rolls {roll}{found, select, true {} other {: nothing}}.', {
      roll,
      found,
    });
  return spent > 0
    ? t(
        'The party searches and rolls {roll}, spends {spent} and makes {total}{found, select, true {} other {: nothing}}.',
        { roll, spent, total, found },
      )
    : t(
        'The party searches and rolls {roll} and makes {total}{found, select, true {} other {: nothing}}.',
        { roll, total, found },
      );
}

function sceneChosen(event: EventOf<'scene-chosen'>): string {
  const { scene, choice: id, roll, bonus, passed } = event;
  const choice = choiceIn(sceneCalled(scene), id);
  const label = withNames(choice.label, event);
  const sum = `${roll}${bonus === 0 ? '' : ` ${signed(bonus)}`}`;
  const name = choice.test
    ? t('{label} ({sum}, needing {needs})', { label, sum, needs: choice.test.needs })
    : label;
  const notes = effectsIn(resultOf(choice, passed), choice.by, event);
  return notes ? t('{name}: {notes}.', { name, notes }) : withFullStop(name);
}

function named({ names }: EventOf<'named'>): string {
  const called = MEMBERS.flatMap((id) =>
    names[id] ? [t('{name} the {role}', { name: names[id], role: translate(PARTY[id].name) })] : [],
  );
  return called.length > 0
    ? t('Meet {names}.', { names: list(called) })
    : t('The four go without names.');
}

function adjusted(event: EventOf<'adjusted'>): string {
  const { what, from, to } = event;
  if (what === 'stores')
    return t('The GM’s ruling: the stores go from {from} to {to} food.', { from, to });
  if (what !== 'carried')
    return t('The GM’s ruling: {who} goes from {from} to {to} HP.', {
      who: the(what, event),
      from,
      to,
    });
  const food = Math.abs(to - from);
  return to > from
    ? t('The GM’s ruling: the party gains {food} food.', { food })
    : t('The GM’s ruling: the party loses {food} food.', { food });
}

function battleHeading(event: EventOf<'battle-began'>): string {
  const foes = battleName(event);
  if (event.last) return t('The last battle: {foes}', { foes });
  return event.standoff
    ? t('In the way: {foes}', { foes })
    : t('Battle {number}: {foes}', { number: event.number, foes });
}

const TRUCES = {
  parley: msg('The GM’s ruling: the battle ends in a parley.'),
  'foes-flee': msg('The GM’s ruling: the enemies flee.'),
  'party-flees': msg('The GM’s ruling: the party flees.'),
} as const;

export function narrate(event: OpenEvent | OwnEvent, names: Names): Sentence | undefined {
  switch (event.type) {
    case 'founded':
      return t('The colony at {colony} needs {goal} food.', {
        colony: event.colony,
        goal: event.goal,
      });
    case 'trip-began':
      return { heading: t('Trip {trip}', { trip: event.trip }) };
    case 'sense-rolled':
      return t('{player} rolls {roll} to sense.', { player: names(PLAYER), roll: event.roll });
    case 'sensed':
      return sensed(event);
    case 'discovered':
      return capital(
        t('{path} is discovered, leading from {start} to {next}.', {
          path: pathName(event),
          start: event.cells[0] ?? '',
          next: event.cells[1] ?? '',
        }),
      );
    case 'studied':
      return t(
        'A roll of {roll} tells {tells, select, nothing {nothing} something {something} other {everything}} about path {path}.',
        { roll: event.roll, tells: event.tells, path: event.path },
      );
    case 'learned':
      return event.sensed
        ? capital(
            t('{name}: {notes}.', {
              name: pathName(event),
              notes: withSemicolons(factsIn(event.facts)),
            }),
          )
        : undefined;
    case 'regrown':
      return t('The garden grows back on {names}.', { names: list(event.paths.map(pathName)) });
    case 'moved':
      return moved(event);
    case 'encounter-rolled':
      return t('Encounter roll: {roll} + peril {peril} = {total}.', {
        roll: event.roll,
        peril: event.peril,
        total: event.roll + event.peril,
      });
    case 'no-encounter':
      return event.chosen ? t('No encounter (chosen by the GM).') : t('No encounter.');
    case 'resource-rolled':
      return t('Resource roll: {roll}.', { roll: event.roll });
    case 'site-reached':
      return siteReached(event);
    case 'searched':
      return searched(event);
    case 'collected':
      if (!event.hidden) return t('The party takes {things}.', { things: thingsIn(event.things) });
      return sentences([
        t('Found: {things}.', { things: thingsIn(event.things) }),
        event.done ? t('That was the last.') : t('There is more.'),
      ]);
    case 'packed':
      return packed(event);
    case 'healed':
      return capital(
        t('{who} drinks the honeydew, and has {hp} HP.', {
          who: the(event.member, event),
          hp: event.hp,
        }),
      );
    case 'came-home':
      return cameHome(event);

    case 'battle-began':
      return { heading: chosenIf(event.chosen, battleHeading(event)) };
    case 'initiative':
      return event.first === 'party'
        ? t('Round {round}: the party goes first ({dice}).', {
            round: event.round,
            dice: throwsIn(event.throws),
          })
        : t('Round {round}: the enemies go first ({dice}).', {
            round: event.round,
            dice: throwsIn(event.throws),
          });
    case 'attacked':
      return attacked(event);
    case 'defend-used':
      return withNames(msg('{Worker} uses Defend.'), event);
    case 'defended':
      return event.member
        ? t('You are defending {who}.', { who: the(event.member, event) })
        : undefined;
    case 'commanded':
      return event.member === 'soldier'
        ? capital(
            t('{who} commands itself, whose next attack will succeed.', {
              who: the('soldier', event),
            }),
          )
        : capital(
            t('{who} commands {target}, whose next attack will succeed.', {
              who: the('soldier', event),
              target: the(event.member, event),
            }),
          );
    case 'flew':
      return capital(
        t('{who} takes off, with its eye on {target}.', {
          who: the('flier', event),
          target: the(event.target, event),
        }),
      );
    case 'pushed':
      return capital(
        t('{who} pushes {target} out of play for this round.', {
          who: the('weevil', event),
          target: the(event.target, event),
        }),
      );
    case 'passed': {
      const who = list(event.fighters.map((id) => the(id, event)));
      return capital(
        t('{who} {count, plural, one {passes} other {pass}}.', {
          who,
          count: event.fighters.length,
        }),
      );
    }
    case 'battle-handed':
      return event.auto
        ? t('{player} lets the party fight it out.', { player: names(PLAYER) })
        : t('{player} takes charge again.', { player: names(PLAYER) });
    case 'battle-won':
      return event.food > 0
        ? t('The battle is won, and yields {food} food.', { food: event.food })
        : t('The battle is won.');
    case 'battle-lost':
      if (event.strength !== undefined) {
        return t('All four are down, and the queen’s strength falls to {strength}.', {
          strength: event.strength,
        });
      }
      return t('All four are down. That is defeat {defeats} of {fatalDefeats}.', {
        defeats: event.defeats,
        fatalDefeats: FATAL_DEFEATS,
      });

    case 'twisted':
      return sentences([
        event.rolls.length === 0
          ? t('The colony seems saved.')
          : t('The colony seems saved, but the GM rolls {rolls}.', { rolls: inTurn(event.rolls) }),
        causeOf(event.twist, event),
      ]);
    case 'twist-rolled':
      if (event.rolls.length === 0) return undefined;
      return sentences([
        t('Twist roll: {rolls}.', { rolls: inTurn(event.rolls) }),
        causeOf(event.twist, {}),
      ]);
    case 'act-began':
    case 'march-began':
      return {
        heading: event.again
          ? t('{task}, once more', { task: taskOf(event.twist) })
          : taskOf(event.twist),
      };
    case 'marched':
      return t('The party has marched {road} of {cells} cells.', {
        road: event.road,
        cells: LAST_ROAD.cells,
      });
    case 'ended':
      return {
        heading: event.result === 'won' ? t('The colony is saved') : t('The queen is dead'),
      };
    case 'routine-handed':
      return event.routine
        ? t('The automatic GM has the routine.')
        : t('You have the routine again.');

    case 'approached':
      return approachStory(event);
    case 'played-out':
      return t('The end is not in doubt, and the battle is played out.');
    case 'queen-changed':
      return queenNews(event);

    case 'scene-began': {
      const { text } = sceneCalled(event.scene);
      return text && chosenIf(event.chosen, withNames(text, event));
    }
    case 'scene-chosen':
      return sceneChosen(event);
    case 'scene-ended': {
      const choice = choiceIn(sceneCalled(event.scene), event.choice);
      return sentences([
        withFullStop(withNames(choice.label, event)),
        withNames(resultOf(choice, event.passed).text, event),
      ]);
    }
    case 'queen-visited':
      return homecomingText(event.homecoming, event);
    case 'gained':
      return sentences([
        withFullStop(translate(GAINS[event.gain].name)),
        gainText(event.gain, event),
      ]);

    case 'named':
      return named(event);
    case 'adjusted':
      return adjusted(event);
    case 'battle-ended':
      return sentences([
        translate(TRUCES[event.how]),
        event.food > 0 && t('The beaten yield {food} food.', { food: event.food }),
      ]);

    case 'nothing-sensed':
    case 'standoff-ended':
    case 'member-changed':
    case 'bank-changed':
    case 'search-rolled':
    case 'homecoming':
    case 'homecoming-ended':
    case 'odds-shifted':
    case 'foes-named':
    case 'plan-laid':
    case 'stop-played':
    case 'ambush-held':
    case 'ordered':
    case 'waiting':
    case 'facts-owed':
    case 'pickable':
    case 'round-began':
    case 'side-up':
    case 'landed':
    case 'map-laid':
    case 'site-left':
    case 'narrated':
    case 'line-told':
      return undefined;
  }
}
