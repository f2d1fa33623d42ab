import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sqlite } from '../ops/stored.js';
import { newFolder, removeFolder } from '../support/folders.js';
import { startNoticeServices } from '../support/notice-services.js';
import { logOf, ROOT } from '../support/server.js';
import { answer, inStep, playOn, refusalOf, useServer } from '../support/tables.js';
import { waitFor } from '../support/waiting.js';

const JAPANESE = /[ぁ-んァ-ン一-龯]/;
const folder = newFolder();
const locales = join(folder, 'locales');
const read = (path) => JSON.parse(readFileSync(join(ROOT, 'locales', path), 'utf8'));

/** Another language: a copy of Spanish, with some of its server's messages changed. */
function copy(tag, changes = {}) {
  cpSync(join(ROOT, 'locales/es'), join(locales, tag), { recursive: true });
  const server = { ...read('es/server.json'), ...changes };
  writeFileSync(join(locales, tag, 'server.json'), `\ufeff${JSON.stringify(server)}`);
}

const PACKAGE = `
import { games } from ${JSON.stringify(join(ROOT, 'dist/rules.js'))};
const [game] = games;
const about = { ...game.about, id: 'darts', title: 'Darts' };
const describe = () => [{ title: 'Plain {English}', lines: [] }];
export default { game: { ...game, about, describe }, rules: 'Throw.', locales: new URL('./darts/', import.meta.url) };
`;
const SERVER = `
import { startServer } from ${JSON.stringify(join(ROOT, 'dist/server.js'))};
console.log((await startServer({ locales: ${JSON.stringify(locales)} })).url);
`;

const env = { NOTIFY_AWAY_MS: '100', GAMES: join(folder, 'darts.mjs') };
let services;
beforeAll(async () => {
  copy('pt-BR', { 'The host has muted you.': 'Você foi silenciado.' });
  writeFileSync(join(locales, 'pt-BR/kits/lamplighters.md'), '---\nplayers: muitos\n---\n');
  copy('fr', { 'The host has muted you.': '' });
  copy('de');
  rmSync(join(locales, 'de/page.json'));
  copy('it');
  rmSync(join(locales, 'it/rules/ants.md'));
  mkdirSync(join(folder, 'darts'));
  writeFileSync(join(folder, 'darts/es.json'), JSON.stringify({ Darts: 'Dardos' }));
  writeFileSync(join(folder, 'darts/es.md'), 'Lanza.');
  writeFileSync(env.GAMES, PACKAGE);
  writeFileSync(join(folder, 'server.mjs'), SERVER);
  services = await startNoticeServices();
  env.NOTIFY_HOSTS = services.host;
});
afterAll(async () => {
  await services.close();
  removeFolder(folder);
});
const site = useServer({ env, command: [join(folder, 'server.mjs')] });

const get = (path, headers) => fetch(`${site.url}/${path}`, { headers });
const json = async (path, headers) => (await get(`api/${path}`, headers)).json();
const texts = ({ log }) => log.flatMap(({ told }) => told.flatMap(({ text }) => text ?? []));
const notes = ({ talk }) => talk.map(({ text }) => text);

test('a folder is a language, and is offered only if it is complete', async () => {
  expect((await json('site')).languages).toEqual(['en', 'es', 'ja', 'pt-BR']);
  const warnings = logOf(site.server).filter(({ msg }) => msg === 'a language is not offered');
  expect(warnings.map(({ folder }) => folder.slice(-2))).toEqual(['de', 'fr', 'it']);
  expect(warnings[1].reason).toContain('The host has muted you.');
  expect(warnings[2].reason).toBe('it lacks rules/ants.md');
  const ada = await site.create();
  const bo = await site.join(ada.code, { name: 'Bo', language: 'pt' });
  await ada.mute(bo.me.id);
  expect((await refusalOf(bo.say('Olá'))).message).toBe('Você foi silenciado.');
});

test.each([
  ['es-MX', 'es'],
  ['JA_jp', 'ja'],
  ['en-US', 'en'],
  ['fr', 'en'],
  ['日本語\n', 'en'],
  [undefined, 'en'],
])('%j gives %s, for the host and for the table', async (language, tag) => {
  const ada = await site.create({ language });
  expect([ada.language, ada.info.settings.language]).toEqual([tag, tag]);
});

