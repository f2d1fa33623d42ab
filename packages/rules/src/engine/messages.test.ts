import { addCatalogue, inLanguage, language, msg, t, translate } from './messages.js';
import { list } from './words.js';

const ROLLS = msg('{name} rolls {dice, plural, one {# die} other {# dice}}.');

addCatalogue('es', {
  [ROLLS]: '{name} tira {dice, plural, one {# dado} other {# dados}}.',
  'verb^Pass': 'Pasar',
  Unfinished: '',
});

test('a message is told in the language that is chosen, and in English otherwise', () => {
  const roll = () => translate(ROLLS, { name: 'Ana', dice: 2 });
  expect(inLanguage('es', roll)).toBe('Ana tira 2 dados.');
  expect(roll()).toBe('Ana rolls 2 dice.');
});

test('a message without a translation stays English', () => {
  expect(inLanguage('es', () => [t('Unfinished'), t('Other')])).toEqual(['Unfinished', 'Other']);
});

test('a context tells two meanings apart, and is never shown', () => {
  expect([t('verb^Pass'), inLanguage('es', () => t('verb^Pass'))]).toEqual(['Pass', 'Pasar']);
});

test('the language is put back after a throw', () => {
  expect(() => inLanguage('es', () => JSON.parse('{'))).toThrow();
  expect(language()).toBe('en');
});

test.each(['{dice}', "'{'", 'O’Neil "the <b>"', '#', '$&', 'verb^x'])('%s stays a name', (name) => {
  expect(translate(ROLLS, { name, dice: 1 })).toBe(`${name} rolls 1 die.`);
});

test('right-to-left names are isolated, in a sentence and in a list', () => {
  expect(translate(ROLLS, { name: 'דנה', dice: 1 })).toBe('\u2068דנה\u2069 rolls 1 die.');
  expect(list(['דנה', 'علي'])).toBe('\u2068דנה\u2069 and \u2068علي\u2069');
});

test.each([
  ['en', 'Ana, Bo and Iris'],
  ['es', 'Ana, Bo e Iris'],
  ['ja', 'Ana、Bo、Iris'],
])('a list in %s', (tag, told) => {
  expect(inLanguage(tag, () => list(['Ana', 'Bo', 'Iris']))).toBe(told);
});
