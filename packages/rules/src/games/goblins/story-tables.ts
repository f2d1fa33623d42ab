import { msg, t, translate, wordings } from '../../engine/index.js';
import { type Trait, TRAITS } from './state.js';

interface Trouble {
  readonly title: string;
  readonly text: string;
}

export const PROLOGUES = [
  msg(
    'A scout tumbles down the chimney with an arrow through his hat. Adventurers, he says, and they have a map.',
  ),
  msg(
    'It is mushroom stew night, the best night of the week, when somebody knocks on the secret door.',
  ),
  msg(
    'A notice has gone up in the village: five silver an ear. The warren counts its ears and does not like the sum.',
  ),
  msg(
    'The old chief has gone to fetch help, taking the treasury with her for safety. That leaves you.',
  ),
  msg(
    'For nine years nobody has bothered the warren. Then one of you stole a very particular goose.',
  ),
  msg('The bats left at noon, all together, with their luggage. Something is coming up the hill.'),
  msg(
    'Your shaman has read the entrails twice and asked for different entrails. There is not much time.',
  ),
  msg('There is singing in the valley, in four-part harmony. Only heroes sing like that.'),
];

/** By the check's trait, and by its difficulty: 1 or 2, 3 or 4, and 5 or more. */
export const TROUBLES: Record<Trait, Record<'easy' | 'fair' | 'dire', readonly Trouble[]>> = {
  brawn: {
    easy: [
      {
        title: msg('The front door'),
        text: msg(
          'The front door has been off its hinges since spring. Someone has to lift it back before company comes.',
        ),
      },
      {
        title: msg('The turnip store'),
        text: msg(
          'The turnip store must be carried to the lower caves. The turnips are not expected to resist.',
        ),
      },
      {
        title: msg('The war pig'),
        text: msg('The war pig is asleep across the main tunnel, and needs rolling to one side.'),
      },
      {
        title: msg('Grandmother’s chair'),
        text: msg('Grandmother refuses to leave her chair, so the chair is going too.'),
      },
    ],
    fair: [
      {
        title: msg('The boulder trap'),
        text: msg(
          'The boulder trap has been sprung by a hedgehog. The boulder has to go back up the slope.',
        ),
      },
      {
        title: msg('The portcullis'),
        text: msg('The portcullis winch has rusted solid, and the portcullis is up.'),
      },
      {
        title: msg('Last year’s soup'),
        text: msg(
          'A cauldron of last year’s soup would do nicely above the gate, if anyone can haul it there.',
        ),
      },
      {
        title: msg('The flooded tunnel'),
        text: msg(
          'Rain has flooded the escape tunnel. Grab a bucket and keep going until your arms drop off.',
        ),
      },
    ],
    dire: [
      {
        title: msg('The great hall'),
        text: msg(
          'The roof of the great hall groans and starts to come down. Hold it up until the nursery is out.',
        ),
      },
      {
        title: msg('The troll’s rent'),
        text: msg(
          'The cave troll has chosen today to collect the rent. He will settle for an arm-wrestle.',
        ),
      },
      {
        title: msg('The battering ram'),
        text: msg(
          'The adventurers have sent their ox ahead with a battering ram. Put your backs to the gate.',
        ),
      },
      {
        title: msg('The rope bridge'),
        text: msg(
          'The rope bridge has snapped with half the warren on it, and you are holding the loose end.',
        ),
      },
    ],
  },
  guile: {
    easy: [
      {
        title: msg('The signpost'),
        text: msg('The signpost to the warren is helpfully accurate. It could be made less so.'),
      },
      {
        title: msg('The shepherd boy'),
        text: msg(
          'A shepherd boy asks whether any goblins live here. He seems willing to hear that none do.',
        ),
      },
      {
        title: msg('The sneezing barrel'),
        text: msg('One of the barrels in the larder has just sneezed. Work out which.'),
      },
      {
        title: msg('The pit trap'),
        text: msg('The pit trap is labelled PIT TRAP, for safety. It needs a better disguise.'),
      },
    ],
    fair: [
      {
        title: msg('The hired guide'),
        text: msg(
          'The party’s hired guide is underpaid and knows it. Talk him into the scenic route.',
        ),
      },
      {
        title: msg('The pedlar'),
        text: msg(
          'A pedlar at the back door is asking a lot of questions about the floor plan. What is she really selling?',
        ),
      },
      {
        title: msg('The bedsheet dragon'),
        text: msg(
          'With a bedsheet, a horn and some smoke, the warren could seem to have a dragon.',
        ),
      },
      {
        title: msg('The kobolds next door'),
        text: msg(
          'The kobolds next door might lend their spears, if they can be made to forget last time.',
        ),
      },
    ],
    dire: [
      {
        title: msg('The long coat'),
        text: msg(
          'A paladin who can smell lies is at the gate. Three of you in a long coat must be the innkeeper.',
        ),
      },
      {
        title: msg('The wizard’s eye'),
        text: msg(
          'A wizard’s eye is drifting through the tunnels, quite invisible. Find it before it finds the back way in.',
        ),
      },
      {
        title: msg('The thing in the well'),
        text: msg(
          'The thing in the well knows the adventurers’ plan, and will trade it for a riddle it has never heard.',
        ),
      },
      {
        title: msg('The shapeshifter'),
        text: msg(
          'One of the warren is a shapeshifter, and its goblin is better than yours. Point to it.',
        ),
      },
    ],
  },
  agility: {
    easy: [
      {
        title: msg('The chickens'),
        text: msg(
          'The chickens are out, and they are heading for the one tunnel that is meant to be secret.',
        ),
      },
      {
        title: msg('The washing'),
        text: msg(
          'Somebody left the washing on the hillside, where anyone could count the shirts. Run.',
        ),
      },
      {
        title: msg('The lookout’s lunch'),
        text: msg('The lookout’s lunch must go up the ladder. Most of the rungs are still there.'),
      },
      {
        title: msg('The sausages'),
        text: msg('The adventurers’ mule is dozing by the stream, with the sausages in its pack.'),
      },
    ],
    fair: [
      {
        title: msg('The heroes’ boots'),
        text: msg(
          'The heroes have made camp. Their boots stand in a row by the fire, asking to be stolen.',
        ),
      },
      {
        title: msg('The tripwires'),
        text: msg(
          'Every tripwire in the long gallery needs checking, and the goblin who laid them kept no notes.',
        ),
      },
      {
        title: msg('The hound'),
        text: msg('A hunting hound has your scent. The brambles are close, but so is the hound.'),
      },
      {
        title: msg('The stepping stones'),
        text: msg(
          'The short way home is across the underground river, on stones that turn out to be turtles.',
        ),
      },
    ],
    dire: [
      {
        title: msg('The elf’s pillow'),
        text: msg(
          'The only map of the warren is under the pillow of an elf, who sleeps with her eyes open.',
        ),
      },
      {
        title: msg('The powder keg'),
        text: msg('The fuse on the powder keg is lit, and shorter than the tunnel.'),
      },
      {
        title: msg('The spider’s web'),
        text: msg('The warning gong hangs on the far side of the spider’s web. The spider is in.'),
      },
      {
        title: msg('The ravine'),
        text: msg('Archers line the ravine, the moon is full, and the message has to get through.'),
      },
    ],
  },
};

