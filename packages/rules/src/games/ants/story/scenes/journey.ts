/** The scene that opens a journey, and those at a path's end. Each of the latter is one decision. */
import { msg } from '../../../../engine/messages.js';
import type { Site } from '../../state.js';
import type { Scene } from './scene.js';

export const FAREWELL: Scene = {
  id: 'farewell',
  title: msg('The queen calls you close'),
  choices: [
    {
      id: 'listen',
      label: msg('Ask what she remembers'),
      result: {
        text: msg(
          'She saw the garden once, from the air, on her wedding day. She has forgotten none of it.',
        ),
        rumour: true,
        bank: 3,
      },
    },
    {
      id: 'give',
      label: msg('Give her your breakfast'),
      result: {
        text: msg(
          'She pretends not to know whose it is. You set out light-headed, and she sleeps.',
        ),
        hurt: 3,
        queen: 1,
      },
    },
    {
      id: 'crown',
      label: msg('Take the thorn that she leans on'),
      result: {
        text: msg('“Bring it back,” she says, and lies down, since she cannot now do otherwise.'),
        item: 'thorn',
        queen: -1,
      },
    },
  ],
};

/** A scene is drawn by its place in its list, so adding or moving one takes a new rule set. */
export const SITE_SCENES: Readonly<Record<Exclude<Site['state'], 'open'>, readonly Scene[]>> = {
  trapped: [
    {
      id: 'under-glass',
      title: msg('Under glass'),
      text: msg(
        'There it is, in plain sight, inside a jar. The lid has one air hole, with an edge like a saw.',
      ),
      choices: [
        {
          id: 'roll',
          label: msg('Roll the jar off the step'),
          result: { text: msg('It is heard in three gardens.'), prize: 'all', noise: true },
        },
        {
          id: 'squeeze',
          label: msg('{Worker} squeezes through'),
          by: 'worker',
          result: {
            text: msg('It passes everything out, and leaves some of itself on the rim.'),
            prize: 'all',
            hurt: 4,
          },
        },
        {
          id: 'unscrew',
          label: msg('{Soldier} works the lid'),
          by: 'soldier',
          result: { text: msg('The lid comes off with a small, polite pop.'), prize: 'all' },
          test: {
            stat: 'bite',
            needs: 8,
            failure: { text: msg('It was the other way, and now it is on for good.') },
          },
        },
      ],
    },
    {
      id: 'wrapped',
      title: msg('Somebody’s parcel'),
      text: msg(
        'What you came for has been wrapped in silk and hung up for later. One thread runs off into the dark, quite taut.',
      ),
      choices: [
        {
          id: 'tear',
          label: msg('Tear it down'),
          result: {
            text: msg('Far away, at the end of the thread, a bell rings.'),
            prize: 'all',
            noise: true,
          },
        },
        {
          id: 'chew',
          label: msg('Chew through, strand by strand'),
          result: {
            text: msg('It takes all day, and the silk burns your mouths.'),
            prize: 'all',
            hurt: 2,
          },
        },
        {
          id: 'snip',
          label: msg('{Flier} unpicks the knot'),
          by: 'flier',
          result: { text: msg('The thread never so much as shivers.'), prize: 'all' },
          test: {
            needs: 4,
            failure: {
              text: msg('It comes down, and the owner comes with it.'),
              prize: 'all',
              fight: ['spider'],
            },
          },
        },
      ],
    },
    {
      id: 'pinned',
      title: msg('The dead weight'),
      text: msg(
        'An acorn has come down exactly on top of it. One corner sticks out, smelling wonderful.',
      ),
      choices: [
        {
          id: 'heave',
          label: msg('All heave, and let it roll'),
          result: {
            text: msg('It goes down the bank through everything that lives there.'),
            prize: 'all',
            noise: true,
          },
        },
        {
          id: 'corner',
          label: msg('Take what sticks out'),
          result: { text: msg('You will think about the rest for days.'), prize: 'one' },
        },
        {
          id: 'prop',
          label: msg('{Weevil} gets underneath'),
          by: 'weevil',
          result: {
            text: msg('“No hurry,” says {weevil}, in a flat voice.'),
            prize: 'all',
            hurt: 4,
          },
        },
      ],
    },
  ],
  hidden: [
    {
      id: 'litter',
      title: msg('Somewhere under the leaves'),
      text: msg(
        'The trail ends beneath a toadstool, in a whole autumn of dry leaves. It is here. Every leaf is as loud as a drum.',
      ),
      choices: [
        {
          id: 'ransack',
          label: msg('Turn over every leaf'),
          result: {
            text: msg('It is under the last one, and by then you have an audience.'),
            prize: 'all',
            noise: true,
          },
        },
        {
          id: 'sniff',
          label: msg('Follow your noses'),
          result: {
            text: msg('Every scent that you have saved points the same way.'),
            prize: 'all',
            bank: -4,
          },
        },
        {
          id: 'feel',
          label: msg('{Worker} feels about quietly'),
          by: 'worker',
          result: {
            text: msg('{Worker} goes under like a diver, and comes up laden.'),
            prize: 'all',
          },
          test: {
            needs: 6,
            failure: { text: msg('The light goes before it has found any more.'), prize: 'one' },
          },
        },
      ],
    },
    {
      id: 'buried',
      title: msg('The buried hoard'),
      text: msg(
        'Someone has buried it, and dug forty other holes to be safe. A worm who saw the whole thing is saying nothing, at length.',
      ),
      choices: [
        {
          id: 'dig',
          label: msg('Dig up all forty'),
          result: {
            text: msg('It is in the thirty-ninth. Nobody can straighten their back.'),
            prize: 'all',
            hurt: 2,
          },
        },
        {
          id: 'sniff',
          label: msg('Follow your noses'),
          result: {
            text: msg('You walk straight to it. The worm is disgusted.'),
            prize: 'all',
            bank: -4,
          },
        },
        {
          id: 'shout',
          label: msg('{Soldier} questions the worm'),
          by: 'soldier',
          result: {
            text: msg('Both ends confess, at the top of their voices.'),
            prize: 'all',
            noise: true,
          },
        },
      ],
    },
    {
      id: 'lodgers',
      title: msg('The sleeping woodlice'),
      text: msg(
        'Thirty woodlice are asleep here, rolled up tight. Some of them are not woodlice, and are what you came for.',
      ),
      choices: [
        {
          id: 'wake',
          label: msg('Shout, and take what stays put'),
          result: {
            text: msg('They run off in all directions, telling everyone.'),
            prize: 'all',
            noise: true,
          },
        },
        {
          id: 'sniff',
          label: msg('Follow your noses'),
          result: {
            text: msg('You pick your way through, and tuck one of them back in.'),
            prize: 'all',
            bank: -4,
          },
        },
        {
          id: 'tap',
          label: msg('{Weevil} taps each one'),
          by: 'weevil',
          result: { text: msg('{Weevil} knows a shell when it hears one.'), prize: 'all' },
          test: {
            stat: 'exo',
            needs: 10,
            failure: { text: msg('The second one taps back.'), prize: 'one', hurt: 2 },
          },
        },
      ],
    },
  ],
  'out-of-reach': [
    {
      id: 'aloft',
      title: msg('Out of reach'),
      text: msg(
        'The wind has lodged it at the very top of a dandelion, and is still up there, looking for more to do.',
      ),
      choices: [
        {
          id: 'leave',
          label: msg('Look at it for a while, and go home'),
          result: { text: msg('You can still see it from the gate.') },
        },
        {
          id: 'fly',
          label: msg('{Flier} goes up'),
          by: 'flier',
          result: { text: msg('It comes down backwards, in triumph.'), prize: 'all' },
          test: { needs: 7, failure: { text: msg('The wind throws it at the fence.'), hurt: 4 } },
        },
        {
          id: 'tower',
          label: msg('Stand on one another'),
          result: {
            text: msg('The top of the tower gets a grip just as the bottom sneezes.'),
            prize: 'one',
            hurt: 2,
          },
        },
      ],
    },
  ],
};

export const JOURNEY_SCENES: readonly Scene[] = [FAREWELL, ...Object.values(SITE_SCENES).flat()];
