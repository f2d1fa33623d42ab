import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  awaitedSeats,
  botChoice,
  committedDice,
  parseOptions,
  pick,
  play,
  playerSeats,
  promptsFor,
  randomChoice,
  seededRandom,
  seenBySeat,
  start,
} from '@tiny-tables/rules/engine/index';
import { games } from '@tiny-tables/rules/games/index';
import { http, newToken, rawClient } from '../ops/raw.js';
import { inStep } from '../support/tables.js';

const MOST_SEEDS = 100;
const MOST_MOVES = 400;
const NAMES = ['Bo', 'Cy', 'Di', 'Eli', 'Fay', 'Gus'];

/** The server that `stage` needs. A rehearsal makes every move, even one that is handed to the bot. */
export const REHEARSED = { env: { BOT_DELAY_MS: '3600000' } };

/** The bot's move and, if `erratic`, now and then any legal one, to reach what a bot never does. */
function choose(game, state, random, erratic) {
  const seat = pick(random, awaitedSeats(game, state));
  const prompts = promptsFor(game, state, seat);
  const { prompt, answer } =
    erratic && random.roll(4) === 1
      ? randomChoice(game, seenBySeat(state, seat), prompts, random)
      : botChoice(game, state, seat, random, 'best');
  return { seat, prompt: prompt.id, answer };
}

/** What there is to see: the phase, and each kind of prompt that the GM or first player has. */
function sightsOf(game, state) {
  const prompts = ['gm', 'p1']
    .filter((seat) => state.seats.includes(seat))
    .flatMap((seat) => promptsFor(game, state, seat).map(({ kind }) => `${seat} ${kind}`));
  return [...prompts, `phase ${state.open.phase}`];
}

/** Plays a seeded game in memory, and notes the move at which each sight first comes up. */
export function rehearse({ game: id, players, options = {}, erratic = true }, number) {
  const game = games.find(({ about }) => about.id === id);
  const seed = createHash('sha256').update(`${id} ${number}`).digest('hex');
  const setup = {
    options: parseOptions(game.about.options, options),
    players: playerSeats(players),
  };
  const nonces = Array(players + Number(game.about.gm)).fill('rehearsal');
  const dice = committedDice(seed, nonces);
  const random = seededRandom(seed);
  const moves = [];
  const sights = new Map();
  let { state } = start(game, setup, dice);
  for (;;) {
    for (const sight of sightsOf(game, state)) {
      if (!sights.has(sight)) sights.set(sight, moves.length);
    }
    if (awaitedSeats(game, state).length === 0 || moves.length === MOST_MOVES) break;
    moves.push(choose(game, state, random, erratic));
    ({ state } = play(game, state, moves.at(-1), dice));
  }
  const ended = awaitedSeats(game, state).length === 0;
  return { seed, nonce: nonces[0], gm: game.about.gm, moves, sights, ended };
}

/** Seeded games, as many as it takes to come to each of `wanted`. */
function rehearseUntil(wanted, table) {
  const rehearsals = [];
  const missing = () =>
    wanted.filter((sight) => !rehearsals.some(({ sights }) => sights.has(sight)));
  while (missing().length > 0) {
    if (rehearsals.length === MOST_SEEDS)
      throw new Error(`No game came to: ${missing().join(', ')}.`);
    rehearsals.push(rehearse(table, rehearsals.length));
  }
  return rehearsals;
}

export function rehearsalWith(sight, table) {
  return rehearseUntil([sight], table).at(-1);
}

/** A few games that between them stop at each of `wanted`, and unless `brief` at any other sight. */
export function planTour(wanted, table) {
  const rehearsals = rehearseUntil(wanted, table);
  const left = new Set(
    table.brief ? wanted : rehearsals.flatMap(({ sights }) => [...sights.keys()]),
  );
  const stopsIn = ({ sights }) => [...sights].filter(([sight]) => left.has(sight));
  const tour = [];
  while (left.size > 0) {
    const [best] = rehearsals.toSorted(
      (a, b) => stopsIn(b).length - stopsIn(a).length || a.moves.length - b.moves.length,
    );
    tour.push({ ...best, stops: stopsIn(best) });
    for (const sight of best.sights.keys()) left.delete(sight);
  }
  return tour;
}

/** An SDK client would add a nonce of its own, but a person's first nonce stands. Returns the token. */
async function sitWithNonce(site, nonce, { code, name, token = newToken() }) {
  const client = await rawClient(site.url, { code, name, token });
  await client.ask({ type: 'nonce', nonce });
  client.socket.close();
  return token;
}

/** Starts a real table that has a rehearsal's dice, and gives its clients by seat. */
export async function stage(site, { game, players, options, language }, { seed, nonce, gm }) {
  writeFileSync(join(site.server.dataDir, 'next-seed'), seed);
  const host = { name: 'Ada', token: newToken() };
  const body = { ...host, game, options, seat: gm ? 'gm' : 'player' };
  const { code } = (await http(`${site.url}/api/create`, { body })).answer;
  const guests = NAMES.slice(0, gm ? players : players - 1).map((name) => ({ name }));

  const tables = [];
  for (const person of [host, ...guests]) {
    const token = await sitWithNonce(site, nonce, { code, ...person });
    tables.push(await site.join(code, { token, language }));
  }
  if (language) await tables[0].configure({ language });
  await tables[0].start();
  await inStep(tables);
  return Object.fromEntries(tables.map((table) => [table.seat, table]));
}

/** Makes a rehearsal's moves at its staged table, as far as move `version`. */
export async function playTo(seats, { moves }, version) {
  const tables = Object.values(seats);
  for (const { seat, prompt, answer } of moves.slice(tables[0].version, version)) {
    await seats[seat].move(prompt, answer);
  }
  await inStep(tables);
}