/** A trouble's number is its place here, and stored games hold it: change a trouble, but never move one. */
const NUMBERED = TRAITS.flatMap((trait) => Object.values(TROUBLES[trait]).flat());

/** The number of the trouble that a line tells, if it tells one of ours in any language. */
export function troubleTold(line: string): number | undefined {
  const number = NUMBERED.findIndex(({ text }) =>
    wordings(text).some((told) => line.includes(told)),
  );
  return number < 0 ? undefined : number;
}

export function troubleTitle(number: number): string | undefined {
  const trouble = NUMBERED[number];
  return trouble && translate(trouble.title);
}

/** By how the check went: everyone passed, some did, or nobody did. */
export const AFTERMATHS = {
  triumph: [
    msg('It worked. Nobody is more surprised than the goblins.'),
    msg('There is already a song about it. It has one word, and everyone knows the tune.'),
    msg('The plan succeeds, and several goblins step forward to say that it was theirs.'),
    msg('A cheer goes round the tunnels, followed by a great deal of shushing.'),
  ],
  muddle: [
    msg('Some of it went well. The rest is being scraped off the ceiling.'),
    msg('The warren calls it a victory, on the grounds that those who disagree are not here.'),
    msg(
      'The job is half done, which is a local record. Hats come off for the fallen, and are kept.',
    ),
    msg('Some come back boasting and some come back quiet. There will be more stew to go round.'),
  ],
  disaster: [
    msg('That could not have gone worse, says someone, who is told not to tempt it.'),
    msg('The dust settles. A single small boot rolls down the tunnel and falls over.'),
    msg('It is agreed that this never happened. The digging of graves is put down to gardening.'),
    msg('Far off, a hero looks up from polishing a helmet, and asks what that noise was.'),
  ],
} as const;

