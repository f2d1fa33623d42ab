import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readAdventure } from '../adventure/file.js';
import {
  addCatalogue,
  clause,
  inLanguage,
  requireText,
  rollText,
  sentenceOf,
  t,
} from '../engine/index.js';
import { caltrops } from '../games/caltrops/index.js';
import { openReplay, verifyExport } from '../open.js';
import { htmlOf, storyHtml } from './story-html.js';
import { markdownOf, storyMarkdown } from './story-markdown.js';
import { storyOf } from './story.js';
import { notebook } from './testing/notebook.js';
import { played } from './testing/played.js';

const FALLS = '{count, plural, one {{who} falls} other {{who} fall}}';
const OWN = {
  es: { [FALLS]: '{count, plural, one {cae {who}} other {caen {who}}}', 'it rains': 'llueve' },
  ja: { [FALLS]: '{who}が倒れた', 'it rains': '雨が降った' },
};
for (const [tag, own] of Object.entries(OWN)) {
  const file = join(__dirname, `../../../../locales/${tag}/engine.json`);
  addCatalogue(tag, { ...JSON.parse(readFileSync(file, 'utf8')), ...own });
}

const inEach = (tell) => ['en', 'es', 'ja'].map((tag) => inLanguage(tag, tell));

function refusalOf(run) {
  try {
    run();
  } catch (error) {
    return error;
  }
}

test('gists fold into a sentence of the reader’s language, wherever its subject stands', () => {
  const falls = (name) => clause(name, (who, count) => t(FALLS, { who, count }));
  expect(inEach(() => sentenceOf([falls('bo'), { text: t('it rains') }, falls('$&{x}')]))).toEqual([
    'bo and $&{x} fall; it rains.',
    'Caen bo y $&{x}; llueve.',
    'bo、$&{x}が倒れた。雨が降った。',
  ]);
});

test('a name keeps its case at the start of a sentence, and a common noun takes a capital', () => {
  const first = (who, how) => sentenceOf([clause(who, (subject) => `${subject} huye`, how)]);
  expect(inLanguage('es', () => [first('bo'), first('la avispa', { common: true })])).toEqual([
    'bo huye.',
    'La avispa huye.',
  ]);
});

test('a roll is told in each language', () => {
  const rolled = { notation: '2d6kh1', faces: [2, 5], dropped: [0], total: 5, label: '{it}' };
  expect(inEach(() => rollText('Ada', rolled))).toEqual([
    'Ada rolls 2d6kh1 and gets 5 (5; 2 not kept): “{it}”.',
    'Ada tira 2d6kh1 y saca 5 (5; sin contar 2): «{it}».',
    'Adaは「{it}」の2d6kh1を振り、結果は5（5／除外：2）。',
  ]);
});

test('a refusal can be told again in its reader’s language', () => {
  const empty = refusalOf(() => requireText('', 'name'));
  expect([empty.message, empty.tellIn('es'), empty.tellIn('ja')]).toEqual([
    'A name cannot be empty.',
    'Un nombre no puede quedar en blanco.',
    '名前を入力してください。',
  ]);
  expect(refusalOf(() => verifyExport('{"tinyTables":3}')).tellIn('es')).toContain('su cabecera');
});

test('a fault in a hand-written file is told in each language', () => {
  expect(inEach(() => refusalOf(() => readAdventure([caltrops], '{"a": 1')).message)).toEqual([
    'Line 1, column 8 is not valid JSON: a closing } is missing.',
    'La línea 1, columna 8, no es JSON válido: falta un } de cierre.',
    '1行8列がJSONとして正しくありません。閉じる}がありません。',
  ]);
});

test('one game has one fingerprint in every language, and its tale is in the reader’s', () => {
  const [text, ...others] = inEach(() => played(notebook).text);
  expect(others).toEqual([text, text]);
  const verdicts = inEach(() => verifyExport(text, {}, [notebook]));
  expect(new Set(verdicts.map(({ fingerprint }) => fingerprint)).size).toBe(1);
  expect(verdicts[1].message).toBe('Todas las comprobaciones son correctas.');
  expect(verdicts[2].checks.join()).not.toMatch(/[a-z]/i);
  const replay = openReplay(text, [notebook]);
  expect(inLanguage('ja', () => storyHtml(replay))).toMatch(/<html lang="ja">.*登場人物/s);
  expect(inLanguage('es', () => storyMarkdown(replay))).toContain(
    '[Notebook es un juego de Nobody (2027)](https://example.com). Partida jugada',
  );
});

test('a Japanese tale has Japanese punctuation round its names', () => {
  const who = { by: 'p1', speaker: '花', as: '鈴' };
  const part = { who, note: '兵' };
  const story = {
    ...storyOf(openReplay(played(notebook).text, [notebook])),
    cast: [{ who, names: '花', role: '親', characters: [part, part] }],
    chapters: [{ blocks: [{ kind: 'speech', who, spans: [{ kind: 'text', text: 'はい' }] }] }],
    dead: [{ who, note: '倒れた。' }],
  };
  const find = () => undefined;
  const markdown = inLanguage('ja', () => markdownOf(story, find));
  expect(markdown).toContain('**花**（親）：鈴（兵）、鈴（兵）');
  expect(markdown).toContain('**鈴**（花）：はい');
  expect(markdown).toContain('**鈴**（花）。倒れた。');
  expect(inLanguage('ja', () => htmlOf(story, { find }))).toContain('（<bdi>花</bdi>）');
});
