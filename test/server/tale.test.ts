import { openReplay, verifyExport } from '@tiny-tables/rules';
import { readExport, storyHtml } from '@tiny-tables/rules/record/index';
import { png } from '@tiny-tables/rules/adventure/testing/pictures';
import { fetchExport } from '@tiny-tables/sdk';
import { imageDimensionsFromData } from 'image-dimensions';
import { codeOf, inStep, playOn, useServer } from '../support/tables.js';

const site = useServer();

const MB = 1024 * 1024;
const base64 = (bytes) => bytes.toString('base64');
const lastLine = (table) => table.log.flatMap(({ told }) => told).findLast(({ by }) => by);
const read = async (link) => (await fetch(link)).text();
const statusOf = async (link) => (await fetch(link)).status;
const pictureLinks = (html, link) =>
  [...html.matchAll(/<img src="([^"]+)"/g)].map(([, path]) => new URL(path, link).href);

async function warren() {
  const adventure = {
    format: 1,
    game: 'goblins',
    title: 'The <Goose>',
    notes: 'SECRET notes',
    handouts: [{ title: 'SECRET', picture: `data:image/png;base64,${base64(png(9, 9))}` }],
  };
  const gm = await site.create({
    game: 'goblins',
    name: 'Ada',
    seat: 'gm',
    options: { adventure },
  });
  const bo = await site.join(gm.code, { name: 'Bo' });
  const fan = await site.join(gm.watchCode, { name: 'Fan' });
  expect(await codeOf(gm.shareTale())).toBe('not-started');
  await gm.start();
  await inStep([gm, bo, fan]);
  return { gm, bo, fan };
}

test('a link tells the tale so far to anyone, with a title card, and nothing else of the table', async () => {
  const { gm, bo, fan } = await warren();
  await bo.narrate('Who goes first?', { as: 'Old Snag' });
  await bo.say('SECRET chat');
  await gm.whisper(bo.me.id, 'SECRET whisper');
  await gm.roll('d20 # SECRET roll', { secret: true });
  await gm.showHandout({ title: 'SECRET note', picture: png(3, 3) }, { to: ['p1'] });
  await gm.showHandout({ title: 'The map', picture: png(4, 4) });
  expect(await codeOf(bo.shareTale())).toBe('not-host');
  const link = await gm.shareTale();
  await bo.until(() => bo.taleLink === link);
  await inStep([gm, fan]);
  expect([await gm.shareTale(), fan.taleLink]).toEqual([link, undefined]);

  const response = await fetch(link);
  const html = await response.text();
  expect(response.headers.get('cache-control')).toBe('no-store');
  expect(response.headers.get('content-security-policy')).toContain("default-src 'none'");
  expect(html).toMatch(/<h1>The &#60;Goose&#62;<.*Old Snag.*Who goes first\?.*The game goes on/s);
  expect(html).not.toMatch(/SECRET|<script|Warning|Player \d/);
  for (const secret of [gm.code, gm.watchCode, gm.token]) expect(html + link).not.toContain(secret);
  expect(await codeOf(site.join(link, { name: 'Eve' }))).toBe('unknown-code');

  const [map, ...others] = pictureLinks(html, link);
  expect([Buffer.from(await (await fetch(map)).arrayBuffer()), others]).toEqual([png(4, 4), []]);
  const [[whispered], { handouts }] = [await bo.handouts(), await gm.adventure()];
  for (const { picture } of [whispered, handouts[0]]) {
    expect(await statusOf(`${link}/pictures/${picture}`)).toBe(404);
  }

  expect(html).toContain('<meta property="og:title" content="The &#60;Goose&#62;">');
  const card = await fetch(/property="og:image" content="([^"]+)"/.exec(html)[1]);
  expect(imageDimensionsFromData(new Uint8Array(await card.arrayBuffer()))).toEqual({
    type: 'png',
    width: 1200,
    height: 630,
  });

  await gm.withdraw(lastLine(gm).line);
  expect(await read(link)).not.toContain('The map');
  expect(await statusOf(map)).toBe(404);
});

test('a link outlives a restart, and ends when it is revoked or its table is deleted', async () => {
  const { gm } = await warren();
  const first = await gm.shareTale();
  await site.server.restart();
  expect([await statusOf(first), await statusOf(first.slice(0, -1))]).toEqual([200, 404]);
  await gm.revokeTale();
  const second = await gm.shareTale();
  const statuses = () => Promise.all([first, `${first}/card.png`, second].map(statusOf));
  expect(await statuses()).toEqual([404, 404, 200]);
  await gm.delete();
  expect(await statuses()).toEqual([404, 404, 404]);
});

test('a game file holds the titles, the date and the pictures that still stand in the story', async () => {
  const { gm, bo } = await warren();
  await gm.configure({ title: 'Thursday' });
  await gm.showHandout({ picture: png(3, 3) }, { to: ['p1'] });
  await bo.showHandout({ text: 'My goblin.', picture: png(4, 4) });
  await bo.showHandout({ picture: png(5, 5) });
  await gm.withdraw(lastLine(bo).line);
  await playOn([gm, bo]);

  const text = await bo.export();
  const { table, pictures } = readExport(text);
  expect(table).toEqual({
    title: 'Thursday',
    adventure: 'The <Goose>',
    date: expect.any(String),
    language: 'en',
  });
  expect(Object.values(pictures)).toEqual([`data:image/png;base64,${base64(png(4, 4))}`]);
  expect(await fetchExport(site.url, gm.watchCode)).toBe(text);
  expect(verifyExport(text, { fingerprint: gm.info.fingerprint }).status).toBe('verified');
  expect(storyHtml(openReplay(text))).toContain(base64(png(4, 4)));
  expect(readExport(await bo.export({ pictures: false })).pictures).toBeUndefined();
});

test('a player shows pictures only to everyone, and leaves room for the GM’s', async () => {
  const { gm, bo, fan } = await warren();
  expect(await codeOf(fan.showHandout({ picture: png() }))).toBe('not-gm');
  expect(await codeOf(bo.showHandout({ picture: png() }, { to: ['gm'] }))).toBe('not-gm');
  const large = (width) => ({ picture: png(width, 1, 2 * MB - 200) });
  for (let width = 1; width <= 7; width++) await bo.showHandout(large(width));
  expect(await codeOf(bo.showHandout(large(8)))).toBe('table-full-of-files');
  await gm.showHandout({ picture: png(9, 1, MB / 2) });
  for (let more = 0; more < 3; more++) await bo.showHandout({ picture: png() });
  expect(await codeOf(bo.showHandout({ picture: png() }))).toBe('too-many-handouts');
  await gm.showHandout(large(8));
  await gm.mute(bo.me.id);
  expect(await codeOf(bo.showHandout({ picture: png(6, 6) }))).toBe('muted');
});
