import { msg } from '../../../engine/messages.js';
import { must } from '../../../engine/refusal.js';

/** Each path's name, the word for it on the map, and the place at its end. An event holds a way's place in this list. */
export const WAYS = [
  { name: msg('Clover Lane'), tag: msg('way^Clover'), end: msg('the Cracked Flowerpot') },
  { name: msg('Dandelion Road'), tag: msg('way^Dandelion'), end: msg('the Fallen Pear') },
  { name: msg('Snail’s Silver'), tag: msg('way^Snail’s'), end: msg('the Watering Can') },
  { name: msg('Nettle Alley'), tag: msg('way^Nettle'), end: msg('the Compost Mountain') },
  { name: msg('Root Rise'), tag: msg('way^Root'), end: msg('the Old Apple Stump') },
  { name: msg('Moss Walk'), tag: msg('way^Moss'), end: msg('the Stone Frog') },
  { name: msg('Thistle Cut'), tag: msg('way^Thistle'), end: msg('the Lost Glove') },
  { name: msg('Beanpole Avenue'), tag: msg('way^Beanpole'), end: msg('the Scarecrow’s Foot') },
  { name: msg('Hosepipe Highway'), tag: msg('way^Hosepipe'), end: msg('the Dripping Tap') },
  { name: msg('Mint Passage'), tag: msg('way^Mint'), end: msg('the Kitchen Step') },
  { name: msg('Bramble Arch'), tag: msg('way^Bramble'), end: msg('the Blackbird’s Table') },
  { name: msg('Gravel Pass'), tag: msg('way^Gravel'), end: msg('the Sundial') },
  { name: msg('Feather Row'), tag: msg('way^Feather'), end: msg('the Bird Bath') },
  { name: msg('Worm’s Way'), tag: msg('way^Worm’s'), end: msg('the Potato Cellars') },
  { name: msg('Lavender Ride'), tag: msg('way^Lavender'), end: msg('the Bee Gate') },
  { name: msg('Brick Ridge'), tag: msg('way^Brick'), end: msg('the Barbecue') },
  { name: msg('Fern Hollow'), tag: msg('way^Fern'), end: msg('the Gnome’s Boot') },
  { name: msg('Petal Street'), tag: msg('way^Petal'), end: msg('the Rose Graveyard') },
  { name: msg('Ivy Stair'), tag: msg('way^Ivy'), end: msg('the Shed Door') },
  { name: msg('Puddle Shore'), tag: msg('way^Puddle'), end: msg('the Sunken Marble') },
  { name: msg('Daisy Chain'), tag: msg('way^Daisy'), end: msg('the Picnic Rug') },
  { name: msg('Twig Bridge'), tag: msg('way^Twig'), end: msg('the Woodpile') },
  { name: msg('Onion Row'), tag: msg('way^Onion'), end: msg('the Rusty Trowel') },
  { name: msg('Cobweb Close'), tag: msg('way^Cobweb'), end: msg('the Upturned Bucket') },
  { name: msg('Rhubarb Shade'), tag: msg('way^Rhubarb'), end: msg('the Broken Cloche') },
  { name: msg('Chalk Line'), tag: msg('way^Chalk'), end: msg('the Hopscotch Stones') },
  { name: msg('Bark Road'), tag: msg('way^Bark'), end: msg('the Swing') },
  { name: msg('Pollen Drift'), tag: msg('way^Pollen'), end: msg('the Sunflower’s Shadow') },
  { name: msg('Molehill Climb'), tag: msg('way^Molehill'), end: msg('the Buried Spoon') },
  { name: msg('Straw Mile'), tag: msg('way^Straw'), end: msg('the Rabbit Hutch') },
  { name: msg('Cinder Track'), tag: msg('way^Cinder'), end: msg('the Cold Bonfire') },
  { name: msg('Pea Vine Way'), tag: msg('way^Pea'), end: msg('the Seed Packet') },
  { name: msg('Thyme Terrace'), tag: msg('way^Thyme'), end: msg('the Cat’s Saucer') },
  { name: msg('Acorn Roll'), tag: msg('way^Acorn'), end: msg('the Squirrel’s Bank') },
  { name: msg('Dew Steps'), tag: msg('way^Dew'), end: msg('the Glass House') },
  { name: msg('Marigold Parade'), tag: msg('way^Marigold'), end: msg('the Deckchair') },
  { name: msg('Eggshell Walk'), tag: msg('way^Eggshell'), end: msg('the Empty Nest') },
  { name: msg('Peg Lane'), tag: msg('way^Peg'), end: msg('the Washing Pole') },
  { name: msg('Foxglove Gap'), tag: msg('way^Foxglove'), end: msg('the Hedgehog’s Bed') },
  { name: msg('Sand Road'), tag: msg('way^Sand'), end: msg('the Ruined Castle') },
] as const;

export function wayCalled(way: number): Readonly<Record<'name' | 'tag' | 'end', string>> {
  return must(WAYS[way], 'a way');
}