test('a translated kit that cannot be read gives way to the English, and the log says why', async () => {
  const ada = await site.create({ game: 'open', options: { kit: 'lamplighters' }, language: 'pt' });
  expect(ada.info.kit.title).toBe('Lamplighters');
  await waitFor(() => site.server.output.includes('its kit lamplighters.md is wrong: Line 2'));
});

test('a catalogue is compressed, and kept for good under its version', async () => {
  const { catalogues } = await json('site');
  const response = await get(`api/locales/ja/server.json?v=${catalogues}`, {
    'accept-encoding': 'br',
  });
  expect(response.headers.get('content-encoding')).toBe('br');
  expect(response.headers.get('cache-control')).toContain('immutable');
  expect(await response.json()).toEqual(read('ja/server.json'));
  const plain = await get('api/locales/ja/server.json?v=old', { 'accept-encoding': 'identity' });
  expect([plain.headers.get('content-encoding'), plain.headers.get('cache-control')]).toEqual([
    null,
    'no-cache',
  ]);
  expect(await json('locales/ja/darts.json')).toEqual({});
  expect((await get('api/locales/fr/page.json')).status).toBe(404);
});

test('a package may bring catalogues and rules, and its plain English stays as it is', async () => {
  expect(await json('locales/es/about.json')).toMatchObject({ Darts: 'Dardos' });
  expect(await json('games/darts/rules', { 'accept-language': 'fr, es-AR;q=0.5' })).toEqual({
    html: '<p>Lanza.</p>\n',
    language: 'es',
  });
  expect(await json('games/darts/rules?language=ja')).toEqual({
    html: '<p>Throw.</p>\n',
    language: 'en',
  });
  const { ada } = await site.duel({ game: 'darts', language: 'es' });
  expect(await ada.summary()).toEqual([{ title: 'Plain {English}', lines: [] }]);
});

test('each reads one game in their own language, and a change retells all of it', async () => {
  const ada = await site.create();
  const bo = await site.join(ada.code, { name: 'B{o}', language: 'ja' });
  const cy = await site.join(ada.watchCode, { name: 'Cy', language: 'ja' });
  const di = await site.join(ada.watchCode, { name: 'Di' });
  const all = [ada, bo, cy, di];
  await ada.roll('1d6');
  await ada.start();
  await inStep(all);
  await bo.rename('Bo’s {x}');
  expect(bo.prompts.map(({ id }) => id)).toEqual(ada.prompts.map(({ id }) => id));
  expect(bo.prompts[0].title).toMatch(JAPANESE);
  expect((await bo.summary())[0].title).toMatch(JAPANESE);
  expect((await refusalOf(bo.abandon())).message).toBe('それができるのは、ホストのAdaだけです。');
  expect((await refusalOf(bo.move(bo.prompts[0].id, { team: 'none' }))).message).toMatch(JAPANESE);
  expect(notes(bo)).toEqual([
    expect.stringMatching(JAPANESE),
    'B{o}が名前をBo’s {x}に変えました。',
  ]);

  const english = ada.prompts;
  await ada.setLanguage('ja');
  expect([ada.prompts[0].title, notes(ada)]).toEqual([bo.prompts[0].title, notes(bo)]);
  await ada.setLanguage('en');
  expect(ada.prompts).toEqual(english);

  await playOn([ada, bo]);
  await inStep(all);
  expect(texts(cy).join()).toMatch(JAPANESE);
  const told = [...di.log, ...ada.log].flatMap(({ told }) => told).filter(({ by }) => !by);
  expect(JSON.stringify([told, notes(di), di.outcome])).not.toMatch(JAPANESE);
  await di.setLanguage('ja');
  while (di.hasOlder.log) await di.loadOlder('log');
  expect([texts(di), di.outcome, di.why]).toEqual([texts(cy), cy.outcome, cy.why]);
  expect(await bo.export()).toBe(await ada.export());

  const tale = await ada.shareTale();
  const page = await fetch(tale, { headers: { 'accept-language': 'ja,en;q=0.8' } });
  expect(await page.text()).toMatch(/<html lang="ja"[^]*[ぁ-ん]/);
  expect(await (await fetch(tale)).text()).toContain('<html lang="en"');
});

