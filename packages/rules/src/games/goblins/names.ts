// The dice pick among the keys, and events hold a key. So a name can be reworded freely, but a key
// that is changed, moved, added or removed changes the rules.
import { ENGLISH, inLanguage, msg, translate, wordings } from '../../engine/index.js';

/** Enough for six gangs, and short enough to stand under a goblin on a phone. */
// prettier-ignore
export const GOBLIN_NAMES = {
  snag: msg('name^Snag'), grub: msg('name^Grub'), mudge: msg('name^Mudge'),
  nib: msg('name^Nib'), wort: msg('name^Wort'), skiv: msg('name^Skiv'),
  gristle: msg('name^Gristle'), pog: msg('name^Pog'), blot: msg('name^Blot'),
  fizzle: msg('name^Fizzle'), crumb: msg('name^Crumb'), yark: msg('name^Yark'),
  toadie: msg('name^Toadie'), snivel: msg('name^Snivel'), bodge: msg('name^Bodge'),
  midge: msg('name^Midge'), grot: msg('name^Grot'), nettle: msg('name^Nettle'),
  scab: msg('name^Scab'), dribble: msg('name^Dribble'), wart: msg('name^Wart'),
  pickle: msg('name^Pickle'), squib: msg('name^Squib'), gob: msg('name^Gob'),
  runt: msg('name^Runt'), hob: msg('name^Hob'), zit: msg('name^Zit'),
  burp: msg('name^Burp'), mungo: msg('name^Mungo'), tick: msg('name^Tick'),
  sludge: msg('name^Sludge'), niblet: msg('name^Niblet'), gnash: msg('name^Gnash'),
  twig: msg('name^Twig'), dreg: msg('name^Dreg'), boggle: msg('name^Boggle'),
  smudge: msg('name^Smudge'), weevil: msg('name^Weevil'), stump: msg('name^Stump'),
  yip: msg('name^Yip'), clag: msg('name^Clag'), mould: msg('name^Mould'),
  rattle: msg('name^Rattle'), skulk: msg('name^Skulk'), flea: msg('name^Flea'),
  turnip: msg('name^Turnip'), gurn: msg('name^Gurn'), soot: msg('name^Soot'),
};

/** Enough for six players and four alarms. */
// prettier-ignore
export const ADVENTURER_NAMES = {
  aldric: msg('name^Aldric'), brenna: msg('name^Brenna'), cedric: msg('name^Cedric'),
  delphine: msg('name^Delphine'), eamon: msg('name^Eamon'), freya: msg('name^Freya'),
  godwin: msg('name^Godwin'), hilde: msg('name^Hilde'), isolde: msg('name^Isolde'),
  jasper: msg('name^Jasper'), leofric: msg('name^Leofric'), maren: msg('name^Maren'),
  osric: msg('name^Osric'), perpetua: msg('name^Perpetua'), rowan: msg('name^Rowan'),
  sable: msg('name^Sable'),
};

const STOCK = new Map(Object.entries({ ...GOBLIN_NAMES, ...ADVENTURER_NAMES }));

/** As an event names someone: by the name that a person gave, or else by the key of one of ours. */
export interface Named {
  readonly name?: string;
  readonly stock?: string;
}

/** One of our names is told in the reader's language. */
export function nameOf({ name = '', stock = '' }: Named): string {
  const ours = STOCK.get(stock);
  return ours ? translate(ours) : name || stock;
}

/** Whether `text` is the name of ours that `who` has, in any language. */
export function isStockName({ stock = '' }: Named, text: string): boolean {
  const ours = STOCK.get(stock);
  return ours !== undefined && wordings(ours).includes(text);
}

/** The state is the same in every language, so its `name` is English. People read `nameOf`. */
export function named<Who extends Named>(who: Who): Who & { readonly name: string } {
  return { ...who, name: inLanguage(ENGLISH, () => nameOf(who)) };
}
