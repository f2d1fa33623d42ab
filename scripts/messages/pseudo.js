// A made-up language, in which whatever was not translated, or does not fit, stands out.
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import { extract } from './extract.js';

const PSEUDO = 'en-XA';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'àƀçđéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ';

/** It has no plain letter, and its doubled vowels make it about a third longer, as Spanish is. */
function accented(text) {
  const longer = text.replace(/[aeiou]/g, '$&$&');
  return longer.replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)]);
}

function accentAll(elements) {
  for (const element of elements) {
    if (element.type === TYPE.literal) element.value = accented(element.value);
    for (const option of Object.values(element.options ?? {})) accentAll(option.value);
    accentAll(element.children ?? []);
  }
  return elements;
}

export function pseudo(message) {
  const english = message.replace(/^[a-z][a-z -]*\^/, '');
  return /[{<]/.test(english) ? printAST(accentAll(parse(english))) : accented(english);
}

/** Writes the language's folder into `locales`. Its rules pages, adventures and kits are those of `like`. */
export function writePseudoLanguage(locales, like = 'locales/ja') {
  const folder = join(locales, PSEUDO);
  mkdirSync(folder, { recursive: true });
  cpSync(like, folder, { recursive: true });
  for (const [part, calls] of extract()) {
    const entries = calls.map(({ message }) => [message, pseudo(message)]);
    writeFileSync(join(folder, `${part}.json`), JSON.stringify(Object.fromEntries(entries)));
  }
}