test('what is refused over HTTP, on a worker or by closing is in the reader’s language', async () => {
  const spanish = { name: 'Bo', language: 'es' };
  expect((await refusalOf(site.join('ACDE-FHJO', spanish))).message).toBe(
    'Ninguna mesa tiene ese código: los códigos nunca llevan «O».',
  );
  const kit = `---\nplayers: many\n---\n${'x '.repeat(20_000)}`;
  const refusal = await refusalOf(site.create({ game: 'open', options: { kit }, language: 'ja' }));
  expect(refusal.message).toMatch(JAPANESE);
  const ada = await site.create();
  const bo = await site.join(ada.code, spanish);
  await ada.remove(bo.me.id);
  expect((await refusalOf(bo.until(() => false))).message).toBe(
    'El anfitrión te expulsó de esta mesa.',
  );
});

test('a note is stored as its id, and one that was stored in English still shows', async () => {
  const { ada } = await site.duel();
  await ada.configure({ paused: true });
  const { dataDir } = site.server;
  const [{ line }] = sqlite(dataDir, 'select line from talk where table_id = ?', ada.id);
  expect(JSON.parse(line)).toMatchObject({ text: '', note: { id: 'paused', name: 'Ada' } });
  const old = JSON.stringify({ channel: 'note', text: 'Ada resumed the game.', at: 1, after: 0 });
  sqlite(
    dataDir,
    "insert into talk (table_id, at, sender, recipient, line) values (?, 1, '', '', ?)",
    ada.id,
    old,
  );
  await ada.setLanguage('es');
  expect(notes(ada)).toEqual(['Ada resumed the game.', 'Ada pausó la partida.']);
});

test('bots, their lines and what is bundled follow the table’s language, not the reader’s', async () => {
  const [{ id, title }] = await json('games/goblins/adventures');
  const ada = await site.create({ game: 'goblins', options: { adventure: id } });
  await ada.addBot();
  expect([ada.info.adventure.title, ada.info.seats[2].name]).toEqual([title, 'Moss (bot)']);
  await ada.configure({ language: 'ja-JP' });
  expect([ada.language, ada.info.settings.language]).toEqual(['en', 'ja']);
  expect(ada.info.adventure.title).toBe(read(`ja/adventures/goblins/${id}.json`).title);
  expect(ada.info.seats[2].name).toBe('コケ（ボット）');
  await ada.start();
  const gmsLine = () => ada.log.flatMap(({ told }) => told).find(({ by }) => by === 'gm');
  await playOn([ada], gmsLine);
  expect(gmsLine()).toMatchObject({ speaker: '自動GM', text: expect.stringMatching(JAPANESE) });

  const host = await site.create({
    game: 'open',
    options: { kit: 'lamplighters' },
    language: 'ja',
  });
  expect(host.info.kit.title + (await host.rules())).not.toContain('lamp');
  await host.configure({ language: 'en' });
  expect(host.info.kit.title).toBe('Lamplighters');
});

test('a push is in its reader’s last language, and the webhook in the table’s', async () => {
  const ada = await site.create({ game: 'open', language: 'es' });
  const bo = await site.join(ada.code, { name: 'Bo' });
  const [phone, hook] = [services.device(), services.webhook()];
  await ada.start();
  await ada.setLanguage('en');
  await ada.setWebhook(hook.address);
  await bo.subscribe(phone.subscription);
  await bo.setLanguage('ja');
  await bo.leave();
  await answer(ada, 'pass-marker', { to: 'p2' });
  await waitFor(() => phone.accepted.length > 0 && hook.accepted.length > 0, 'both notices');
  expect(phone.accepted[0].body).toBe('あなたの手番です。');
  expect(hook.accepted[0].content).toContain('Te toca, Bo.');

  hook.always = { status: 404 };
  expect((await refusalOf(ada.testWebhook())).message).toContain('does not know this address');
  await ada.setLanguage('es');
  expect((await ada.webhookStatus()).problem).toContain('no conoce esta dirección (HTTP 404)');
});
