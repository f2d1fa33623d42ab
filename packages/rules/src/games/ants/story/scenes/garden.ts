import { msg } from '../../../../engine/messages.js';
import type { Scene } from './scene.js';

/**
 * Each may be met on the trail or at a path's end, so none says which. Scenes are drawn by their
 * place in this list, so adding or moving one takes a new rule set. Their words are free.
 */
export const GARDEN_SCENES: readonly Scene[] = [
  {
    id: 'trader',
    title: msg('The snail’s shop'),
    text: msg(
      'A snail has opened a shop in the spare room of its shell. “Everything must go,” it says. “Eventually.”',
    ),
    choices: [
      {
        id: 'browse',
        label: msg('Ask for the gossip'),
        result: { text: msg('It takes most of the afternoon, but some of it is useful.'), bank: 2 },
      },
      {
        id: 'buy',
        label: msg('Buy the thorn in the window'),
        result: {
          text: msg('“One careful owner,” says the snail. “A rose.”'),
          food: -3,
          item: 'thorn',
        },
      },
      {
        id: 'haggle',
        label: msg('{Weevil} haggles'),
        by: 'weevil',
        result: {
          text: msg('{Weevil} says “no” until the snail pays it to leave.'),
          item: 'honeydew',
        },
        test: {
          stat: 'exo',
          needs: 11,
          failure: {
            text: msg('{Weevil} comes away with nothing, and has somehow paid for it.'),
            food: -1,
          },
        },
      },
    ],
  },
  {
    id: 'flood',
    title: msg('The flood'),
    text: msg(
      'A watering can passes overhead. The trail is now a river, and your breakfast is going down it.',
    ),
    choices: [
      {
        id: 'wade',
        label: msg('Link legs and wade'),
        result: {
          text: msg('You come out on the far bank bruised, clean and all present.'),
          hurt: 1,
        },
      },
      {
        id: 'raft',
        label: msg('Ride on {weevil}'),
        by: 'weevil',
        result: {
          text: msg('{Weevil} floats, it turns out, and you fish a seed out on the way.'),
          food: 1,
        },
        test: {
          stat: 'exo',
          needs: 9,
          failure: {
            text: msg('{Weevil} floats upside down, and meets every stone in the river.'),
            hurt: 4,
          },
        },
      },
      {
        id: 'ferry',
        label: msg('{Flier} ferries you'),
        by: 'flier',
        result: {
          text: msg('It takes three trips, and its wings ache for the rest of the day.'),
          hurt: 2,
        },
      },
    ],
  },
  {
    id: 'larva',
    title: msg('The lost larva'),
    text: msg(
      'One of the colony’s larvae has wriggled after you, all this way. It is very proud and very hungry.',
    ),
    choices: [
      {
        id: 'send',
        label: msg('Send it home at once'),
        result: {
          text: msg('You point it at home and give it a push. It waves with its whole body.'),
        },
      },
      {
        id: 'feed',
        label: msg('Give it a meal'),
        result: {
          text: msg('It falls asleep mid-bite. You all remember what you came out for.'),
          food: -1,
          heal: 4,
        },
      },
      {
        id: 'carry',
        label: msg('Take it along for a while'),
        result: {
          text: msg('It squeals whenever it smells food, which is useful. It also bites.'),
          hurt: 1,
          bank: 4,
        },
      },
    ],
  },
  {
    id: 'forager',
    title: msg('The last forager'),
    text: msg(
      'Under a dock leaf sits a forager who was given up for dead last spring. She knows a way, and she is not telling for nothing.',
    ),
    choices: [
      {
        id: 'listen',
        label: msg('Just keep her company'),
        result: { text: msg('She talks about her feet. You get a rest out of it.'), heal: 1 },
      },
      {
        id: 'pay',
        label: msg('Share your food'),
        result: {
          text: msg(
            'She chews for a long time, then draws the whole way in the dust, and two short cuts.',
          ),
          food: -1,
          rumour: true,
          bank: 3,
        },
      },
      {
        id: 'ask',
        label: msg('{Worker} asks nicely'),
        by: 'worker',
        result: {
          text: msg(
            '“You have your mother’s antennae,” she says, as everyone does, and tells you.',
          ),
          rumour: true,
        },
        test: {
          needs: 5,
          failure: {
            text: msg('She has heard nice before, and she still has one good jaw.'),
            hurt: 2,
          },
        },
      },
    ],
  },
  {
    id: 'herd',
    title: msg('The aphid herd'),
    text: msg(
      'A ladybird is working her way along a stem of aphids, like someone with a box of chocolates. The rest look at you.',
    ),
    choices: [
      {
        id: 'leavings',
        label: msg('Wait for her leavings'),
        result: {
          text: msg('It is not a proud meal. The survivors pelt you with sap.'),
          food: 1,
          hurt: 1,
        },
      },
      {
        id: 'charge',
        label: msg('{Soldier} sees her off'),
        by: 'soldier',
        result: {
          text: msg('She leaves in a huff of spots, and the herd pays its new guard.'),
          item: 'honeydew',
        },
        test: {
          stat: 'bite',
          needs: 9,
          failure: { text: msg('She sits on {soldier} and finishes her lunch.'), hurt: 4 },
        },
      },
      {
        id: 'lure',
        label: msg('{Flier} lures her away'),
        by: 'flier',
        result: {
          text: msg('It comes back short of a wingtip. The herd gives everyone a drink.'),
          hurt: 2,
          heal: 3,
        },
      },
    ],
  },
  {
    id: 'web',
    title: msg('The empty web'),
    text: msg('A fly hangs gift-wrapped in the middle of a web. The owner seems to be out.'),
    choices: [
      {
        id: 'pass',
        label: msg('Tiptoe underneath'),
        result: { text: msg('Nobody breathes until it is well behind you.') },
      },
      {
        id: 'snip',
        label: msg('{Flier} cuts it down'),
        by: 'flier',
        result: { text: msg('One thread, the right one, and dinner drops at your feet.'), food: 2 },
        test: { needs: 5, failure: { text: msg('It was the doorbell.'), fight: ['spider'] } },
      },
      {
        id: 'twang',
        label: msg('Ring for the owner'),
        result: {
          text: msg('She comes at a run, and you are ready for her.'),
          command: 'soldier',
          fight: ['spider'],
        },
      },
    ],
  },
  {
    id: 'sugar',
    title: msg('The sugar cube'),
    text: msg(
      'A white cliff with perfectly square corners has fallen from the sky. It is sweet all the way through, and a hum is getting closer.',
    ),
    choices: [
      {
        id: 'lick',
        label: msg('Lick it and run'),
        result: { text: msg('Nobody can feel their legs, in a good way.'), heal: 2 },
      },
      {
        id: 'quarry',
        label: msg('{Worker} hauls off a corner'),
        by: 'worker',
        result: {
          text: msg('{Worker} walks away under a boulder of sugar, apparently by itself.'),
          food: 2,
        },
        test: {
          stat: 'carry',
          needs: 11,
          failure: {
            text: msg('The corner is still attached when its owner lands.'),
            fight: ['wasp'],
          },
        },
      },
      {
        id: 'hold',
        label: msg('Stand and fight for it'),
        result: {
          text: msg('You load up, turn round and show your jaws.'),
          food: 1,
          fight: ['wasp', 'wasp'],
        },
      },
    ],
  },
  {
    id: 'antlion',
    title: msg('The sand pit'),
    text: msg(
      'The trail ends in a neat funnel of sand. At the bottom lie a fine seed shell, and two points that might be twigs.',
    ),
    choices: [
      {
        id: 'round',
        label: msg('Go the long way round'),
        result: { text: msg('The twigs sigh.') },
      },
      {
        id: 'slide',
        label: msg('{Weevil} slides down'),
        by: 'weevil',
        result: {
          text: msg('The jaws close, skid off, and let go in embarrassment.'),
          item: 'shell',
        },
        test: { stat: 'exo', needs: 11, failure: { text: msg('They are not twigs.'), hurt: 5 } },
      },
      {
        id: 'swoop',
        label: msg('{Flier} snatches it'),
        by: 'flier',
        result: { text: msg('In and out, through a fountain of furious sand.'), item: 'shell' },
        test: {
          needs: 8,
          failure: {
            text: msg('A jet of sand brings it down, and it barely climbs out.'),
            hurt: 4,
          },
        },
      },
    ],
  },
  {
    id: 'bee',
    title: msg('The grounded bee'),
    text: msg(
      'A bumblebee lies on her back, too tired to buzz. “Don’t mind me,” she says. “I have only seen the whole garden.”',
    ),
    choices: [
      {
        id: 'pollen',
        label: msg('Help yourselves to her pollen'),
        result: { text: msg('She finds the strength for one kick each.'), food: 1, hurt: 2 },
      },
      {
        id: 'feed',
        label: msg('Give her something to eat'),
        result: {
          text: msg('She takes you up for one lap of the garden, screaming.'),
          food: -1,
          rumour: true,
          bank: 4,
        },
      },
      {
        id: 'heave',
        label: msg('{Worker} turns her over'),
        by: 'worker',
        result: { text: msg('She dances her thanks, and the dance is a map.'), rumour: true },
        test: {
          stat: 'carry',
          needs: 10,
          failure: { text: msg('She rolls halfway, and then she rolls back.'), hurt: 3 },
        },
      },
    ],
  },
  {
    id: 'toll',
    title: msg('The toll bridge'),
    text: msg('Two mites have put a straw across a puddle and a price on the straw.'),
    choices: [
      {
        id: 'swim',
        label: msg('Swim for it'),
        result: {
          text: msg('The puddle is colder than it looks, and the mites hold up scores.'),
          hurt: 1,
        },
      },
      {
        id: 'pay',
        label: msg('Pay the toll'),
        result: { text: msg('They give you a receipt, and the traffic news.'), food: -1, bank: 3 },
      },
      {
        id: 'loom',
        label: msg('{Soldier} looms'),
        by: 'soldier',
        result: {
          text: msg('They remember that it is a free bridge, and that you are owed a refund.'),
          food: 1,
        },
        test: {
          stat: 'bite',
          needs: 7,
          failure: { text: msg('They have been loomed at by experts.'), fight: ['mite', 'mite'] },
        },
      },
    ],
  },
  {
    id: 'cousin',
    title: msg('{Weevil}’s cousin'),
    text: msg(
      '“Gerald!” cries a weevil on a bean pod. “Why are you dressed as an ant?” There is a silence.',
    ),
    choices: [
      {
        id: 'ignore',
        label: msg('All admire the view'),
        result: {
          text: msg('Nobody heard anything. {Weevil} is so grateful that it thinks hard all day.'),
          bank: 2,
        },
      },
      {
        id: 'bluff',
        label: msg('{Weevil} has never met him'),
        by: 'weevil',
        result: {
          text: msg('The cousin apologises, and presses a bean on you for the trouble.'),
          food: 1,
        },
        test: {
          needs: 4,
          failure: { text: msg('It is a short, painful family reunion.'), hurt: 3 },
        },
      },
      {
        id: 'grill',
        label: msg('{Soldier} has some questions'),
        by: 'soldier',
        result: {
          text: msg(
            'He tells you where the beans are kept, and stops just short of something else.',
          ),
          rumour: true,
        },
        test: {
          stat: 'bite',
          needs: 8,
          failure: { text: msg('He has a snout, and knows where to poke it.'), hurt: 2 },
        },
      },
    ],
  },
  {
    id: 'boot',
    title: msg('The boot'),
    text: msg(
      'The sky goes dark, in a herringbone pattern. It is coming down, and there is cake stuck in the tread.',
    ),
    choices: [
      {
        id: 'scatter',
        label: msg('Scatter'),
        result: { text: msg('The wind of it bowls you into the grass.'), hurt: 1 },
      },
      {
        id: 'shelter',
        label: msg('Get under {weevil}'),
        by: 'weevil',
        result: {
          text: msg('The boot lifts. {Weevil} is a little wider, and you are all fine.'),
          hurt: 3,
        },
      },
      {
        id: 'tread',
        label: msg('{Worker} stands in the tread'),
        by: 'worker',
        result: {
          text: msg('{Worker} picks the right groove, and steps out of it with cake.'),
          food: 1,
          heal: 1,
        },
        test: { needs: 6, failure: { text: msg('It was very nearly the right groove.'), hurt: 5 } },
      },
    ],
  },
  {
    id: 'toadstool',
    title: msg('The spotted toadstool'),
    text: msg(
      'It smells like every meal you ever missed. A beetle is lying beneath it, laughing at its own feet.',
    ),
    choices: [
      {
        id: 'nap',
        label: msg('Only rest in its shade'),
        result: {
          text: msg('You all dream the same dream, and agree not to discuss it.'),
          heal: 1,
        },
      },
      {
        id: 'eat',
        label: msg('Everyone has a nibble'),
        result: {
          text: msg('For an hour you can smell round corners. Then the stomach ache begins.'),
          hurt: 2,
          bank: 6,
        },
      },
      {
        id: 'taste',
        label: msg('{Weevil} tries it first'),
        by: 'weevil',
        result: {
          text: msg('The stalk is perfectly wholesome, {weevil} reports, to a pebble.'),
          food: 1,
        },
        test: {
          stat: 'exo',
          needs: 8,
          failure: { text: msg('{Weevil} turns a colour that no ant has ever been.'), hurt: 3 },
        },
      },
    ],
  },
  {
    id: 'cricket',
    title: msg('The cricket’s concert'),
    text: msg(
      'A cricket has played all summer to nobody. It sees four of you, and begins to tune up.',
    ),
    choices: [
      {
        id: 'listen',
        label: msg('Sit through it'),
        result: { text: msg('It is long, and you wake refreshed.'), heal: 2 },
      },
      {
        id: 'march',
        label: msg('{Soldier} requests a march'),
        by: 'soldier',
        result: {
          text: msg('{Soldier} leaves with wet eyes, looking for something to bite.'),
          command: 'soldier',
        },
      },
      {
        id: 'duet',
        label: msg('{Flier} hums along'),
        by: 'flier',
        result: { text: msg('A crowd gathers, and throws seeds.'), food: 1 },
        test: { needs: 4, failure: { text: msg('A crowd gathers, and throws grit.'), hurt: 2 } },
      },
    ],
  },
  {
    id: 'jam',
    title: msg('The jam jar'),
    text: msg(
      'A jar lies on its side, with a red lake at the far end. Several ants are in the lake, and have been for some time.',
    ),
    choices: [
      {
        id: 'rim',
        label: msg('Lick the rim and go'),
        result: {
          text: msg('Strawberry. It is a week before anyone talks of anything else.'),
          heal: 2,
        },
      },
      {
        id: 'chain',
        label: msg('{Worker} is lowered in'),
        by: 'worker',
        result: {
          text: msg('{Worker} comes up with a noise like a kiss, and both arms full.'),
          food: 1,
          heal: 2,
        },
        test: {
          stat: 'carry',
          needs: 11,
          failure: { text: msg('You get {worker} back, but it is longer than it was.'), hurt: 4 },
        },
      },
      {
        id: 'hover',
        label: msg('{Flier} skims the top'),
        by: 'flier',
        result: { text: msg('It never touches the surface.'), food: 1 },
        test: { needs: 4, failure: { text: msg('Wings and jam: it should have known.'), hurt: 3 } },
      },
    ],
  },
  {
    id: 'worm',
    title: msg('The worm’s tunnel'),
    text: msg(
      'A worm puts one end out of the ground and offers you a tour. It is not clear which end is offering.',
    ),
    choices: [
      {
        id: 'chat',
        label: msg('Ask about the soil'),
        result: { text: msg('Nobody has ever asked. It tells you everything.'), bank: 2 },
      },
      {
        id: 'tour',
        label: msg('Take the tour'),
        result: {
          text: msg('It is dark, tight and backwards, but it comes up somewhere interesting.'),
          hurt: 1,
          rumour: true,
        },
      },
      {
        id: 'dig',
        label: msg('{Worker} helps it dig'),
        by: 'worker',
        result: { text: msg('You break into a mouse’s forgotten larder.'), food: 1 },
        test: { stat: 'carry', needs: 9, failure: { text: msg('The roof comes in.'), hurt: 3 } },
      },
    ],
  },
  {
    id: 'duel',
    title: msg('The champion'),
    text: msg(
      'A stag beetle bars the way and asks for your best fighter. He has a rack of trophies, and a speech.',
    ),
    choices: [
      {
        id: 'yield',
        label: msg('Admire the trophies'),
        result: { text: msg('He is delighted, and shows you his best move.'), command: 'worker' },
      },
      {
        id: 'duel',
        label: msg('{Soldier} steps up'),
        by: 'soldier',
        result: {
          text: msg('He lands on his back, says “Oh, well done,” and hands over a trophy.'),
          item: 'thorn',
        },
        test: {
          stat: 'bite',
          needs: 11,
          failure: { text: msg('{Soldier} is thrown over a daisy.'), hurt: 4 },
        },
      },
      {
        id: 'rush',
        label: msg('All rush him mid-speech'),
        result: { text: msg('“I say,” he says.'), fight: ['beetle'] },
      },
    ],
  },
  {
    id: 'dandelion',
    title: msg('The dandelion clock'),
    text: msg(
      'The wind is rising, and a hundred seeds strain at their moorings. From up there you could see everything.',
    ),
    choices: [
      {
        id: 'watch',
        label: msg('Watch them go'),
        result: { text: msg('You learn a good deal about the wind.'), bank: 2 },
      },
      {
        id: 'ride',
        label: msg('{Flier} rides one'),
        by: 'flier',
        result: {
          text: msg('It is back by evening with the whole garden in its head.'),
          rumour: true,
          bank: 2,
        },
        test: { needs: 4, failure: { text: msg('It sees a great deal of one fence.'), hurt: 3 } },
      },
      {
        id: 'harvest',
        label: msg('{Worker} holds one down'),
        by: 'worker',
        result: { text: msg('After a short flight, {worker} wins.'), food: 1 },
        test: {
          stat: 'carry',
          needs: 9,
          failure: { text: msg('After a long flight, {worker} lets go.'), hurt: 3 },
        },
      },
    ],
  },
  {
    id: 'lens',
    title: msg('The burning spot'),
    text: msg(
      'A dot of sun, far too bright, wanders about the trail. Where it stops, seeds pop. Somewhere above, something giggles.',
    ),
    choices: [
      {
        id: 'run',
        label: msg('Run from shadow to shadow'),
        result: { text: msg('Everyone smells slightly of toast.'), hurt: 1 },
      },
      {
        id: 'decoy',
        label: msg('{Flier} draws it off'),
        by: 'flier',
        result: {
          text: msg('The dot chases it up a trouser leg. There is a yell, and peace.'),
          bank: 3,
        },
        test: { needs: 4, failure: { text: msg('The dot is quicker.'), hurt: 4 } },
      },
      {
        id: 'gather',
        label: msg('{Weevil} gathers the popped seeds'),
        by: 'weevil',
        result: {
          text: msg('{Weevil} strolls back, smoking gently, with supper.'),
          food: 1,
          heal: 1,
        },
        test: {
          stat: 'exo',
          needs: 11,
          failure: { text: msg('{Weevil} very nearly pops.'), hurt: 5 },
        },
      },
    ],
  },
  {
    id: 'caterpillar',
    title: msg('The caterpillar’s will'),
    text: msg(
      '“I am about to become someone else,” says a caterpillar, half wrapped, “and she won’t want my things. Take one.”',
    ),
    choices: [
      {
        id: 'lunch',
        label: msg('Take its packed lunch'),
        result: { text: msg('It is leaf. It was always going to be leaf.'), food: 1 },
      },
      {
        id: 'silk',
        label: msg('Take the spare silk'),
        result: { text: msg('It makes excellent bandages.'), heal: 4 },
      },
      {
        id: 'diary',
        label: msg('Take its diary'),
        result: { text: msg('It is a list of meals, with directions.'), rumour: true },
      },
    ],
  },
  {
    id: 'patrol',
    title: msg('The red patrol'),
    text: msg(
      'Three dozen red ants come round the corner in step. Their sergeant asks for the password.',
    ),
    choices: [
      {
        id: 'search',
        label: msg('Let them search you'),
        result: { text: msg('They are thorough, and they are not gentle.'), hurt: 1 },
      },
      {
        id: 'bark',
        label: msg('{Soldier} inspects them'),
        by: 'soldier',
        result: {
          text: msg(
            'They are a disgrace, says {soldier}. They hand over their rations and run a lap.',
          ),
          food: 1,
          command: 'soldier',
        },
        test: {
          stat: 'bite',
          needs: 10,
          failure: { text: msg('{Soldier} has the wrong accent.'), hurt: 4 },
        },
      },
      {
        id: 'bribe',
        label: msg('The password is “lunch”'),
        result: {
          text: msg('It is. The sergeant even tells you which ways are clear.'),
          food: -1,
          rumour: true,
        },
      },
    ],
  },
  {
    id: 'firefly',
    title: msg('The firefly’s lamp'),
    text: msg(
      'Night catches you in the open. A firefly offers to light the way, if someone will listen to how she never flashes back.',
    ),
    choices: [
      {
        id: 'camp',
        label: msg('Make camp instead'),
        result: { text: msg('You sleep in a heap, with {weevil} as the roof.'), heal: 2 },
      },
      {
        id: 'listen',
        label: msg('Listen all night'),
        result: {
          text: msg('You get no sleep, but you see every turning for yards.'),
          hurt: 1,
          bank: 5,
        },
      },
      {
        id: 'match',
        label: msg('{Flier} has a word with her'),
        by: 'flier',
        result: {
          text: msg('She was looking at a bicycle lamp. The happy couple give you a present.'),
          item: 'honeydew',
        },
        test: {
          needs: 7,
          failure: {
            text: msg('She is a different kind of firefly, the kind that eats callers.'),
            hurt: 4,
          },
        },
      },
    ],
  },
  {
    id: 'woodlouse',
    title: msg('The woodlice’s rent'),
    text: msg(
      'A family of woodlice has been put out of its log by a centipede. They stand in the rain, in order of size.',
    ),
    choices: [
      {
        id: 'wish',
        label: msg('Wish them luck'),
        result: { text: msg('They thank you, which makes it worse.') },
      },
      {
        id: 'share',
        label: msg('Give them some food'),
        result: {
          text: msg('They insist that you take Grandfather’s old coat.'),
          food: -2,
          item: 'shell',
        },
      },
      {
        id: 'evict',
        label: msg('{Weevil} shoves it out'),
        by: 'weevil',
        result: {
          text: msg('It goes out of the far end, a yard at a time. They open the larder for you.'),
          food: 1,
          heal: 1,
        },
        test: {
          stat: 'exo',
          needs: 10,
          failure: { text: msg('It has a lot of feet to put down.'), hurt: 4 },
        },
      },
    ],
  },
  {
    id: 'acorn',
    title: msg('The acorn'),
    text: msg(
      'An acorn as big as the royal chamber lies across the way. Something inside it is snoring.',
    ),
    choices: [
      {
        id: 'lean',
        label: msg('Doze against it'),
        result: { text: msg('The snoring is catching.'), heal: 1 },
      },
      {
        id: 'crack',
        label: msg('{Soldier} cracks it'),
        by: 'soldier',
        result: {
          text: msg('The lodger leaves by the back, and you take the kitchen.'),
          food: 1,
          heal: 2,
        },
        test: { stat: 'bite', needs: 10, failure: { text: msg('Something cracks.'), hurt: 3 } },
      },
      {
        id: 'drill',
        label: msg('{Weevil} knows a way in'),
        by: 'weevil',
        result: {
          text: msg(
            'It drills a perfect hole with its nose. “Any ant could,” it says, rubbing it.',
          ),
          food: 1,
          hurt: 2,
        },
      },
    ],
  },
  {
    id: 'bait',
    title: msg('The free lunch'),
    text: msg(
      'A little black house has appeared, with a heap of blue crumbs inside. There is nobody about. There is nobody about at all.',
    ),
    choices: [
      {
        id: 'mark',
        label: msg('Mark it as death'),
        result: {
          text: msg('No ant will go near it now. You walk on with your noses sharpened.'),
          bank: 2,
        },
      },
      {
        id: 'sort',
        label: msg('{Worker} sorts the crumbs'),
        by: 'worker',
        result: { text: msg('A few are only biscuit.'), food: 2 },
        test: {
          needs: 7,
          failure: { text: msg('One of them was bluer than it looked.'), hurt: 5 },
        },
      },
      {
        id: 'smear',
        label: msg('{Soldier} dips its jaws'),
        by: 'soldier',
        result: {
          text: msg('It stings horribly. It will sting somebody else more.'),
          hurt: 1,
          command: 'soldier',
          bank: 1,
        },
      },
    ],
  },
  {
    id: 'swarm',
    title: msg('The wedding flight'),
    text: msg(
      'The air glitters with flying ants from every colony in the garden. One of them calls {flier} by a name you have never heard.',
    ),
    choices: [
      {
        id: 'wave',
        label: msg('Wave, and keep walking'),
        result: {
          text: msg('{Flier} looks back only twice. You all walk a little closer.'),
          heal: 1,
        },
      },
      {
        id: 'dance',
        label: msg('{Flier} has one dance'),
        by: 'flier',
        result: {
          text: msg('It comes down worn out, with all the news. “I like you lot better,” it says.'),
          hurt: 2,
          rumour: true,
          bank: 2,
        },
      },
      {
        id: 'buffet',
        label: msg('Raid the buffet'),
        result: { text: msg('Nobody checks invitations.'), food: 2 },
        test: {
          needs: 6,
          failure: { text: msg('Somebody checks invitations.'), fight: ['wasp', 'mite'] },
        },
      },
    ],
  },
];
