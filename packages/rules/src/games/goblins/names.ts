/** Enough for six gangs, and short enough to stand under a goblin on a phone. */
export const GOBLIN_NAMES = (
  'Snag Grub Mudge Nib Wort Skiv Gristle Pog Blot Fizzle Crumb Yark Toadie Snivel Bodge Midge ' +
  'Grot Nettle Scab Dribble Wart Pickle Squib Gob Runt Hob Zit Burp Mungo Tick Sludge Niblet ' +
  'Gnash Twig Dreg Boggle Smudge Weevil Stump Yip Clag Mould Rattle Skulk Flea Turnip Gurn Soot'
).split(' ');

/** Enough for six players and four alarms. */
export const ADVENTURER_NAMES = (
  'Aldric Brenna Cedric Delphine Eamon Freya Godwin Hilde Isolde Jasper Leofric Maren ' +
  'Osric Perpetua Rowan Sable'
).split(' ');
