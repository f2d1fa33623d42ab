import { msg } from '../../engine/messages.js';

/** The automatic GM's lines, and a human GM's suggestions. None says what the dice will do. */
export const STOCK_LINES = {
  opening: [
    msg(
      'The last granary holds one husk, and someone has licked it. The queen no longer lifts her head. Every proper forager is gone, so the gate is opened for a young worker and three that nobody else wanted.',
    ),
    msg(
      'For nine days nothing has come down the tunnels but dust. The nurses whisper that the queen will not see the next rain. A worker too young to know better volunteers, and is given a soldier, a flier and an ant with a very long nose.',
    ),
    msg(
      'The queen calls for her bravest, and waits, and then calls for anyone at all. Four shuffle forward. One of them has its antennae tied on with grass. It will have to do.',
    ),
    msg(
      'The larvae have stopped crying, which is worse. Up at the gate the sun is enormous, the grass goes up for ever, and somewhere in it there must be a crumb.',
    ),
  ],
  home: [
    msg('The gate guards pretend that they were not watching for you.'),
    msg('Deep below, the queen turns over in her sleep and asks if it is summer yet.'),
    msg('A nurse counts the stores, frowns, and counts them again.'),
    msg('The larvae have a new game. They all want to be {worker}.'),
    msg('{Weevil} adjusts its false antennae and keeps away from the royal chamber.'),
    msg('An old forager with four legs left tells you that the garden was bigger in her day.'),
    msg('The smell of home comes up the tunnel to meet you: warm earth, and ten thousand sisters.'),
    msg(
      'Somebody has scratched four small figures on the wall by the gate. One has a very long nose.',
    ),
    msg(
      '{Soldier} reports to the captain of the gate, who has fallen asleep by the second beetle.',
    ),
    msg('{Flier} tells the nursery all about it, with actions, and has to be got down.'),
    msg('{Worker} means to sit for a moment, and wakes up with a leaf tucked round it.'),
    msg('They have kept your places at supper. There is no supper, but it is a kind thought.'),
  ],
  scent: [
    msg('The breeze turns, and every antenna turns with it.'),
    msg(
      'Under the smell of warm earth runs a thread of something older: other feet came this way.',
    ),
    msg('{Worker} stops with one leg in the air. There. No. Yes, there.'),
    msg('{Flier} climbs a grass stem, tastes the wind and slides back down with news.'),
    msg('Last night’s dew has lifted a trail out of the dust like invisible ink.'),
    msg('{Weevil}’s long nose twitches. It says that all ants have noses like that.'),
    msg('A forager’s mark, very faint, left by someone who never came home.'),
    msg('{Soldier} calls for silence, which does not help with smelling but feels right.'),
    msg('The sun reaches the soil, and the whole garden breathes out.'),
    msg('You press your heads together and compare what each of you thinks it smelled.'),
    msg('A bee blunders over, dripping gossip from three flower beds.'),
    msg('The scent comes in scraps, like a song through a wall.'),
  ],
  trail: [
    msg('The grass closes overhead, and the light turns green.'),
    msg('You skirt a dewdrop in which four very fat ants march upside down.'),
    msg('A dandelion seed drifts by, as slow and grand as a ship.'),
    msg('The way crosses a snail’s old road, silver and horribly sticky.'),
    msg('Far above, a sunflower turns its face without noticing you at all.'),
    msg('A worm surfaces across the path. It takes some time to go past.'),
    msg('You climb a pebble, admire the view of the next pebble, and climb down.'),
    msg('A fallen petal makes a pink tent. Nobody wants to leave it.'),
    msg('{Soldier} starts a marching song. It has six beats to the bar.'),
    msg('The shadow of a bird passes, and for a moment you are all just specks of dirt.'),
    msg('A bottle cap lies in the moss like the shield of a dead giant.'),
    msg('Clover roofs the trail, and the rain of three days ago still drips from it.'),
    msg('{Weevil} falls behind to mend its disguise, and comes back with five legs.'),
    msg('A root heaves the path up into a mountain pass.'),
    msg('You file across a twig over a crack with no bottom that you can smell.'),
    msg('Pollen comes down like yellow snow. {Flier} cannot stop sneezing.'),
    msg('The ground hums. Somewhere, miles off, a lawn is being mown.'),
    msg('A woodlouse rolls itself up as you pass, and stays that way, offended.'),
    msg('The mint forest is so loud with its own smell that you must hold legs to keep together.'),
    msg('An empty cicada skin grips a stem, staring at nothing.'),
    msg('Toadstools stand over the trail, and it is evening underneath them.'),
    msg('{Worker} thinks of the queen, and walks a little faster.'),
    msg('A lost marble blocks the way, with a whole bent garden inside it.'),
    msg('Hot brick underfoot: you cross it three legs at a time.'),
    msg('A feather lies across the path. Walking over it tickles in six places.'),
    msg('The crickets fall silent, one after another, each nearer than the last.'),
    msg('A caterpillar is eating the ceiling. It does not look down.'),
    msg('You pass a flowerpot on its side, a cave big enough for a hundred colonies.'),
  ],
  search: [
    msg('You turn over every crumb of soil, and then turn some of them back.'),
    msg('{Flier} looks on top of things. {Weevil} looks under them.'),
    msg('It smells so close that {worker} tries biting the air.'),
    msg('{Soldier} divides the ground into sectors and gets lost in the second.'),
    msg('Dry leaves crackle as you dig. Anything could hear that.'),
    msg('You find the same bit of eggshell for the third time.'),
    msg('The shadows have moved a whole ant’s length since you began.'),
    msg('Somebody hid this well, and may be coming back for it.'),
    msg('Moss, more moss, and under the moss, older moss.'),
    msg('{Worker} goes head first down a crack while the others hold its legs.'),
  ],
  barrier: [
    msg('Four sets of jaws, and the noise carries a long way.'),
    msg('{Soldier} counts to three. {Weevil} goes on two.'),
    msg('Splinters fly, each as long as your leg.'),
    msg('{Flier} takes a run-up, which is brave.'),
    msg('You heave until your joints creak.'),
    msg('The smell from the other side is almost unbearable.'),
    msg('{Worker} finds a crack and has opinions about it.'),
    msg('Dust sifts down, and the grass around you goes very quiet.'),
  ],
  road: [
    msg('No forager’s mark has ever been laid here. You lay the first.'),
    msg('Nobody sings. {Soldier} checks everyone’s jaws, twice.'),
    msg('Behind you, very small, the whole colony has come out to watch.'),
    msg('The light is the wrong colour, and the ground will not keep still.'),
    msg('{Weevil} throws away its false antennae. Nobody says a word, but they walk closer.'),
    msg('{Worker} was nobody last week. It walks in front.'),
  ],

  aphid: [
    msg('The aphid unplugs itself from a stem and wobbles at you, furious.'),
    msg('It is green, soft and nearly all stomach, and it will not step aside.'),
    msg('The aphid has never won a fight, but it feels that today is the day.'),
    msg('A drop of sap with legs lowers its head and charges, slowly.'),
    msg('This aphid has heard what ants do to aphids, and has been training.'),
    msg('The aphid squeaks a challenge that only {flier} can hear.'),
  ],
  mite: [
    msg('The red specks on the leaf turn out to have mouths.'),
    msg('Mites: all legs and no manners.'),
    msg('They come from both sides at once, giggling.'),
    msg('The mites are looking for someone to live on.'),
    msg('Something itches, and then it bites.'),
    msg('The mites argue over which of you is whose.'),
  ],
  beetle: [
    msg('The boulder that you were leaning on stands up.'),
    msg('You can see all four of your faces in the beetle’s armour.'),
    msg('The beetle does not go round things. It never has.'),
    msg('A horn comes through the grass, followed a good while later by a beetle.'),
    msg('An aphid rides on the beetle’s back, and points you out to it.'),
    msg('The beetle rolled its dinner through here an hour ago, and thinks that you have it.'),
    msg('Two wing cases open with a creak, like the doors of a tomb.'),
    msg('It is wearing more armour than your whole colony, and it has had a bad morning.'),
  ],
  wasp: [
    msg('The hum gets into your joints before you see the stripes.'),
    msg('Yellow and black, drunk on windfalls and looking for an argument.'),
    msg('The downdraught flattens the moss. A sting slides out.'),
    msg('Wasps are your cousins. It has never helped.'),
    msg('The wasp has been shut in a window all day, and somebody is going to pay.'),
    msg('It lands, folds its wings and asks what you are looking at.'),
    msg('A thin waist, a long sting and no hobbies.'),
    msg('The buzzing stops. That is worse.'),
  ],
  spider: [
    msg('Eight eyes open, two for each of you.'),
    msg('The thread that {worker} just tripped over is being reeled in.'),
    msg('The spider comes down politely, like a host to the door.'),
    msg('You count the legs of the thing ahead, and do not like the answer.'),
    msg('A piece of the ground lifts on a silk hinge.'),
    msg('“Stay for dinner,” says the spider.'),
  ],
  mantis: [
    msg('A blade of grass turns its head.'),
    msg('The mantis finishes its prayer. It was grace.'),
    msg('It sways, and sways, and is suddenly much nearer.'),
    msg('The mantis opens its arms as though it had missed you.'),
  ],
  'weevil-queen': [
    msg(
      'The paper face lies on the floor. “Cousin,” says the thing on the throne to {weevil}, “you are standing on the wrong side.”',
    ),
    msg('“Back so soon?” The false queen brushes your crumbs from her snout.'),
    msg('The guards lower their snouts, and the throne creaks as she rises.'),
  ],
  'war-machine': [
    msg('It is built of tacks and matchsticks, it breathes smoke, and it has noticed you.'),
    msg('The gears bite, the chimney screams, and the war machine rolls forward.'),
    msg('A whistle blows. Somebody inside has been told to flatten you.'),
  ],
  hand: [
    msg('Five pink towers come down on the sill, between the colony and the light.'),
    msg('It smells of jam and soap. “Come back,” booms the sky. “I’ll remember this time.”'),
    msg('The hand reaches for the latch. Grey things roll out from behind the curtain to help.'),
  ],
  taster: [
    msg('The taster wipes his snout, folds his napkin and picks up a very long fork.'),
    msg('“Ant,” says the taster, sniffing. “Young, a little stringy. I shall need a second bite.”'),
    msg('He has eaten a mouthful of everything you ever carried, and it has all gone to muscle.'),
  ],
  grub: [
    msg('The doorstep yawns at both ends. The royal nephews have not been fed for minutes.'),
    msg('The grubs have no legs, no eyes and no doubts.'),
    msg('They come at you like two spilled puddings.'),
  ],
  dragonfly: [
    msg('The dragonfly stops dead in the air, and thirty thousand eyes check your papers.'),
    msg('It comes down the ditch like a thrown needle, with a number painted on its tail.'),
    msg('Four wings tilt, and the black water shivers from bank to bank.'),
  ],
  sentry: [
    msg('Tick, say the sentries. Then, lowering their pins: tock.'),
    msg('They were built to look like ants by someone who hated ants.'),
    msg('Two keys turn in two tin backs, faster and faster.'),
  ],
  robot: [
    msg('“TAKE ME TO YOUR LEADER,” says the robot. You close ranks in front of her.'),
    msg('Sparks fly in its chest. Each foot is the size of the granary.'),
    msg('It has walked into the same book since Christmas, and it is glad of a change.'),
  ],
  /** For any enemy with no lines of its own, such as one that an adventure brings. */
  stranger: [
    msg('No forager’s song has a verse about this. You will have to write one.'),
    msg('It has seen you, and it was not hoping for company.'),
    msg('{Soldier} looks it up and down, which takes a while.'),
    msg('There is no way round. {Flier} has checked.'),
  ],

  noise: [
    msg('The echo comes back from the fence. Then it comes back again, with legs.'),
    msg('All round you, the grass has stopped to listen.'),
    msg('You load up as fast as you can, and nobody looks behind them.'),
    msg('“That was not so loud,” says {soldier}, loudly.'),
    msg('The smell of it is out now, and going to every nose in the garden.'),
  ],
  hungry: [
    msg('The whole nursery has come to the gate to see what you have brought.'),
    msg('The storekeeper holds her pen over the tally for a long time, in case there is more.'),
    msg('You come in by the back tunnel. They are waiting there too.'),
  ],
  carried: [
    msg('A search party finds you by the groaning, and brings you home on a leaf.'),
    msg('You wake in the nursery, in beds too short for you. Nobody mentions the food.'),
    msg('The gate guards carry you in without one joke, which is how you know it was bad.'),
  ],

  'twist-weevils': [
    msg(
      'The stores are full at night and empty by morning. {Weevil} pulls off its false antennae. “I am not an ant,” it says, and nobody is surprised. “Nor is the queen,” it says, and everybody is.',
    ),
    msg(
      '“I should have told you on the first day,” says {weevil}. “My people have your queen in a cellar. That is my aunt on the throne, and she has eaten everything you carried.”',
    ),
  ],
  'twist-neighbours': [
    msg(
      'The feast has hardly begun when the sky fills with wings. Dragonflies set down rank on rank of huge, identical ants. They smell of oil, like the water, like the food, like everything that has gone wrong.',
    ),
    msg(
      'A black drop falls on the granary, and then the dragonflies come. Beyond the fence the neighbours have built something that eats gardens, and it is still hungry.',
    ),
  ],
  'twist-ant-farm': [
    msg(
      'The ground tilts. The sun clicks off, and on again. Beyond the edge of the world, which is smooth and clear and has a price sticker on it, an enormous voice says, “Oops. I forgot about you.”',
    ),
    msg(
      'The whole garden shakes, and the horizon turns out to be plastic. There was never a famine. There was a child, and a holiday, and a packet of ant food left in a drawer.',
    ),
  ],
  'won-weevils': [
    msg(
      'The true queen takes her seat, thin and very cross. Her first decree is supper. Her second is that one weevil, in all the world, is an ant.',
    ),
    msg(
      'The impostors leave by the rubbish tunnel. The stores stay full, the queen mends, and {worker} is given the rest of the afternoon off.',
    ),
  ],
  'won-neighbours': [
    msg(
      'The last gear rolls away into the grass. By the next rain the water runs sweet, and the super-soldiers, with nobody to give orders, take up gardening.',
    ),
    msg(
      'The smoke thins and the sun comes through. The queen drinks a clean drop of dew, opens her eyes and asks for your names.',
    ),
  ],
  'won-ant-farm': [
    msg(
      'The hand jerks back, and the last larva goes under the window. You carry the queen down the wall into a garden that really does go on for ever.',
    ),
    msg(
      'One last bite, and a yell like thunder. Then there is wind on your antennae, real wind. Next morning somebody leaves a crust on the sill, and a note that says “Sorry”.',
    ),
  ],
  parley: [
    msg(
      'It ends with talk, which nobody had thought to try. The terms take all night, and the first of them is supper.',
    ),
    msg(
      'Jaws close, slowly, on nothing. The songs will say that there was a great battle, but the queen knows better, and is prouder.',
    ),
  ],
  'foes-flee': [
    msg(
      'The enemy looks at four small ants who will not stop coming, and remembers an appointment. The colony cheers until the roof sheds dust.',
    ),
    msg(
      'You are left holding the field, a little surprised. Far behind you, the queen asks what all the quiet is about.',
    ),
  ],
  lost: [
    msg(
      'Morning comes to a colony with no smell at all. The queen has gone in the night. One by one the workers walk out into the grass, and the garden closes over the gate.',
    ),
    msg(
      'There is nobody at the gate to ask how it went. Later, another colony will find these tunnels, and tell its larvae about four who kept going out.',
    ),
  ],
} as const;

export type Topic = keyof typeof STOCK_LINES;
