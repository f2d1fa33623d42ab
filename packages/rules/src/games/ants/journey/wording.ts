/** What is said in a standoff, and of the queen's strength. */
import { msg, t, translate } from '../../../engine/messages.js';
import { capital, sentences } from '../../../engine/words.js';
import type { FoeKind } from '../balance.js';
import type { Approached, JourneyEvent } from '../events.js';
import { kindOfFoe, ownIndexOf } from '../fighters.js';
import { type Named, the } from '../wording.js';

interface Voice {
  readonly paid: string;
  readonly persuaded: string;
  readonly provoked: string;
}

const STRANGER: Voice = {
  paid: msg('It is counted twice, and then the way is clear.'),
  persuaded: msg(
    'Nobody has talked to them kindly in a long while. They stand aside, and tell you what they know.',
  ),
  provoked: msg('It is going well until the part about the queen.'),
};

const VOICES: Readonly<Partial<Record<FoeKind, Voice>>> = {
  wasp: {
    paid: msg('“Protection,” says the wasp, with its mouth full. The mites write you a receipt.'),
    persuaded: msg(
      'The wasp has a queen too, and has not been home in weeks. It gives directions, gruffly.',
    ),
    provoked: msg('“Cousin?” says the wasp. “Who are you calling cousin?”'),
  },
  beetle: {
    paid: msg('The beetle rolls it into a ball, and forgets that you exist.'),
    persuaded: msg(
      'Nobody has ever admired its horn before. It tells you everywhere that the horn has been.',
    ),
    provoked: msg('The beetle thinks it over, and walks through the speaker.'),
  },
  spider: {
    paid: msg(
      '“It is not what I ordered,” says the spider, and lifts one thread to let you under.',
    ),
    persuaded: msg(
      'She agrees that you are too thin, and tells you where to fatten up. “Do come back this way.”',
    ),
    provoked: msg('“Do go on,” says the spider. “A little closer. I am rather deaf.”'),
  },
  mantis: {
    paid: msg('The mantis accepts your offering, and blesses you with a blade.'),
    persuaded: msg(
      'You ask it to pray for the queen. It shuts its eyes, and points the way with one elbow.',
    ),
    provoked: msg('The mantis listens to the end, and says amen.'),
  },
};

function voiceOf({ leader }: Approached): Voice {
  return (ownIndexOf(leader) === undefined && VOICES[kindOfFoe(leader)]) || STRANGER;
}

export function approachStory(event: Approached & Named): string {
  const { how, test, passed, cost, envoy } = event;
  const { roll, needs } = test ?? { roll: 0, needs: 0 };
  switch (how) {
    case 'fight':
      return t('The party stands and fights.');
    case 'pay':
      return sentences([
        t('The party pays {cost} food.', { cost }),
        translate(voiceOf(event).paid),
      ]);
    case 'flee':
      return cost > 0
        ? t('The party drops {cost} food and runs, and does not stop until the gate.', { cost })
        : t('The party runs, and does not stop until the gate.');
    case 'sneak':
      return passed
        ? t(
            'The party spends {points, plural, one {# point} other {# points}} and creeps by downwind ({roll}, needing {needs}), one leg at a time.',
            { points: cost, roll, needs },
          )
        : t(
            'The party spends {points, plural, one {# point} other {# points}} and creeps by ({roll}, needing {needs}), until somebody treads on a husk.',
            { points: cost, roll, needs },
          );
    case 'parley': {
      const speaker = capital(the(envoy ?? 'worker', event));
      return passed
        ? sentences([
            t('{speaker} steps out to talk ({roll}, needing {needs}).', { speaker, roll, needs }),
            translate(voiceOf(event).persuaded),
          ])
        : sentences([
            t('{speaker} steps out to talk ({roll}, needing {needs}), and loses {cost} HP.', {
              speaker,
              roll,
              needs,
              cost,
            }),
            translate(voiceOf(event).provoked),
          ]);
    }
  }
}

export function queenNews({
  why,
  strength,
}: Extract<JourneyEvent, { type: 'queen-changed' }>): string {
  switch (why) {
    case 'hunger':
      return t('There is nothing for the queen to eat, and her strength falls to {strength}.', {
        strength,
      });
    case 'feast':
      return t('The queen eats her fill, and her strength rises to {strength}.', { strength });
    case 'scene':
      return t('The queen’s strength is now {strength}.', { strength });
  }
}
