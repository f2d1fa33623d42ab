import { msg } from '../../../engine/index.js';
import type { Suit } from '../cards.js';

type Obstacle = readonly [title: string, pitch: string, won: string, lost: string];

/**
 * Thirteen for each suit, from a nuisance (the two) to a calamity (the ace). Clubs are trouble with
 * crowds and followers, diamonds with money, hearts with society, and spades with the occult.
 */
// prettier-ignore
export const OBSTACLES: Readonly<Record<Suit, readonly Obstacle[]>> = {
  C: [
    [msg('The draught'), msg('The novices refuse to chant until somebody does something about the draught.'), msg('The chanting resumes, a little smugly.'), msg('The novices go home with colds.')],
    [msg('The bell-ringers'), msg('The bell-ringers have booked your crypt for the same night, and they got there first.'), msg('The bell-ringers discover that they prefer Tuesdays.'), msg('The rite is drowned out by three hours of bells.')],
    [msg('An acolyte’s mother'), msg('An acolyte’s mother is at the door, and she is not leaving without him.'), msg('She stays, and turns out to have a gift for sacrifice.'), msg('He is led away by the ear, with the only key in his pocket.')],
    [msg('The sacramental wine'), msg('The lookouts have found the sacramental wine.'), msg('The lookouts are sober by dusk, and deeply sorry.'), msg('The secret password is now a popular drinking song.')],
    [msg('The secret handshake'), msg('A gang of urchins follows you everywhere, doing the secret handshake.'), msg('The urchins make excellent spies.'), msg('By Friday every child in town can open the vault.')],
    [msg('The gravediggers’ strike'), msg('The gravediggers are on strike, and you need six graves opened by midnight.'), msg('Six graves stand open, very neatly squared.'), msg('Midnight finds you with blisters and half a hole.')],
    [msg('The false beard'), msg('A constable has joined the cult in a false beard. So have several honest men in real ones.'), msg('The right beard is pulled at the first attempt.'), msg('The constable is elected secretary.')],
    [msg('The new prophet'), msg('Half the congregation has followed a new prophet, who promises an earlier apocalypse.'), msg('The new prophet’s date comes and goes. The flock slinks back.'), msg('The schism takes the best singers and all the chairs.')],
    [msg('The dockers'), msg('The dockers have opened your crate, and are coming up the hill with boathooks.'), msg('The dockers carry the crate the rest of the way themselves.'), msg('The crate goes into the harbour, still knocking.')],
    [msg('The witch-finder'), msg('A witch-finder has come to town with forty deputies and a list.'), msg('The witch-finder finds his own name at the top of the list.'), msg('The witch-finder runs out of handcuffs.')],
    [msg('The torches at the gate'), msg('The whole valley is at the gate with torches, and someone has brought a ram.'), msg('The mob goes home, unsure what it came for.'), msg('The east wing burns until morning.')],
    [msg('The regiment'), msg('A regiment has ringed the standing stones and is unlimbering its guns.'), msg('The regiment marches off to besiege the wrong hill.'), msg('The standing stones are now lying gravel.')],
    [msg('The order of knights'), msg('An order of knights has trained for nine centuries to stop you. They are here.'), msg('Nine centuries of training end in a single bad afternoon.'), msg('The knights are every bit as good as they were meant to be.')],
  ],
  D: [
    [msg('The chandler’s bill'), msg('The chandler wants paying for four hundred black candles.'), msg('The chandler throws in a box of matches.'), msg('The next rite is lit by birthday candles.')],
    [msg('The laundry'), msg('The laundry is holding the robes until someone explains the stains and settles the bill.'), msg('The robes come back starched, with no questions asked.'), msg('The faithful gather in bedsheets.')],
    [msg('The pawnshop window'), msg('The sacred dagger is in a pawnshop window, and the ticket runs out today.'), msg('The dagger is back on its cushion by teatime.'), msg('A dentist buys the dagger to open his letters.')],
    [msg('The rent'), msg('The landlord has heard about the pit, and is raising the rent.'), msg('The landlord agrees that the pit is an improvement.'), msg('The deposit is gone for good.')],
    [msg('The captain’s price'), msg('The captain who carries your idol has doubled his price, now that it whispers.'), msg('The idol comes ashore, humming contentedly.'), msg('The idol sails on to Valparaíso.')],
    [msg('The missing treasurer'), msg('The treasurer has left for the coast with the apocalypse fund.'), msg('The fund returns. Most of the treasurer does too.'), msg('A postcard arrives. The weather is lovely.')],
    [msg('The auction'), msg('The last page of the ritual is up for auction, and a bored heiress keeps bidding.'), msg('The hammer falls, and the page is yours.'), msg('The heiress has the page made into a lampshade.')],
    [msg('The tax inspector'), msg('A tax inspector would like to know why you have made no plans beyond next spring.'), msg('The end of the world is ruled deductible.'), msg('The inspector impounds the altar.')],
    [msg('The railway'), msg('The railway has bought the barrow where your god is buried, and blasting starts on Monday.'), msg('The new line has an unexplained bend in it.'), msg('The holy of holies is now platform two.')],
    [msg('The foreclosure'), msg('The bank is foreclosing on the temple, catacombs and all.'), msg('The mortgage is extended to the end of time, which suits you.'), msg('The bailiffs carry out everything that does not bite.')],
    [msg('The steel baron'), msg('A steel baron is buying up every fallen star on earth, and you need seven.'), msg('Seven stars lie cooling in the cellar.'), msg('The stars are melted down for cutlery.')],
    [msg('The crash'), msg('The market has crashed, and all that the cult owns is worth less than its own goat.'), msg('The cult comes out of the crash owning most of the street.'), msg('The goat is sold.')],
    [msg('The insurers'), msg('The richest family alive has insured the world, and will spend anything to avoid paying out.'), msg('The dynasty signs the world over, in triplicate.'), msg('Every door that money can shut is shut.')],
  ],
  H: [
    [msg('A polite note'), msg('The neighbours have left a very polite note about the screaming.'), msg('The neighbours apologise, and send round a cake.'), msg('A second note arrives. It is not polite.')],
    [msg('The vicar comes to tea'), msg('The vicar has dropped in for tea, and is sitting on the trapdoor.'), msg('The vicar leaves, having noticed nothing but the scones.'), msg('Sunday’s sermon is remarkably specific.')],
    [msg('The flower show'), msg('The flower show committee wants to know what you feed your roses.'), msg('The roses take first prize, and only one judge.'), msg('The committee returns with spades.')],
    [msg('The curious fiancé'), msg('A cultist’s fiancé has begun to ask where everyone goes at the new moon.'), msg('The wedding is on, and will be at the new moon.'), msg('The engagement is broken off, loudly, in a restaurant.')],
    [msg('Blackballed'), msg('The only club with a window facing the dead star has blackballed you.'), msg('You are given the armchair by the window.'), msg('The porter has been shown your portraits.')],
    [msg('The gossip column'), msg('A gossip columnist has the guest list of your last sacrifice.'), msg('The column calls it the event of the season.'), msg('The list is printed, with the victim’s remarks.')],
    [msg('The duchess’s ball'), msg('The amulet you need will be at the duchess’s ball, on the duchess.'), msg('The duchess waltzes on, lighter by one amulet.'), msg('You are shown out through the kitchens.')],
    [msg('The election'), msg('The mayor is standing for re-election on a promise to stamp you out.'), msg('The mayor discovers a passion for drains instead.'), msg('The mayor wins by a landslide.')],
    [msg('The drawing room'), msg('A celebrated detective has asked you all to gather in the drawing room.'), msg('The detective accuses the butler.'), msg('The detective explains everything, for two hours, correctly.')],
    [msg('The cathedral steps'), msg('The bishop means to denounce you by name from the cathedral steps.'), msg('The bishop loses his place and blesses you.'), msg('Not a baker in the county will sell you a bun.')],
    [msg('The royal commission'), msg('A royal commission has been appointed to look into the tentacles.'), msg('The commission will report in eleven years.'), msg('The commission proves horribly competent.')],
    [msg('The Queen’s spymaster'), msg('The Queen has read your pamphlet, and has sent for her spymaster.'), msg('The cult is now by royal appointment.'), msg('Your friends at court have never heard of you.')],
    [msg('World peace'), msg('Every nation on earth has made peace, for the sole purpose of dealing with you.'), msg('The great alliance collapses over the seating plan.'), msg('The treaty is signed, and you are clause one.')],
  ],
  S: [
    [msg('The cat'), msg('The cat has walked through the summoning circle again.'), msg('The circle is mended. The cat now speaks, but rarely.'), msg('Something small and damp gets in, and cannot be found.')],
    [msg('The missing verb'), msg('A bookworm has eaten the verb out of tonight’s incantation.'), msg('The verb turns out to have been “devour”. It usually is.'), msg('You guess the verb, and the furniture obeys.')],
    [msg('The sulking skull'), msg('The oracle’s skull is sulking, and will answer only in rhyme.'), msg('The skull tells all, in a passable sonnet.'), msg('Nothing rhymes with the answer.')],
    [msg('The founder’s ghost'), msg('The ghost of your founder has turned up to say that you are doing it all wrong.'), msg('The founder fades away, almost proud.'), msg('The founder moves into the pantry for good.')],
    [msg('The star charts'), msg('The star charts are in a cipher that changes whenever you blink.'), msg('The cipher blinks first.'), msg('You spend a week worshipping a smudge.')],
    [msg('The imp’s lawyer'), msg('An imp has found a loophole in its binding, and has brought a lawyer.'), msg('The imp signs on for another thousand years.'), msg('The imp is awarded costs.')],
    [msg('The waking grimoire'), msg('The grimoire has woken up and is reading you.'), msg('The grimoire likes the ending, and lies still.'), msg('The grimoire tears out a few of your favourite years.')],
    [msg('The salted crossroads'), msg('A hedge-witch has salted every crossroads between you and the barrow.'), msg('A wind from nowhere sweeps the roads clean.'), msg('Every road brings you back to the same duck pond.')],
    [msg('The reflections'), msg('Your reflections have left their mirrors and founded a cult to save the world.'), msg('The reflections are back behind glass, avoiding your eye.'), msg('Your reflections are better at this than you are.')],
    [msg('The seventh seal'), msg('The guardian of the seventh seal is awake, and has one riddle that nobody has survived.'), msg('The guardian checks the answer twice, and crumbles.'), msg('The guardian adds a notch to the wall.')],
    [msg('The stuck eclipse'), msg('The eclipse has stuck, and the same dreadful minute keeps happening.'), msg('The clocks cough, and go on.'), msg('You escape the minute eleven years older.')],
    [msg('The angel'), msg('An angel has come down with a burning sword and your address.'), msg('The angel goes back up to ask some difficult questions.'), msg('Where the library stood, there is a smell of lilies.')],
    [msg('An older god'), msg('An older god has noticed you. It was saving this world for later.'), msg('The older god rolls over and goes back to sleep.'), msg('It blinks, and a third of all you know was never true.')],
  ],
};
