import { promptOf, useServer } from '../support/tables.js';

const site = useServer({ env: { RATE_LIMITS: 'on' } });

/** Long lines cost the most, so a few of them past the limit leave a debt of a second or two. */
async function spendAllowance(table) {
  const say = () => table.say('x'.repeat(100_000)).catch(({ code }) => code);
  let codes = [];
  while (!codes.includes('rate-limited')) codes = await Promise.all([say(), say(), say()]);
  await Promise.all([say(), say()]);
}

test('play that outruns the rate limit waits, and is made once', async () => {
  const { ada } = await site.duel();
  await spendAllowance(ada);
  const [suggestion] = await Promise.all([
    ada.suggest().then(() => 'answered'),
    ada.move(promptOf(ada, 'pick').id, { team: 'sword' }),
  ]);
  expect([suggestion, ada.version, ada.view.own.pick]).toEqual(['answered', 1, 'sword']);
});
