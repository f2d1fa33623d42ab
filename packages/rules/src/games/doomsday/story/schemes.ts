import { msg, must, type SeatId, sentences, translate } from '../../../engine/index.js';
import { type Suit, suitOf } from '../cards.js';
import type { Open } from '../state.js';

/** How each suit solves a problem: a deed, and then a remark. They make more lines than a game has reveals. */
const SCHEMES: Readonly<Record<Suit, { deeds: string[]; remarks: string[] }>> = {
  C: {
    deeds: [
      msg('I send forty novices to stand in the way and hum.'),
      msg('I tell the faithful that it is a test.'),
      msg('I ask for volunteers, and lock the door.'),
      msg('My followers have been tunnelling since Tuesday.'),
      msg('I let the choir off the leash.'),
      msg('I point, and two hundred hoods turn to look.'),
      msg('I promise the acolytes that they will be eaten first.'),
      msg('The Widows’ Auxiliary will see to it.'),
      msg('I have a disciple on the inside, and another in the chimney.'),
      msg('I call a picket, with placards in a dead language.'),
      msg('I have the novices form a human ladder.'),
      msg('I declare it a pilgrimage, and hire nine coaches.'),
      msg('I wake the night shift.'),
      msg('I send the twins, and then the other twins.'),
      msg('I preach until somebody runs out and does something.'),
      msg('I put it on the rota, between flowers and sacrifices.'),
    ],
    remarks: [
      msg('We can always get more.'),
      msg('Nobody asks why.'),
      msg('There will be sandwiches afterwards.'),
      msg('They have waited years for this.'),
      msg('Some of them have brought their own rope.'),
      msg('It is wonderful what no sleep will do.'),
      msg('I shall supervise from a distance.'),
      msg('The survivors get a badge.'),
      msg('Zeal is cheaper than planning.'),
      msg('I do wish they would blink.'),
      msg('It gets them out in the fresh air.'),
    ],
  },
  D: {
    deeds: [
      msg('I write a cheque, and keep adding noughts.'),
      msg('I buy the street.'),
      msg('I sell one of my smaller islands.'),
      msg('I leave a heavy envelope in the right coat.'),
      msg('I call in every debt in the parish.'),
      msg('I melt down Grandmother’s second-best idol.'),
      msg('I hire the finest lawyers living, and two who are not.'),
      msg('I open the vault and send for a wheelbarrow.'),
      msg('I take out a hundred-year loan.'),
      msg('I buy the firm that owns the firm that is responsible.'),
      msg('I endow a hospital wing, with conditions.'),
      msg('I pawn the family vault, occupants included.'),
      msg('I offer double, and then I offer it again.'),
      msg('I have a replica made, in gold.'),
      msg('I found a bank for the afternoon.'),
      msg('I tip everybody within a mile.'),
    ],
    remarks: [
      msg('It is not as if I am saving for anything.'),
      msg('Keep the change.'),
      msg('I shall want a receipt.'),
      msg('Everything has a price, and most of them are low.'),
      msg('The books will call it roof repairs.'),
      msg('My accountant weeps quietly.'),
      msg('Some of the coins are still wet.'),
      msg('One cannot take it with one.'),
      msg('Father would have haggled.'),
      msg('Think of it as an investment in no future.'),
      msg('That usually does it.'),
    ],
  },
  H: {
    deeds: [
      msg('I have a quiet word with the Lord Lieutenant.'),
      msg('I give a dinner, and take great care over the seating.'),
      msg('I write a stiff letter to the newspapers.'),
      msg('I start a rumour at the opera.'),
      msg('I mention who my godmother is.'),
      msg('I get myself put in charge of the committee.'),
      msg('I become engaged to somebody useful.'),
      msg('I remind the judge of our schooldays.'),
      msg('I announce that it is all for charity.'),
      msg('I cut somebody dead at the races.'),
      msg('I have a question asked in Parliament.'),
      msg('I leave my card, with one corner turned down.'),
      msg('I faint, in front of the right people.'),
      msg('I invite the whole difficulty down for the weekend.'),
      msg('I lose at bridge to the Chief Constable.'),
      msg('I get Aunt Augusta to raise an eyebrow.'),
    ],
    remarks: [
      msg('Nobody wants a scene.'),
      msg('One knows people.'),
      msg('By Monday it will be the fashion.'),
      msg('I smile with nearly the usual number of teeth.'),
      msg('It would be rude to refuse me.'),
      msg('I have kept all their letters.'),
      msg('Breeding tells.'),
      msg('There may be a knighthood in it.'),
      msg('I wear the good hat.'),
      msg('Who would suspect a churchwarden?'),
      msg('We need never speak of it again.'),
    ],
  },
  S: {
    deeds: [
      msg('I read aloud from the page that was sewn shut.'),
      msg('I draw the Crooked Sign in the butter.'),
      msg('I consult the thing in the well.'),
      msg('I uncork something that I bottled at the last eclipse.'),
      msg('I say a name with no vowels in it.'),
      msg('I make a small wax model of the problem.'),
      msg('I borrow an hour from next week.'),
      msg('I walk three times round it, backwards, in a dream.'),
      msg('I ask my late uncle, who is in the clock.'),
      msg('I cast the bones, and the bones cast back.'),
      msg('I unpick one stitch in the hem of the evening.'),
      msg('I play the flute that has holes on the inside.'),
      msg('I post a letter to the day before yesterday.'),
      msg('I swap two stars while nobody is looking.'),
      msg('I boil a mirror and drink the steam.'),
      msg('I knock on the underside of the lake.'),
    ],
    remarks: [
      msg('The nosebleed is quite normal.'),
      msg('Do not look at the corners.'),
      msg('It worked in Babylon.'),
      msg('All the milk in town turns.'),
      msg('I was not using that shadow anyway.'),
      msg('The footnotes advise against it.'),
      msg('Somewhere, a dog begins to recite.'),
      msg('The candles burn downwards.'),
      msg('My pronunciation is improving.'),
      msg('It costs me only a Thursday.'),
      msg('Ignore any knocking.'),
    ],
  },
};

/**
 * A line for a cultist who reveals a card of `suit` now. No line is offered twice in a game, and a
 * deed comes again only once the suit's others have been done. Earlier challenges are gone through again.
 */
export function scheme(
  { players, played }: Pick<Open, 'players' | 'played'>,
  seat: SeatId,
  suit: Suit,
): string {
  const { deeds, remarks } = SCHEMES[suit];
  const tallies = deeds.map((deed, index) => ({ deed, index, offered: 0, done: 0 }));
  const deal = (): typeof tallies =>
    tallies
      .filter(({ offered }) => offered < remarks.length)
      .sort((a, b) => a.done - b.done || a.offered - b.offered)
      .slice(0, players.length);
  for (const cards of played) {
    for (const [place, tally] of deal().entries()) {
      tally.offered++;
      if (suitOf(must(cards[place], 'a revealed card')) === suit) tally.done++;
    }
  }
  const { deed, index, offered } = must(deal()[players.indexOf(seat)], 'a deed');
  const remark = must(remarks[(index + 5 * offered) % remarks.length], 'a remark');
  return sentences([translate(deed), translate(remark)]);
}
