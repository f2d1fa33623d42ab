import { games, readMap, Refusal, verifyExport } from '@tiny-tables/rules';
import { command } from '@tiny-tables/sdk/protocol/commands';
import { bodies } from '@tiny-tables/sdk/protocol/routes';
import fc from 'fast-check';
import { pack, Packr } from 'msgpackr';
import { logOf } from '../support/server.js';
import { playOn, useServer } from '../support/tables.js';
import { waitFor } from '../support/waiting.js';
import { fullTable } from './evening.js';
import { dataFrame, FRAME, http, rawClient } from './raw.js';
import { useScratch } from './scratch.js';
import { everythingStored } from './stored.js';

const site = useServer();
const scratch = useScratch();
const runs = (numRuns) => ({ numRuns, seed: 8, endOnFailure: true });

const word = fc.oneof(
  fc.constantFrom('__proto__', 'constructor', 'toString', 'length', 'type', 'p1', 'gm', '', '\0'),
  fc.string({ unit: 'binary' }),
);
const junk = fc.oneof(word, fc.anything({ key: word, maxDepth: 3 }));
const bytes = fc.uint8Array({ maxLength: 60 }).map((each) => Buffer.from(each));

/** An object with a schema's own field names, and anything at all in them. */
function shapedLike(schema) {
  const fields = Object.keys(schema.shape).map((name) => [name, junk]);
  return fc.record(Object.fromEntries(fields), { requiredKeys: [] });
}

const anyCommand = fc.oneof(
  junk,
  ...command.options.map((option) =>
    shapedLike(option).map((fields) => ({ ...fields, type: option.shape.type.value })),
  ),
);

const stored = () => everythingStored(site.server.dataDir);

// The server logs every fault of its own, and otherwise only its advice on forwarding headers.
const isProxyAdvice = ({ msg }) => msg.includes('TRUST_PROXY');
afterEach(() => expect(logOf(site.server).filter((line) => !isProxyAdvice(line))).toEqual([]));

async function connect(code, who) {
  const client = await rawClient(site.url, { code, ...who });
  return scratch.keep(client, () => client.socket.terminate());
}

/** A spectator who may not even talk, so that nothing they send has a right to change anything. */
async function mutedSpectator(host) {
  const { token, me } = await site.join(host.watchCode, { name: 'Cy' });
  await host.mute(me.id);
  return () => connect(host.watchCode, { token });
}

test('no command from a muted spectator changes anything', async () => {
  const players = await scratch.duel(site.url);
  const client = await (await mutedSpectator(players[0]))();
  const before = stored();
  const answered = async (sent) => expect(await client.ask(sent)).toBeDefined();
  await fc.assert(fc.asyncProperty(anyCommand, answered), runs(600));
  expect(stored()).toEqual(before);
  await playOn(players);
});

test.each(games.filter(({ about }) => about.bots !== false).map(({ about }) => about))(
  'in $title, a move with arbitrary answers is played or refused, and a refusal changes nothing',
  async (about) => {
    const clients = await fullTable(scratch, [site.url], about);
    const raw = await Promise.all(clients.map(({ code, token }) => connect(code, { token })));
    // An answer comes after all that was sent before it.
    const caughtUp = () => Promise.all(clients.map((each) => each.people()));
    const tried = async (values, onward) => {
      await caughtUp();
      const client = clients.find(({ awaited }) => awaited) ?? clients[0];
      const { version } = client;
      const { id = '', fields = [] } = client.prompts[0] ?? {};
      const answer = Object.fromEntries(fields.map(({ name }, at) => [name, values[at]]));
      const sent = { type: 'move', prompt: id, answer: values.length > 0 ? answer : onward };
      const { error } = await raw[clients.indexOf(client)].ask(sent);
      await caughtUp();
      expect(client.version).toBe(error ? version : version + 1);
      if (values.length === 0) await playOn(clients, () => client.version > version + 3);
    };
    await fc.assert(fc.asyncProperty(fc.array(junk, { maxLength: 4 }), junk, tried), runs(50));
  },
);

