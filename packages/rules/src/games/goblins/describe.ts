import {
  list,
  msg,
  type Names,
  type SeatId,
  type Section,
  type Seen,
  sentences,
  t,
  translate,
  withFullStop,
} from '../../engine/index.js';
import { nameOf } from './names.js';
import {
  type Cause,
  inFight,
  placeOf,
  tricksOf,
  foeOf,
  goblinOf,
  type Goblins,
  type Grave,
  living,
  type Open,
  partySize,
  sceneOf,
} from './state.js';
import {
  checkSentence,
  demand,
  foeTitle,
  goblinTitle,
  placeName,
  sceneTitle,
  stamina,
  traitWord,
  verdict,
} from './wording.js';

function situation(open: Open, names: Names): Section {
  const coming = t(
    'The fight will be against {size, plural, one {# adventurer} other {# adventurers}}.',
    { size: partySize(open) },
  );
  if (open.scene === 0) return { title: t('Before the first scene'), lines: [coming] };
  const title = sceneTitle(open.scene, inFight(open));
  if (!inFight(open)) {
    const scene = sceneOf(open);
    return { title, lines: [sentences([checkSentence(scene), demand(scene.difficulty)]), coming] };
  }
  const lines = open.adventurers.map((foe) =>
    open.defeated.includes(foe.id)
      ? t('{foe} ({trait}): defeated.', { foe: foeTitle(foe), trait: traitWord(foe.trait) })
      : sentences([
          t('{foe} ({trait}): standing.', { foe: foeTitle(foe), trait: traitWord(foe.trait) }),
          stamina(open, foe),
        ]),
  );
  const foe = foeOf(open);
  if (open.bout && open.phase === 'fight') {
    const name = names(open.bout.seat);
    lines.push(
      foe
        ? t('It is {name}’s turn, against {foe}.', { name, foe: nameOf(foe) })
        : t('It is {name}’s turn.', { name }),
    );
  }
  return { title, lines };
}

function gang(open: Open, seat: SeatId): string[] {
  const alive = living(open, seat).map(goblinTitle);
  const lines = [alive.length > 0 ? withFullStop(list(alive)) : t('No goblins left.')];
  const tricks = tricksOf(open, seat).map(({ scene }) => placeName(placeOf(open, scene)));
  if (tricks.length > 0) lines.push(t('Tricks in hand: {places}.', { places: list(tricks) }));
  const attempt = open.attempts[seat];
  if (!attempt) return lines;
  const rolls = attempt.rolls.map(({ goblin: id, face, rerolled }) => {
    const goblin = nameOf(goblinOf(open, seat, id));
    return rerolled
      ? t('{goblin} rerolled to {face}', { goblin, face })
      : t('{goblin} rolled {face}', { goblin, face });
  });
  const result = attempt.step === 'rerolling' ? t('May still reroll.') : verdict(open, seat);
  const rolled = t('{rolls}, against {difficulty}.', {
    rolls: list(rolls),
    difficulty: attempt.difficulty,
  });
  return [...lines, sentences([rolled, result])];
}

const EPITAPHS: Readonly<Record<Cause, string>> = {
  ruling: msg('In {place}, {goblin} of {name}’s gang fell to a ruling of the GM’s.'),
  rout: msg(
    'In {place}, {goblin} of {name}’s gang rolled {face} in a failed check against {difficulty}.',
  ),
  failure: msg(
    'In {place}, {goblin} of {name}’s gang rolled lowest ({face}) in a failed check against {difficulty}.',
  ),
  double: msg('In {place}, {goblin} of {name}’s gang rolled a double {face}.'),
  triple: msg('In {place}, {goblin} of {name}’s gang rolled a triple {face}.'),
};

export function epitaph(open: Open, grave: Grave, names: Names): string {
  const { seat, goblin, scene, cause, face, difficulty } = grave;
  return translate(EPITAPHS[cause], {
    place: placeName(placeOf(open, scene)),
    goblin: nameOf(goblinOf(open, seat, goblin)),
    name: names(seat),
    face,
    difficulty,
  });
}

export function describe({ open }: Seen<Goblins>, names: Names): Section[] {
  const graves = open.graves.map((grave) => epitaph(open, grave, names));
  return [
    situation(open, names),
    ...open.players.map((seat) => ({
      title: t('{name}’s gang', { name: names(seat) }),
      lines: gang(open, seat),
    })),
    ...(graves.length > 0 ? [{ title: t('The graveyard'), lines: graves }] : []),
  ];
}
