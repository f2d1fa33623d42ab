import { createHash } from 'node:crypto';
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
} from '@tiny-tables/rules';
import { games } from '@tiny-tables/rules/games/index';
import { sqlite, tableId } from '../ops/stored.js';
import { inStep } from '../support/tables.js';

const MOST_SEEDS = 100;
const MOST_MOVES = 400;
const NAMES = ['Bo', 'Cy', 'Di', 'Eli', 'Fay', 'Gus'];

/** Settings for the server. A rehearsal makes every move, even one that is handed to the bot. */
export const IDLE_BOTS = { env: { BOT_DELAY_MS: '3600000' } };

/** The bot's move, and now and then any legal one, to reach what a bot never does. */
function choose(game, state, random) {
  const seat = pick(random, awaitedSeats(game, state));
  const prompts = promptsFor(game, state, seat);
  const { prompt, answer } =
    random.roll(4) === 1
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
function rehearse({ game: id, players, options = {} }, number) {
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
    moves.push(choose(game, state, random));
    ({ state } = play(game, state, moves.at(-1), dice));
  }
  return { seed, nonce: nonces[0], gm: game.about.gm, moves, sights };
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

/** A few games that between them stop at each of `wanted`, and at any other sight on the way. */
export function planTour(wanted, table) {
  const rehearsals = rehearseUntil(wanted, table);
  const left = new Set(rehearsals.flatMap(({ sights }) => [...sights.keys()]));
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

/**
 * Starts a real table that has a rehearsal's dice, and gives its clients by seat. The server offers
 * no way to choose a seed, so the stored lobby is rewritten while the server is down.
 */
export async function stage(site, { game, players, options }, { seed, nonce, gm }) {
  const host = await site.create({ game, options, seat: gm ? 'gm' : 'player' });
  const lobby = [host];
  for (const name of NAMES.slice(0, gm ? players : players - 1)) {
    lobby.push(await site.join(host.code, { name }));
  }
  await Promise.all(lobby.map((table) => table.leave()));
  await site.server.kill();
  const { dataDir } = site.server;
  const nonces = JSON.stringify(Object.fromEntries(lobby.map(({ me }) => [me.id, nonce])));
  const rewrite = "update tables set record = json_set(record, '$.seed', ?, '$.nonces', json(?))";
  sqlite(dataDir, `${rewrite} where id = ?`, seed, nonces, tableId(dataDir, host.code));
  await site.server.start();

  const tables = [];
  for (const { token } of lobby) tables.push(await site.join(host.code, { token }));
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
