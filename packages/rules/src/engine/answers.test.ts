import { checkAnswer } from './answers.js';
import { hasProse, prompt } from './prompts.js';

const asking = (field) =>
  prompt('ask', 1, { title: '', submit: '', fields: [{ name: 'it', label: 'It', ...field }] });
const check = (field, it) => checkAnswer(asking(field), { it }).it;

test.each([
  [{ type: 'text' }, ' Hello ', 'Hello'],
  [{ type: 'text' }, undefined, ''],
  [{ type: 'text', initial: 'Old' }, ' ', 'Old'],
  [{ type: 'text', initial: 'Old', clearable: true }, ' ', ''],
  [{ type: 'text', kind: 'card' }, 'One\r\nTwo', 'One\nTwo'],
  [{ type: 'text', kind: 'heading' }, 'One\r\nTwo', 'One Two'],
  [{ type: 'text', lines: 2 }, ' One \r\n\r\nTwo\n', ['One', 'Two']],
  [{ type: 'text', lines: 2 }, ['One', ' Two\u2069'], ['One', 'Two']],
  [{ type: 'ref' }, 'card:12', 'card:12'],
  [{ type: 'picture' }, undefined, ''],
])('%j takes %j as %j', (field, given, taken) => {
  expect(check(field, given)).toEqual(taken);
});

test.each([
  [{ type: 'text', required: true }, '\u200b ', '“It” cannot be left empty.'],
  [{ type: 'text', required: true, lines: 2 }, undefined, '“It” cannot be left empty.'],
  [{ type: 'text', lines: 2 }, 'a\nb\nc', '“It” takes at most 2 lines.'],
  [{ type: 'text', kind: 'card' }, 'x'.repeat(4_001), 'at most 4,000 characters'],
  [{ type: 'ref' }, 'two words', '“It” needs a choice.'],
  [{ type: 'picture' }, 'https://example.com/a.png', 'a picture that has been uploaded'],
])('%j refuses what it cannot take', (field, given, message) => {
  expect(() => check(field, given)).toThrow(message);
});

test('only a line that is not secret is a line of the story', () => {
  const fields = [{}, { secret: true }, { sealed: true }, { kind: undefined }];
  const prose = fields.map((more) =>
    hasProse(asking({ type: 'text', kind: 'line', ...more }), { it: 'Hush' }),
  );
  expect(prose).toEqual([true, false, false, false]);
});
