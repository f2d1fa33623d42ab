import { join } from 'node:path';
import { waitFor } from '../support/waiting.js';
import { button, describeInBrowser, screenshot, speakBox, useBrowser } from './harness.js';

describeInBrowser('a game package’s form', () => {
  const site = useBrowser({ env: { GAMES: join(__dirname, 'form-game.js') } });

  test('takes required, secret and multi-line text, and is marked as English among Spanish', async () => {
    const ada = await site.create({ game: 'form' });
    await ada.start();
    const spanish = await site.pageOf(ada, { locale: 'es' });
    const languageOf = (element) => element.closest('[lang]').lang;
    expect(await spanish.getByRole('heading', { name: 'File it' }).evaluate(languageOf)).toBe('en');
    expect(await spanish.locator('.waiting').evaluate(languageOf)).toBe('es');

    const page = await site.pageOf(ada);
    const form = page.getByRole('form', { name: 'File it' });
    await speakBox(page).fill('Not part of the move');
    await form.getByLabel(/Your plot.*Secret/).fill('/mutiny at dawn');
    await form.getByLabel('Cargo').pressSequentially('Tea\nRope');
    await button(form, 'Sign').click();
    expect(await form.getByRole('alert').textContent()).toBe('Ship: write something first.');
    await screenshot(page, 'text-fields');
    await form.getByLabel('Ship').fill('Heron');
    await button(form, 'Sign').click();

    await waitFor(() => ada.outcome);
    expect(ada.view.open.filed).toEqual(['Heron', '/mutiny at dawn', 'Tea\nRope']);
    expect(await speakBox(page).inputValue()).toBe('Not part of the move');
  });
});
