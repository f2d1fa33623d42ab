import { msg } from '../../engine/index.js';
import type { ClanNames, Team } from './state.js';

export const TAUNTS = [
  msg('My clan has waited nine winters for this night.'),
  msg('You burned our bridge. We learned to walk on water.'),
  msg('The moon is behind a cloud. So are we.'),
  msg('Count your guards again, old friend.'),
  msg('We shared a teacher once. Only one of us listened.'),
  msg('That creak on your roof is not the wind.'),
  msg('I sent you a poem. You should have read the last line.'),
  msg('Your gate is strong. A pity about your well.'),
  msg('The crickets have stopped singing. Have you noticed?'),
  msg('For every tile you broke, a blade.'),
  msg('Pour the tea. This will be over before it cools.'),
  msg('No more messengers. I have come myself.'),
];

export const CLANS: readonly ClanNames[] = [
  {
    clan: msg('the Winter Heron'),
    sword: msg('the Long Beaks'),
    shuriken: msg('the Sleet'),
    lotus: msg('the Still Pond'),
  },
  {
    clan: msg('the Paper Lantern'),
    sword: msg('the Wick Cutters'),
    shuriken: msg('the Sparks'),
    lotus: msg('the Sweet Smoke'),
  },
  {
    clan: msg('the Ninth Bell'),
    sword: msg('the Iron Tongues'),
    shuriken: msg('the Echoes'),
    lotus: msg('the Hush'),
  },
  {
    clan: msg('the Red Carp'),
    sword: msg('the Weir Breakers'),
    shuriken: msg('the Bright Scales'),
    lotus: msg('the Undertow'),
  },
  {
    clan: msg('the Crooked Pine'),
    sword: msg('the Old Roots'),
    shuriken: msg('the Needles'),
    lotus: msg('the Amber Sap'),
  },
  {
    clan: msg('the Empty Bowl'),
    sword: msg('the Cleavers'),
    shuriken: msg('the Spilt Rice'),
    lotus: msg('the Second Helping'),
  },
];

export const FEUDS = [
  msg('Our teacher left one sword and two pupils. You were first to the funeral.'),
  msg('Your grandfather borrowed our mountain. We would like it back.'),
  msg('There was a wedding, to join our houses. Ask your sister what she put in the wine.'),
  msg('The emperor asked for the best clan in the land, and you answered the door.'),
  msg('You dammed the river in a dry year, and sent us a painting of a waterfall.'),
  msg('Nobody living knows how it began. It would be an insult to the dead to stop now.'),
];

/** By the team that won. A clan wins at most six battles, so it never tells one twice. */
export const VICTORIES: Readonly<Record<Team, readonly string[]>> = {
  sword: [
    msg('One cut, on the bridge. The lantern falls in two halves, and both go on burning.'),
    msg('My swordsman waits in the rain until yours grows tired of being brave.'),
    msg('The bamboo slides apart, a whole grove of it, and there is nowhere left to hide.'),
    msg('They pass each other at a run. Mine stops to sheathe her blade. Yours only stops.'),
    msg('We go in through the paper wall, since the door was being watched.'),
    msg('It takes three strokes. She apologises to me afterwards for the first two.'),
  ],
  shuriken: [
    msg('A glint on the temple roof, no more than a star would make. Then one star fewer.'),
    msg('The first throw puts out the candle. The second does not need it.'),
    msg('Your ninja dodges eleven, beautifully. We brought twelve.'),
    msg('It skips three times across the moat before it arrives.'),
    msg('We pin a sleeve to the gate, then the other sleeve. There is no hurry after that.'),
    msg('From the far bank, in fog, at the sound of one wet sandal.'),
  ],
  lotus: [
    msg('Your ninja wins the fight with ease, and stops at the well on the way home.'),
    msg('We send flowers. It is polite to smell them.'),
    msg('The old woman who sells dumplings by your gate has been ours for six years.'),
    msg('A thread from the rafters, a drop down the thread, and a sleeper who snores.'),
    msg('It was not in the tea. It was in the antidote.'),
    msg('Only a scratch, says your ninja, laughing, and sits down to watch the moon.'),
  ],
};

