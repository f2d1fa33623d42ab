import { msg } from '../../../../engine/messages.js';
import type { FoeKind } from '../../balance.js';
import type { Twist } from '../../party.js';
import type { Scene } from './scene.js';

export interface LastAct {
  /** Played in order. What comes of them carries into the last battle. */
  readonly scenes: readonly Scene[];
  /** The last battle, with its leader first. */
  readonly foes: readonly FoeKind[];
}

export const LAST_ACTS: Readonly<Record<Twist, LastAct>> = {
  weevils: {
    scenes: [
      {
        id: 'granary',
        title: msg('The plundered granary'),
        text: msg(
          'All that you carried home is leaving by a hole in the wall, sack by sack. The royal taster stands over it with a list.',
        ),
        choices: [
          {
            id: 'ambush',
            label: msg('Jump the taster'),
            result: {
              text: msg('Without him, the false queen will have to try her own supper.'),
              fight: ['taster'],
              weaken: 4,
            },
          },
          {
            id: 'pose',
            label: msg('{Weevil} goes as itself'),
            by: 'weevil',
            result: {
              text: msg(
                'It takes off its disguise, signs for the sacks, and has the royal supper sent to the compost heap.',
              ),
              weaken: 5,
            },
            test: {
              stat: 'exo',
              needs: 9,
              failure: {
                text: msg(
                  '“You walk like an ant,” says the taster. {Weevil} has never been so proud.',
                ),
                fight: ['taster'],
              },
            },
          },
          {
            id: 'spoil',
            label: msg('{Worker} swaps the royal sack'),
            by: 'worker',
            result: { text: msg('Tonight the false queen dines on gravel.'), weaken: 4 },
            test: {
              stat: 'carry',
              needs: 10,
              failure: { text: msg('The sack lands on {worker}, loudly.'), hurt: 4 },
            },
          },
        ],
      },
      {
        id: 'cellar',
        title: msg('The queen in the cellar'),
        text: msg(
          'Behind a door of chewed root, somebody is humming the song that you were hatched to. Two fat grubs lie across the step.',
        ),
        choices: [
          {
            id: 'whisper',
            label: msg('Whisper through the door'),
            result: {
              text: msg(
                '“Is that my smallest?” says the true queen. “Stand up straight.” You all do.',
              ),
              heal: 3,
            },
          },
          {
            id: 'storm',
            label: msg('Break her out now'),
            result: {
              text: msg(
                'She will walk into her own court behind you, and not every guard will stand for that.',
              ),
              fight: ['grub', 'grub'],
              remove: 'weevil-guard',
            },
          },
          {
            id: 'vent',
            label: msg('{Flier} takes the air shaft'),
            by: 'flier',
            result: {
              text: msg(
                'It comes back with the queen’s blessing, and the place where the impostor’s shell is cracked.',
              ),
              weaken: 3,
              command: 'soldier',
            },
            test: {
              needs: 5,
              failure: { text: msg('The shaft is narrower than its wings.'), hurt: 4 },
            },
          },
        ],
      },
      {
        id: 'court',
        title: msg('The unmasking'),
        text: msg(
          'The whole colony is at court, bowing to a thing in a paper face. “Our heroes,” it says. “Have you anything to tell us?”',
        ),
        choices: [
          {
            id: 'accuse',
            label: msg('Say it to her face'),
            result: {
              text: msg('Nobody believes you until she loses her temper, and her face with it.'),
              command: 'worker',
            },
          },
          {
            id: 'bean',
            label: msg('{Weevil} rolls her a bean'),
            by: 'weevil',
            result: {
              text: msg(
                'No weevil alive could resist. The snout comes out through the mask, and the whole court falls on it.',
              ),
              weaken: 6,
            },
            test: {
              stat: 'exo',
              needs: 11,
              failure: {
                text: msg('She resists, just, and has {weevil} beaten for littering.'),
                hurt: 4,
              },
            },
          },
          {
            id: 'tear',
            label: msg('{Soldier} tears off the mask'),
            by: 'soldier',
            result: { text: msg('It comes away with a good deal of weevil attached.'), weaken: 5 },
            test: {
              stat: 'bite',
              needs: 9,
              failure: { text: msg('The guards are quicker than they look.'), hurt: 4 },
            },
          },
        ],
      },
    ],
    foes: ['weevil-queen', 'weevil-guard', 'weevil-guard'],
  },
  neighbours: {
    scenes: [
      {
        id: 'ditch',
        title: msg('The black ditch'),
        text: msg(
          'Where the stream was, there is something that shines in rainbows and does not flow. A dragonfly patrols the only bridge.',
        ),
        choices: [
          {
            id: 'wade',
            label: msg('Wade across by night'),
            result: {
              text: msg(
                'It burns, and you will never be quite the same colour, but nobody sees you.',
              ),
              hurt: 2,
            },
          },
          {
            id: 'bridge',
            label: msg('Take the bridge'),
            result: {
              text: msg('If it falls here, it cannot guard the machine.'),
              fight: ['dragonfly'],
              remove: 'dragonfly',
            },
          },
          {
            id: 'race',
            label: msg('{Flier} challenges it'),
            by: 'flier',
            result: {
              text: msg('{Flier} goes through the keyhole of the gate. The dragonfly does not.'),
              remove: 'dragonfly',
            },
            test: {
              needs: 6,
              failure: { text: msg('It is not called a dragonfly for nothing.'), hurt: 5 },
            },
          },
        ],
      },
      {
        id: 'foundry',
        title: msg('The foundry'),
        text: msg(
          'Ten thousand thin ants tread the wheels that wind the machine. None has seen the sun. Clockwork sentries tick along the rows.',
        ),
        choices: [
          {
            id: 'blend',
            label: msg('Join the line and keep quiet'),
            result: {
              text: msg('A stranger passes you her water ration, and does not look up.'),
              heal: 2,
            },
          },
          {
            id: 'strike',
            label: msg('{Worker} calls a strike'),
            by: 'worker',
            result: {
              text: msg(
                'One wheel stops, and then all of them. The machine will go to war half wound.',
              ),
              weaken: 5,
            },
            test: {
              needs: 5,
              failure: {
                text: msg('The speech is going well when the sentries arrive.'),
                fight: ['sentry', 'sentry'],
              },
            },
          },
          {
            id: 'smash',
            label: msg('Smash the winding gear'),
            result: {
              text: msg('Springs fly like grasshoppers, and every alarm in the place goes off.'),
              weaken: 7,
              fight: ['sentry', 'sentry'],
            },
          },
        ],
      },
      {
        id: 'gears',
        title: msg('Inside the machine'),
        text: msg(
          'You are in the belly of it, among wheels as tall as tulips. Overhead, someone shouts the order to advance.',
        ),
        choices: [
          {
            id: 'grit',
            label: msg('Throw in some grit and run'),
            result: {
              text: msg('Something begins to squeak that did not squeak before.'),
              weaken: 1,
            },
          },
          {
            id: 'jam',
            label: msg('{Weevil} sits in the gears'),
            by: 'weevil',
            result: {
              text: msg('There is a crunch, and it is not {weevil}. Teeth rain down.'),
              weaken: 6,
            },
            test: {
              stat: 'exo',
              needs: 11,
              failure: { text: msg('{Weevil} goes all the way round, twice.'), hurt: 6 },
            },
          },
          {
            id: 'belt',
            label: msg('{Soldier} bites the belt'),
            by: 'soldier',
            result: { text: msg('The belt parts, and takes the chimney with it.'), weaken: 4 },
            test: {
              stat: 'bite',
              needs: 8,
              failure: { text: msg('The belt takes {soldier} on a tour of the works.'), hurt: 4 },
            },
          },
        ],
      },
    ],
    foes: ['war-machine', 'dragonfly', 'super-soldier'],
  },
  'ant-farm': {
    scenes: [
      {
        id: 'wall',
        title: msg('The wall of the world'),
        text: msg(
          'The horizon is cold, smooth and held together with four screws. The whole colony has lined up behind you, carrying the queen.',
        ),
        choices: [
          {
            id: 'tip',
            label: msg('Everyone runs at one side'),
            result: {
              text: msg(
                'The world leans, thinks about it, and falls off its shelf. It lands on a finger.',
              ),
              hurt: 2,
              weaken: 3,
            },
          },
          {
            id: 'screw',
            label: msg('{Worker} turns a screw'),
            by: 'worker',
            result: {
              text: msg(
                'It takes nine hundred laps. The sky swings open without a sound, and you keep the screw.',
              ),
              item: 'thorn',
            },
            test: {
              stat: 'carry',
              needs: 11,
              failure: {
                text: msg('It was the other way. The wall cracks, on {worker}.'),
                hurt: 4,
              },
            },
          },
          {
            id: 'hole',
            label: msg('{Soldier} widens an air hole'),
            by: 'soldier',
            result: {
              text: msg('The colony files out in good order, singing.'),
              heal: 2,
              command: 'soldier',
            },
            test: {
              stat: 'bite',
              needs: 7,
              failure: { text: msg('Plastic, it turns out, bites back.'), hurt: 3 },
            },
          },
        ],
      },
      {
        id: 'desk',
        title: msg('The great desk'),
        text: msg(
          'A plain of varnish runs out to the edge of sight, under a sun with a switch. Beyond the pencils, a tin robot turns its head.',
        ),
        choices: [
          {
            id: 'homework',
            label: msg('Cross under the homework'),
            result: {
              text: msg('It is a long, dark crawl. Nobody has disturbed it for weeks.'),
              hurt: 1,
            },
          },
          {
            id: 'robot',
            label: msg('Topple the robot'),
            result: {
              text: msg('If it goes over the edge, it will land on whatever lives under the bed.'),
              fight: ['robot'],
              remove: 'dust-bunny',
            },
          },
          {
            id: 'pin',
            label: msg('{Weevil} shifts a drawing pin'),
            by: 'weevil',
            result: {
              text: msg('It leaves the pin point up, just where a hand would lean.'),
              weaken: 5,
            },
            test: {
              stat: 'exo',
              needs: 10,
              failure: {
                text: msg('The pin rolls in a circle, as they do, and the robot hears it.'),
                fight: ['robot'],
              },
            },
          },
        ],
      },
      {
        id: 'sill',
        title: msg('The windowsill'),
        text: msg(
          'The window is open by one ant’s height, on a garden with no walls. The colony is half through when the giant comes in.',
        ),
        choices: [
          {
            id: 'stand',
            label: msg('Turn and hold the line'),
            result: { text: msg('The queen touches each of you as she is carried past.'), heal: 2 },
          },
          {
            id: 'ear',
            label: msg('{Flier} goes for the ear'),
            by: 'flier',
            result: { text: msg('The giant slaps itself, hard, with the very hand.'), weaken: 5 },
            test: {
              needs: 6,
              failure: { text: msg('The giant has had practice with flies.'), hurt: 5 },
            },
          },
          {
            id: 'spell',
            label: msg('{Worker} spells out “BYE”'),
            by: 'worker',
            result: {
              text: msg(
                'A thousand ants make three letters. The giant sniffs, and its heart is no longer in it.',
              ),
              weaken: 6,
            },
            test: {
              stat: 'carry',
              needs: 10,
              failure: { text: msg('It comes out as “BEE”, and the giant panics.'), hurt: 4 },
            },
          },
        ],
      },
    ],
    foes: ['hand', 'dust-bunny', 'dust-bunny'],
  },
};
