import { verifyExport } from '@tiny-tables/rules';
import { answer, inStep, promptOf, useServer } from '../support/tables.js';

const site = useServer();

test('a program plays an open table with only the prompts and fields that the manual fixes', async () => {
  const mo = await site.create({
    game: 'open',
    name: 'Mo',
    seat: 'gm',
    options: { kit: 'Be brave.' },
  });
  const ada = await site.join(mo.code, { name: 'Ada' });
  const bo = await site.join(mo.code, { name: 'Bo', language: 'es' });
  await mo.start();
  const tables = [mo, ada, bo];
  await inStep(tables);
  const move = async (table, kind, fields) => {
    await answer(table, kind, fields);
    await inStep(tables);
  };
  const knowing = (words) =>
    tables.map(({ view, prompts, log }) => JSON.stringify([view, prompts, log]).includes(words));

  expect(await ada.summary()).toContainEqual({ title: 'Rules', lines: ['Be brave.'] });

  await move(ada, 'add-card', { title: 'Bridge', text: 'It sways.' });
  await move(ada, 'add-card', { title: 'Debt', text: 'Ten crowns.', seenBy: 'gm' });
  await move(ada, 'add-card', { title: 'Plan', text: 'Run north.', seenBy: 'me' });
  expect(knowing('It sways.')).toEqual([true, true, true]);
  expect(knowing('Ten crowns.')).toEqual([true, true, false]);
  expect(knowing('Run north.')).toEqual([false, true, false]);

  const [{ options }] = promptOf(ada, 'reveal').fields;
  expect(options.map(({ label }) => label)).toEqual(['Debt', 'Plan']);
  await move(ada, 'reveal', { card: options[0].value });
  expect(knowing('Ten crowns.')).toEqual([true, true, true]);

  await move(mo, 'ask', { question: 'Who lied?' });
  expect(tables.map(({ awaited }) => awaited)).toEqual([false, true, true]);
  await move(ada, 'answer', { text: 'The ferryman.' });
  expect(knowing('The ferryman.')).toEqual([false, true, false]);
  await move(bo, 'answer', { text: 'Nadie.' });
  expect(knowing('The ferryman.')).toEqual([true, true, true]);

  await move(mo, 'end');
  expect(knowing('Run north.')).toEqual([false, true, false]);
  const file = await bo.export();
  expect(file).toContain('Ten crowns.');
  expect(file).not.toContain('Run north.');
  expect(verifyExport(file).status).toBe('verified');
});
