import { richText } from './rules-text.js';

const BREAK = { kind: 'break' };
const paragraph = (...content) => ({ kind: 'paragraph', content });
const link = (href, label = href) => ({ kind: 'link', href, content: [label] });

function nodesIn(tree) {
  if (typeof tree !== 'object') return [];
  return [tree, ...Object.values(tree).flatMap(nodesIn)];
}

function diceIn(text, counters = ['Nerve', 'Nerve of steel', '度胸']) {
  return nodesIn(richText(text, counters))
    .filter(({ kind }) => kind === 'dice')
    .map(({ dice }) => dice);
}

describe('dice', () => {
  test.each([
    ['Roll 2d6+Nerve.', ['2d6+Nerve']],
    ['Roll 2d6 + nerve of steel, or 2d6-NERVE', ['2d6 + Nerve of steel', '2d6-Nerve']],
    ['Roll 2d6+Luck or 2d6+Nervewracking', ['2d6', '2d6']],
    ['d66, 1D4, d%, 4dF and 3d6!', ['d66', '1D4', 'd%', '4dF', '3d6!']],
    ["Two 2d6s, three d8's", ['2d6', 'd8']],
    ['Roll (nerve)d6>=4.', ['(Nerve)d6>=4']],
    ['Roll a d20!', ['d20']],
    ['4d6dl1 or 2d20kh+3 or 5d10>=8', ['4d6dl1', '2d20kh+3', '5d10>=8']],
    ['3d6*10 or 2d6*5 or 3d6x10 or (2d6+6)*5', ['3d6*10', '2d6*5', '3d6x10', '(2d6+6)*5']],
    ['STAMINA (3D6): ____ [or 1d8] **1d4** `d12`', ['3D6', '1d8', '1d4', 'd12']],
    ['1d6 - 1-2: rain. 1d6 - 1: fog. 1d6 - 1 harm', ['1d6', '1d6', '1d6 - 1']],
    ['d4/d6/d8, and 2d6\\+1', ['d4', 'd6', 'd8', '2d6+1']],
    ['2d6+度胸を振り、１Ｄ６＋２軒が黙る。次は2D6！', ['2d6+度胸', '1D6+2', '2D6']],
    ['A 3D map for D&D, R2D2, R2-D2, room D7, a PDF, #1d1d1d, 2nd6, 1.5d6', []],
    ['0d6, 500d6, 1d0 and https://example.com/2d6', []],
  ])('in %j are %j', (text, dice) => {
    expect(diceIn(text)).toEqual(dice);
  });

  test('keep the words as they were written', () => {
    expect(richText('Take ２ｄ６ or 2d6s.')).toEqual([
      paragraph(
        'Take ',
        { kind: 'dice', text: '２ｄ６', dice: '2d6' },
        ' or ',
        { kind: 'dice', text: '2d6s', dice: '2d6' },
        '.',
      ),
    ]);
  });

  test('are found in headings, lists, quotations, tables and fenced blocks', () => {
    const text = '# d4\n- d6\n\n> d8\n\n| d10 |\n| - |\n| d12 |\n\n```\nd20\n```';
    expect(diceIn(text)).toEqual(['d4', 'd6', 'd8', 'd10', 'd12', 'd20']);
  });
});

test.each([
  ['one\ntwo\n\n    three', [paragraph('one', BREAK, 'two'), paragraph('three')]],
  ['```\n> one\n=====\n\n- two\n```', [paragraph('> one', BREAK, '====='), paragraph('- two')]],
  ['Name: ______ Luck: ______', [paragraph('Name: ______ Luck: ______')]],
  [`Name: ${'_'.repeat(70)}`, [paragraph(`Name: ${'_'.repeat(24)}`)]],
  [
    'Roll  The sky\n1     Fog\n2-6   +',
    [
      {
        kind: 'table',
        rows: [
          [['Roll'], ['The sky']],
          [['1'], ['Fog']],
          [['2-6'], ['+']],
        ],
      },
    ],
  ],
  [
    'Go.  Now.\nStop.  Wait.\nGo.  On.',
    [paragraph('Go.  Now.', BREAK, 'Stop.  Wait.', BREAK, 'Go.  On.')],
  ],
  ['1  a\n2  b\n3  c', [paragraph('1  a', BREAK, '2  b', BREAK, '3  c')]],
  ['**「度胸」**を振る', [paragraph({ kind: 'strong', content: ['「度胸」'] }, 'を振る')]],
  ['Play\n---', [{ kind: 'heading', level: 2, content: ['Play'] }]],
  ['one\ntwo\n---', [paragraph('one', BREAK, 'two'), { kind: 'rule' }]],
  ['> one\ntwo', [{ kind: 'quote', blocks: [paragraph('one')] }, paragraph('two')]],
  ['1. a\n1. b', [{ kind: 'list', start: 1, items: [[paragraph('a')], [paragraph('b')]] }]],
  [
    '2. a\n3. b\n12. c',
    [
      { kind: 'list', start: 2, items: [[paragraph('a')], [paragraph('b')]] },
      { kind: 'list', start: 12, items: [[paragraph('c')]] },
    ],
  ],
  [
    'Weather:\n| Roll | Sky |\n|:-|-|\n| 1 | a \\| b |',
    [
      paragraph('Weather:'),
      {
        kind: 'table',
        rows: [
          [['Roll'], ['Sky']],
          [['1'], ['a | b']],
        ],
      },
    ],
  ],
])('%j keeps its layout', (text, blocks) => {
  expect(richText(text)).toEqual(blocks);
});

test.each([
  ['<script>alert(1)</script>', ['<script>alert(1)</script>']],
  ['<img src=x onerror=alert(1)> <your name>', ['<img src=x onerror=alert(1)> <your name>']],
  ['<div id="note"><b>one</b><br>two</div>', ['one', BREAK, 'two']],
  ['[tap](javascript:alert(1))', ['tap']],
  ['[tap](&#106;avascript:alert(1))', ['tap']],
  ['[tap](/api/tables)', ['tap']],
  ['![map](data:image/png;base64,AAAA)', ['map']],
  ['![map](https://example.com/a.png)', [link('https://example.com/a.png', 'map')]],
  ['[bank.example](https://example.com)', ['bank.example ', link('https://example.com')]],
  ['See https://example.com.', ['See ', link('https://example.com'), '.']],
])('%j runs nothing and fetches nothing', (text, content) => {
  expect(richText(text)).toEqual([paragraph(...content)]);
});

test.each([
  ['emphasis', `${'*'.repeat(10_000)}a${'*'.repeat(10_000)}`],
  ['quotations', '> '.repeat(10_000)],
  ['lists', `${'- '.repeat(10_000)}a`],
  ['a wide table of short rows', `${'|a'.repeat(200)}\n${'|-'.repeat(200)}\n${'a\n'.repeat(200)}`],
])('%s cannot make the tree deep, or far larger than the text', (_name, text) => {
  const depthOf = (tree) =>
    typeof tree === 'object' ? 1 + Math.max(0, ...Object.values(tree).map(depthOf)) : 0;
  const tree = richText(text);
  expect(depthOf(tree)).toBeLessThan(50);
  expect(nodesIn(tree).length).toBeLessThan(text.length);
});