export const ENTRANCES = [
  msg('The door comes in, frame and all. It was not even locked.'),
  msg('Lantern light slides down the tunnel, and behind it comes the smell of soap.'),
  msg('A ten-foot pole taps its way round the corner. There is nowhere left to fall back to.'),
  msg('A voice begins a speech about justice. It is your only chance to get into position.'),
  msg(
    'Boots on the stairs, then the crunch of the good crockery. This is your home. Bite something.',
  ),
  msg('The last trap clicks, wheezes and does nothing. Steel is drawn in the dark.'),
];

export const MELEE = [
  msg('The soup goes over, and now everyone is fighting on their knees.'),
  msg('A torch falls. For a moment there is only clanging, and a very small war cry.'),
  msg('The war pig wakes up and picks a side at random.'),
  msg('From the nursery door, the little ones are throwing spoons.'),
  msg('Somebody has got inside the enemy’s backpack, and is passing things out.'),
  msg('A stray blow brings down the chandelier, which was mostly antlers.'),
  msg('There is a pause while both sides agree that the smell is not theirs.'),
  msg('Grandmother has seen enough, and is getting out of her chair.'),
];

type Epilogue = (hero: string, foe: string, firstToFall: string) => string;

/** By how the game ended. `last` is the last goblin to have died. */
export const EPILOGUES: {
  readonly unscathed: readonly ((hero: string, foe: string) => string)[];
  readonly saved: readonly Epilogue[];
  readonly alone: readonly Epilogue[];
  readonly sacked: readonly ((last: string, foe: string) => string)[];
  readonly undone: readonly ((last: string) => string)[];
  readonly silent: (last: string) => string;
} = {
  unscathed: [
    (hero, foe) =>
      t(
        'The goblins are counted three times, and it comes out right every time. Nobody knows the ceremony for that. {hero} suggests eating the funeral supper anyway, and {foe} is made to wash up.',
        { hero, foe },
      ),
    (hero, foe) =>
      t(
        '{foe} tells the tavern that it was a dragon. {hero} hears of this, and is unbearable for the rest of a very long life.',
        { foe, hero },
      ),
  ],
  saved: [
    (hero, foe, fallen) =>
      t(
        'The door is put back, more or less. {hero} is made chief, and rules from inside a boot that belonged to {foe}. Every stew night a bowl is set out for {fallen}, who was first to go, and every stew night somebody eats it.',
        { hero, foe, fallen },
      ),
    (hero, foe, fallen) =>
      t(
        'By spring there is a ballad, in which {hero} is nine feet tall and {foe} cries. The verse about {fallen} is sung with hats off. It is the only one that is true.',
        { hero, foe, fallen },
      ),
    (hero, foe, fallen) =>
      t(
        'The village takes its notice down. {hero} puts up another, offering five silver for the ears of {foe}. The next litter are all named {fallen}, which is a great honour and very confusing.',
        { hero, foe, fallen },
      ),
    (hero, foe, fallen) =>
      t(
        'They bury the dead in the mushroom beds, {fallen} first, and the harvest is the best in years. {hero} keeps the hat that {foe} left behind, and raises a family in it.',
        { fallen, hero, foe },
      ),
  ],
  alone: [
    (hero, foe, fallen) =>
      t(
        '{hero} sits down on what is left of {foe} and waits for somebody to cheer. After a while, {hero} does it. It would have sounded better coming from {fallen}.',
        { hero, foe, fallen },
      ),
    (hero, foe, fallen) =>
      t(
        'There is one hero left, so the story is whatever {hero} says it is. In it {foe} is a giant, and {fallen} gets all the best lines.',
        { hero, foe, fallen },
      ),
  ],
  sacked: [
    (last, foe) =>
      t(
        '{foe} searches the warren and finds eleven coppers and a spoon. The tooth that {last} left in one ankle will ache before rain for forty years. Behind a loose stone, the nursery keeps very quiet, and learns a name.',
        { foe, last },
      ),
    (last, foe) =>
      t(
        'The bards give it half a line, on the way to somewhere else. But {foe} sometimes wakes at night and thinks of {last}, who was so very small, and did not run.',
        { foe, last },
      ),
    (last, foe) =>
      t(
        '{foe} has the cave swept and lets it to a hermit. He complains of a draught, a smell of stew, and a small voice that says it is {last} and would like a rematch.',
        { foe, last },
      ),
  ],
  undone: [
    (last) =>
      t(
        'The adventurers arrive to find the warren already defeated. They stand about for a while, bury {last}, and agree to say that it was a hard fight.',
        { last },
      ),
    (last) =>
      t(
        'When the heroes kick in the door, there is only a note from {last}, saying that everything is under control. They take the stew off the fire and let themselves out.',
        { last },
      ),
  ],
  silent: (last) =>
    t(
      '{last} and the last adventurer go down together, and it is suddenly very quiet. The war pig inherits everything, and governs wisely.',
      { last },
    ),
};
