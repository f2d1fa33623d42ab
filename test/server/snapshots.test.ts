import { verifyExport } from '@tiny-tables/rules';
import { cardsOf } from '@tiny-tables/rules/games/open/view';
import { rawClient } from '../ops/raw.js';
import { sqlite } from '../ops/stored.js';
import { foundOnDisk } from '../support/stored-bytes.js';
import { inStep, useServer } from '../support/tables.js';
import { waitFor } from '../support/waiting.js';

const site = useServer({ env: { FULL_SYNC: 'off' } });
const run = (...statement) => sqlite(site.server.dataDir, ...statement);
const snapshotAt = (n) =>
  waitFor(() => run('select * from snapshots where n = ?', n)[0], `a snapshot of move ${n}`);

const KIT = `---
title: The Mill
cards:
  - title: The miller
    seenBy: gm
    text: SECRET he is the wolf
---
Grind until dawn.
`;

test('a long open table is revived from its snapshot, and from its journal when that is no good', async () => {
  let gm = await site.create({ game: 'open', seat: 'gm', options: { kit: KIT } });
  let bo = await site.join(gm.code, { name: 'Bo' });
  await gm.start();
  await inStep([gm, bo]);
  const [{ code, token }, bosToken] = [gm, bo.token];
  const ask = async (token, command, id) => {
    const client = await rawClient(site.url, { code, token });
    const reply = await client.ask(command, id);
    client.socket.terminate();
    return reply;
  };
  const roll = { type: 'roll', notation: '9d20' };
  const rolled = await ask(token, roll, 'the-same-id');
  await gm.narrate('A REGRETTED line');
  while (gm.version < 503) await gm.narrate(`Line ${gm.version}`);
  expect((await snapshotAt(500)).data).toContain('SECRET');

  const revive = async (meanwhile) => {
    await inStep([gm, bo]);
    const before = [gm, bo].map(({ version, view, prompts }) => ({ version, view, prompts }));
    await Promise.all([gm.leave(), bo.leave()]);
    await site.server.kill();
    meanwhile();
    await site.server.start();
    [gm, bo] = [await site.join(code, { token }), await site.join(code, { token: bosToken })];
    expect([gm, bo].map(({ version, view, prompts }) => ({ version, view, prompts }))).toEqual(
      before,
    );
  };

  // With this entry spoilt, only a snapshot can open the table.
  const [{ entry }] = run('select entry from moves where n = 9');
  await revive(() => run(`update moves set entry = '{"n":0}' where n = 9`));
  run('update moves set entry = ? where n = 9', entry);
  expect(JSON.stringify(cardsOf(gm.view))).toContain('SECRET');
  expect(JSON.stringify(bo.view)).not.toContain('SECRET');

  // A request from before the snapshot is known, but only as its sender's.
  expect((await ask(token, roll, 'the-same-id')).result).toEqual({ n: 1, told: rolled.told });
  expect((await ask(bosToken, roll, 'the-same-id')).n).toBe(504);
  await gm.until(() => gm.version === 504);

  await revive(() => run(`update snapshots set data = replace(data, 'wolf', 'lamb')`));
  expect((await snapshotAt(504)).data).toContain('wolf');

  await gm.withdraw('2.0');
  expect(run('select n from snapshots')).toEqual([]);
  expect(foundOnDisk(site.server.dataDir, ['REGRETTED'])).toEqual([]);
  await revive(() => undefined);
  await snapshotAt(505);

  await gm.abandon();
  expect(verifyExport(await gm.export(), { fingerprint: gm.info.fingerprint }).status).toBe(
    'verified',
  );
  await gm.delete();
  expect(foundOnDisk(site.server.dataDir, ['SECRET'])).toEqual([]);
});