test('no frame of any kind changes anything or ends the server', async () => {
  const players = await scratch.duel(site.url);
  const reconnect = await mutedSpectator(players[0]);
  const before = stored();
  const after = (start) => bytes.map((rest) => Buffer.concat([start, rest]));
  const frame = fc.oneof(
    bytes,
    word,
    fc.nat(31).chain((code) => after(Buffer.of(code))),
    after(Buffer.concat([Buffer.of(FRAME.data), pack('request')])),
    fc.tuple(word, junk).map(([type, body]) => dataFrame(type, body)),
    fc.tuple(junk, junk).map(([id, sent]) => dataFrame('request', { id, command: sent })),
  );
  let client = await reconnect();
  const survived = async (sent) => {
    client.socket.send(sent);
    if (!(await client.ask({ type: 'people' }))) client = await reconnect();
  };
  await fc.assert(fc.asyncProperty(frame, survived), runs(300));
  expect(stored()).toEqual(before);
  await playOn(players);
});

test('what only MessagePack can say is refused before anything reads it', async () => {
  const gm = await site.create({ game: 'ants', seat: 'gm' });
  const client = await connect(gm.code, { token: gm.token });
  const cycle = {};
  cycle.paths = [cycle];
  const bomb = Array.from({ length: 14 }).reduce((half) => [{ a: half, b: half, c: half }], ['x']);
  const deep = Array.from({ length: 500 }).reduce((inner) => [inner], []);
  const packr = new Packr({ structuredClone: true });
  for (const prepared of [cycle, bomb, deep, new Date(0), /x/, new Set([1]), 2n ** 63n]) {
    const body = packr.pack({ id: 'the-same-id', command: { type: 'prepare', prepared } });
    client.socket.send(Buffer.concat([Buffer.of(FRAME.data), pack('request'), body]));
    const { error } = await waitFor(() => client.replies.get('the-same-id'));
    expect(error.message).toContain('plain JSON');
    client.replies.clear();
  }
});

test('no request changes anything or gets a 5xx', async () => {
  const [ada] = await scratch.duel(site.url);
  const before = stored();
  const header = fc.tuple(
    fc.constantFrom(
      ...['content-type', 'content-encoding', 'accept-encoding', 'range', 'origin', 'host'],
      ...['authorization', 'if-match', 'x-forwarded-for', 'upgrade'],
    ),
    fc.oneof(fc.string(), fc.constantFrom('gzip', 'br', 'bytes=9999999-', 'websocket', '*')),
  );
  const piece = fc.oneof(
    fc.constantFrom('api', 'assets', 'index.html', '..', '%2e%2e', '%', '%00', 'package.json'),
    fc.webSegment(),
  );
  const toApi = Object.entries(bodies).map(([route, schema]) =>
    fc.record({
      path: fc.constant(`/api/${route}`),
      body: fc.oneof(
        shapedLike(schema),
        shapedLike(schema).map((body) => ({ ...body, game: 'ants', code: ada.code })),
        bytes,
      ),
    }),
  );
  const toAnywhere = fc.record({
    method: fc.constantFrom('GET', 'GET', 'HEAD', 'POST', 'PUT', 'DELETE', 'OPTIONS'),
    path: fc.array(piece, { maxLength: 4 }).map((pieces) => `/${pieces.join('/')}`),
  });
  const answered = async (request, headers) => {
    const answer = await http(site.url, { ...request, headers: Object.fromEntries(headers) });
    expect(answer.status).toBeLessThan(500);
    expect(answer.text).not.toMatch(/node_modules|"dependencies"/);
  };
  const request = fc.oneof(toAnywhere, fc.oneof(...toApi));
  await fc.assert(
    fc.asyncProperty(request, fc.array(header, { maxLength: 2 }), answered),
    runs(600),
  );
  expect(stored()).toEqual(before);
});

test.each([
  ['a map', readMap],
  ['an export', verifyExport],
])('an arbitrary file given as %s is refused with a sentence', (_, read) => {
  // The last two are whole JSON when their gap holds JSON, and so get past the parser.
  const frame = fc.constantFrom(
    ['', ''],
    ['\ufeff', ''],
    ['{"tinyTables":1,"kind":"whole","header":', '}'],
    ['{"colony":"A1","paths":', '}'],
  );
  const file = fc.tuple(frame, fc.oneof(fc.json(), word)).map(([ends, gap]) => ends.join(gap));
  fc.assert(
    fc.property(file, (text) => expect(() => read(text)).toThrow(Refusal)),
    runs(500),
  );
});