/** By the team that lost a ninja: its first, and its last. */
export const LAST_MOMENTS: Readonly<Record<Team, readonly (readonly string[])[]>> = {
  sword: [
    [
      msg('He stays on his feet, leaning on his sword, so that his brother has time to get away.'),
      msg('She wipes her blade clean before she falls. Her partner will be needing two.'),
      msg('He corrects his killer’s grip, out of habit, and dies.'),
    ],
    [
      msg(
        'The last of my swords plants it in the road. Travellers will go round it for a century.',
      ),
      msg('She bows to the empty place beside her, and goes to fill it.'),
      msg('The practice yard will be very quiet tomorrow. Somebody should tell the cook.'),
    ],
  ],
  shuriken: [
    [
      msg('She throws her last star straight up, so that her sister will know where to look.'),
      msg('He reaches into his sleeve, and finds only the plum he was saving for after.'),
      msg('A tile slips. In twenty years on the roofs, it is the first sound she has made.'),
    ],
    [
      msg('His last throw goes wide. At dawn we find it in your gatepost, with a poem tied on.'),
      msg('She falls from the pagoda without a cry, counting the storeys.'),
      msg('There is nobody on my rooftops now but the crows, and they have bared their heads.'),
    ],
  ],
  lotus: [
    [
      msg('She whispers the last ingredient to her apprentice, who had always suspected.'),
      msg('He lies down among the irises, taking care not to bend any.'),
      msg(
        'Forty poisons could not harm him. It had not occurred to him to worry about anything else.',
      ),
    ],
    [
      msg('The last of my gardeners leaves a note about the watering.'),
      msg('She smiles, and asks whether you have been feeling quite well. You will always wonder.'),
      msg('Petals close on the pond. Nobody is left who knows which ones are safe.'),
    ],
  ],
};

export const DUELS = {
  defender: [
    msg(
      'You cross the courtyard as if it were empty. But I laid every one of these stones, and I know which one rocks.',
    ),
    msg('We fight until the candle drowns. In the dark, it is my house.'),
    msg(
      'You have grief on your side, and it makes you a hair too quick. I step aside, as our teacher once did.',
    ),
  ],
  attacker: [
    msg('I have six funerals in my arm. Your guard was built to stop one man.'),
    msg('You look behind me for my clan. That is all the time I need.'),
    msg(
      'I come up through the well, with nothing left to lose, and find you already pouring the victory wine.',
    ),
  ],
} as const;

/** By how the game ended for the teller. */
export const EPILOGUES = {
  held: [
    msg(
      'I have the stronghold swept and the title painted over the gate. In the evenings I set out two cups, and drink from neither.',
    ),
    msg('My ninjas ask whom we shall hate now. I tell them to be patient: somebody will turn up.'),
  ],
  stormed: [
    msg(
      'I am the ultimate ninja master, of an empty house. In spring a child comes to the gate and asks if I take pupils.',
    ),
    msg('I plant six pines in my rival’s garden, and learn to cook for one.'),
  ],
  overrun: [
    msg(
      'I won the war, and had the speech ready. My ninjas read it over my grave, changing very little.',
    ),
    msg(
      'Those of my clan who are left bow to their new master. I taught them to bow with one hand hidden.',
    ),
  ],
  repelled: [
    msg(
      'They bury me outside the wall, beside my six. The roots of our tree will be under it in forty years.',
    ),
    msg(
      'It was a good duel. Somewhere a niece of mine has just been told about it, and has put down her doll.',
    ),
  ],
  spared: [
    msg(
      'My rival’s sword arrives wrapped in white silk. I have it checked for poison, and am a little hurt to find none.',
    ),
    msg(
      'So it ends with a bow. I call my ninjas down from the rafters, and we all feel rather foolish.',
    ),
  ],
  yielded: [msg('I lay down my sword and take up bees. They, too, can be trained.')],
} as const;
