import { wrapLines } from './wrap.js';

const within = (most) => (text) => [...text].length <= most;

test.each([
  [10, 'The last street lamp', ['The last', 'street', 'lamp']],
  [8, 'A well-kept lamp', ['A well-', 'kept', 'lamp']],
  [4, 'Featherstone', ['Feat', 'hers', 'tone']],
  [9, 'One\n\nTwo', ['One', '', 'Two']],
  [5, '最後の街灯を守る', ['最後の街灯', 'を守る']],
  [5, '最後の街灯。守る', ['最後の街', '灯。守る']],
  [5, '最後の街「灯」', ['最後の街', '「灯」']],
  [5, 'ダイスはAdaのもの', ['ダイスは', 'Adaのも', 'の']],
  [3, 'あのチャット', ['あの', 'チャッ', 'ト']],
])('in lines of %i, %j breaks where a reader expects', (most, text, lines) => {
  expect(wrapLines(text, within(most))).toEqual(lines);
});

test('text that is cut shows that it is', () => {
  expect(wrapLines('The last street lamp', within(8), 1)).toEqual(['The las…']);
  expect(wrapLines('The last street lamp', within(8), 2)).toEqual(['The last', 'street…']);
  expect(wrapLines('The last street', within(8), 2)).toEqual(['The last', 'street']);
});
