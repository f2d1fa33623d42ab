/** A mistake in a game's code, whose message says all that its author needs. */
export class GameFault extends Error {
  override readonly name = 'GameFault';
}
