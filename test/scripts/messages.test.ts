import { RuleTester } from 'eslint';
import { catalogueFaults, clashes, sourceFaults } from '../../scripts/messages/check.js';
import { callsIn } from '../../scripts/messages/extract.js';
import { noBareText } from '../../scripts/messages/no-bare-text.js';
import { pseudo } from '../../scripts/messages/pseudo.js';

const ROLLS = '{name} rolls {dice, plural, one {# die} other {# dice}}.';
const calls = callsIn('a.ts', `t('${ROLLS}', { name, dice, kind });`);

test.each([
  ['t(sentence)', 'must be written out'],
  ['t(`${name} rolls.`)', 'must be written out'],
  ["t('{name} rolls.')", 'is not given name'],
  ["rich('<a>Rules</a>', { b })", 'is not given a'],
  ["msg('{name rolls.')", 'is not an ICU message'],
])('%s is a fault', (code, fault) => {
  expect(sourceFaults(callsIn('a.ts', code))).toEqual([expect.stringContaining(fault)]);
});

test.each([
  ['{name}は{dice}個振った。'],
  ['{name} tira {dice, plural, one {un dado} other {# dados}}.'],
  ['{name}, {kind, select, ant {la hormiga} other {el trasgo}}, tira {dice}.'],
])('%s is a sound translation', (translated) => {
  expect(catalogueFaults(calls, { [ROLLS]: translated })).toEqual([]);
});

test.each([
  [{}, 'is missing'],
  [{ [ROLLS]: '' }, 'is missing'],
  [{ [ROLLS]: '{name}: {dice}', Gone: 'Ido' }, '“Gone” is not used'],
  [{ [ROLLS]: '{nombre}: {dice}' }, 'differs from the English in name, nombre'],
  [{ [ROLLS]: '{name}: {dice} {kind}' }, 'differs from the English in kind'],
  [{ [ROLLS]: '{name}: {dice} {mood, select, other {}}' }, 'differs from the English in mood'],
  [{ [ROLLS]: '{name} tira.' }, 'leaves out the number'],
  [{ [ROLLS]: '{name} {dice, plural, one {#}}' }, 'is not an ICU message'],
])('%j is a fault', (catalogue, fault) => {
  expect(catalogueFaults(calls, catalogue)).toEqual([expect.stringContaining(fault)]);
});

test('one message cannot have two translations', () => {
  const catalogues = new Map([
    ['page', { Pass: 'Pasar', Roll: 'Tirar' }],
    ['ants', { Pass: 'Paso', Roll: 'Tirar' }],
  ]);
  expect(clashes(catalogues)).toEqual([
    { parts: ['page', 'ants'], fault: expect.stringContaining('“Pass”') },
  ]);
});

test('the pseudo-language keeps arguments and has no plain letter', () => {
  expect(pseudo(ROLLS)).toBe('{name} ŕööļļš {dice,plural,one{# đîîéé} other{# đîîçéé}}.');
  expect(pseudo('verb^Pass')).toBe('Þààšš');
});

const bare = (code) => ({ code, errors: [{ messageId: 'bare' }] });

new RuleTester({ languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } } }).run(
  'no-bare-text',
  noBareText,
  {
    valid: [
      `<p class="row wide" title={t('Rules')}>{t('{n} dice', { n })} · 3</p>`,
      `if (event.key === 'Enter') throw new Error('No stage.');`,
    ],
    invalid: [
      bare('<p>or</p>'),
      bare('<p aria-label="close" />'),
      bare(`<p>{away ? 'away' : ''}</p>`),
      bare('const label = `Rules of ${title}`;'),
      bare(`t('{who} waits.', { who: 'The GM' })`),
    ],
  },
);
