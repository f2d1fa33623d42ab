import { msg } from '../../../engine/messages.js';
import type { Twist } from '../party.js';

/** How the queen is, from empty stores to full ones. `shaken` is after a defeat. */
export const QUEEN = {
  failing: [
    msg('The queen’s breath barely stirs the dust.'),
    msg('The queen does not wake, though the nurses say that she knows you are back.'),
    msg('The queen is so light now that one nurse can turn her.'),
  ],
  weak: [
    msg('The queen takes a little broth, and keeps it down.'),
    msg('The queen opens one eye, counts you, and closes it.'),
    msg('The queen lifts an antenna as you pass. It takes her some time.'),
  ],
  stirring: [
    msg('The queen is sitting up, and has complained about a draught.'),
    msg('The queen asks for seconds, and the whole tunnel cheers.'),
    msg('The queen has laid an egg. It is a small one, but everyone has been to see it.'),
  ],
  mending: [
    msg('The queen has walked to the door of her chamber and back.'),
    msg('The queen’s shine is coming back, and so is her temper.'),
    msg('The queen is giving orders again, several at a time.'),
  ],
  feasting: [msg('The stores are full, and the queen has ordered a feast.')],
  hungry: [
    msg('The queen looks at your empty jaws, and says that she was not hungry anyway.'),
    msg('The nurses had laid the table. They clear it again, very quietly.'),
    msg('The queen gives her share of nothing to the larvae, and lies down.'),
  ],
  shaken: [
    msg('The queen heard that you had fallen, and has turned her face to the wall.'),
    msg('The queen would not eat while you lay senseless, and it shows.'),
  ],
} as const;

export type QueenState = keyof typeof QUEEN;

/** Stored games rest on this number and on the omens' ids, in order. Their texts are free. */
export const OMENS_PER_TWIST = 8;

/** Signs of each twist, from the faintest to the plainest. Their ids are public, so none names it. */
export const OMENS: Readonly<Record<Twist, readonly { id: string; text: string }[]>> = {
  weevils: [
    { id: 'tally', text: msg('The storekeeper’s tally is one short again. She blames her eyes.') },
    { id: 'veil', text: msg('She has taken to wearing a veil, for the light.') },
    {
      id: 'guards',
      text: msg('There are new guards at her door, and nobody remembers them hatching.'),
    },
    { id: 'holes', text: msg('Some of the seeds in the granary have small, neat holes in them.') },
    { id: 'humming', text: msg('A nurse has heard humming from the old cellar, which is empty.') },
    { id: 'nod', text: msg('A royal guard nods to {weevil}, who pretends not to see.') },
    { id: 'beans', text: msg('She has asked for beans. She has always hated beans.') },
    {
      id: 'glue',
      text: msg('The royal chamber smells of glue, and {weevil} has stopped sleeping.'),
    },
  ],
  neighbours: [
    { id: 'taste', text: msg('The water in the low tunnel has an odd taste this week.') },
    { id: 'thud', text: msg('At night the floor thuds, very faintly, and never misses a beat.') },
    { id: 'sunset', text: msg('The sunsets over the fence have been a remarkable colour.') },
    { id: 'flakes', text: msg('Grey flakes are settling on the gate. They are not pollen.') },
    {
      id: 'wings',
      text: msg('Something with four wings has flown over twice, in straight lines.'),
    },
    {
      id: 'ring',
      text: msg('A larva has found a tiny brass ring with teeth, and will not give it up.'),
    },
    {
      id: 'pegs',
      text: msg('Somebody has put a row of numbered pegs across the top of the hill.'),
    },
    {
      id: 'prints',
      text: msg('There are footprints at the gate: an ant’s, twice the size, in step.'),
    },
  ],
  'ant-farm': [
    { id: 'dawn', text: msg('Dawn came all at once today, with a click.') },
    {
      id: 'diggers',
      text: msg('The diggers of the east tunnel have struck something very smooth.'),
    },
    {
      id: 'manna',
      text: msg('The old ones say that food once fell from the sky, every Saturday.'),
    },
    { id: 'tremor', text: msg('There were three tremors at noon, like knocking.') },
    { id: 'twin', text: msg('A scout swears that she met herself at the edge of the garden.') },
    { id: 'fog', text: msg('A round patch of fog came and went on the sky, like breath.') },
    {
      id: 'letters',
      text: msg('The deepest tunnel has reached a floor, and it says “AGES 6 AND UP”.'),
    },
    { id: 'moons', text: msg('Two moons rose last night, side by side, and blinked.') },
  ],
};
