import type { Game } from 'boardgame.io';
import { ActivePlayers, INVALID_MOVE } from 'boardgame.io/core';
import { type Move, newWar, play, type Player, viewOf, type War } from './caltrops.js';

function playerOf(id: string): Player {
  return id === '0' ? 0 : 1;
}

/** Set up as boardgame.io's manual advises for secrets and simultaneous moves, and without undo. */
export const game: Game<War> = {
  name: 'caltrops',
  setup: newWar,
  disableUndo: true,
  turn: { activePlayers: ActivePlayers.ALL },
  playerView: ({ G, playerID }) => viewOf(G, playerID ? playerOf(playerID) : null),
  endIf: ({ G }) => G.winner !== null && { winner: G.winner },
  moves: {
    play: {
      client: false,
      redact: true,
      ignoreStaleStateID: true,
      move: ({ G, playerID, random }, move: Move) =>
        play(G, playerOf(playerID), move, (dice) => random.D4(dice)) ? undefined : INVALID_MOVE,
    },
  },
};
