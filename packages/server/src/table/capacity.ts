import { Refusal, t } from '@tiny-tables/rules/engine/index';
import type { Person, TableRecord } from './record.js';
import type { TableData } from './table-data.js';

const MB = 1024 * 1024;

/** What one table can hold. Each is far above what an evening of play brings. */
export const CAPACITY = {
  spectators: 1_000,
  /** Everyone who has ever joined, since each token is kept. The invite code admits as many again. */
  people: 20_000,
  textBytes: 8 * MB,
  /** Spectators have a budget of their own, so that they cannot use up the players'. */
  audienceTextBytes: 8 * MB,
  spectatorTextBytes: MB / 4,
  /** Past this, only the moves that the game waits for are taken, so that it can still end. */
  moves: 50_000,
  /** Its adventure, handouts and pictures. */
  fileBytes: 20 * MB,
  /** Those that are private or have a picture. The others are only text. */
  handouts: 100,
  /** Those that moves bring, such as on cards. */
  pictures: 200,
  /** The most that an exported game may hold. */
  nonces: 100,
  /** Of one person. Past this, the browser that subscribed longest ago is forgotten. */
  devices: 5,
  /** The ids of a person's latest requests that made no move, kept to know one that is sent again. */
  rememberedRequests: 64,
};

/** Players can show pictures, but not so many that the GM can show none. */
export const PLAYERS_SHARE = {
  /** For each seat. */
  pictures: 10,
  /** A player's picture is refused if it would take the table's files past this. */
  fileBytes: 15 * MB,
};

/** What a stored line costs beyond its text, so that tiny lines count toward the limit too. */
export const LINE_OVERHEAD = 200;

export function requireRoomForMoves(version: number): void {
  if (version < CAPACITY.moves) return;
  throw new Refusal(
    'too-many-moves',
    t('After {most, number} moves, a game takes only those it waits for.', {
      most: CAPACITY.moves,
    }),
  );
}

function seatsTalkBytes({ talkBytes, audienceBytes = 0 }: TableRecord): number {
  return talkBytes - audienceBytes;
}

function fullOfText(message: string): Refusal {
  return new Refusal('table-full-of-text', message);
}

export function requireRoomForText({ storyBytes, record }: TableData): void {
  if (storyBytes + seatsTalkBytes(record) < CAPACITY.textBytes) return;
  throw fullOfText(
    t('This table has stored its {size} MB of text: say it aloud.', {
      size: CAPACITY.textBytes / MB,
    }),
  );
}

export function requireRoomForAudienceText({ record }: TableData, spectator: Person): void {
  const { audienceTextBytes, spectatorTextBytes } = CAPACITY;
  if ((spectator.audienceBytes ?? 0) >= spectatorTextBytes) {
    throw fullOfText(
      t('You have written a spectator’s {size} KB at this table.', {
        size: spectatorTextBytes / 1024,
      }),
    );
  }
  if ((record.audienceBytes ?? 0) >= audienceTextBytes) {
    throw fullOfText(
      t('This table’s audience has written its {size} MB of text.', {
        size: audienceTextBytes / MB,
      }),
    );
  }
}

/** An X-card or a pause is never refused, so past twice the limit it is only left unrecorded. */
export function hasRoomForNotes(record: TableRecord): boolean {
  return seatsTalkBytes(record) < 2 * CAPACITY.textBytes;
}
