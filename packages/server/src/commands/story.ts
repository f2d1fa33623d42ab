// Speaking, free rolls and corrections: journal entries that every game has, and that answer no prompt.
import {
  addLine,
  botEpilogue,
  cleanText,
  correctLine,
  type Entry,
  freeDice,
  freeRoll,
  inLanguage,
  must,
  placeOfLine,
  type Random,
  Refusal,
  type SeatId,
  t,
  withdrawLine,
  wordsAt,
} from '@tiny-tables/rules/engine/index';
import type { CommandOf } from '@tiny-tables/sdk/protocol/commands';
import { requireRoomForMoves, requireRoomForText } from '../table/capacity.js';
import type { Change, Erasure } from '../table/change.js';
import { withoutHandout } from '../table/material.js';
import { requireRunning, requireSeat, requireStarted, requireVoice } from '../table/permissions.js';
import { namesIn, type Position } from '../table/position.js';
import { languageAt, type Person, viewerOf } from '../table/record.js';
import { authorOf } from '../table/requests.js';
import { scriptOf, type TableData } from '../table/table-data.js';
import { move } from './moves.js';

/** The stored move that told a line. */
export interface LineSource {
  readonly entry: Entry;
  readonly request: string;
  /** The entry that last corrected the line, or withdrew it. */
  readonly revision?: Entry;
}

export function requireFloor(table: TableData, person: Person): Position {
  const position = requireStarted(table);
  requireRunning(table, 'story');
  requireVoice(person);
  requireRoomForMoves(position.state.version);
  requireRoomForText(table);
  return position;
}

function wrote(table: TableData, person: Person, source: LineSource | undefined): boolean {
  return source !== undefined && authorOf(table.record, source.entry, source.request) === person.id;
}

/** Where a line's present words are stored, unless it has been withdrawn. */
function presentWords(line: string, source: LineSource | undefined): Erasure | undefined {
  const place = placeOfLine(source?.entry, line);
  const { entry, revision } = must(source, 'the line’s move');
  if (!revision) return { entry, place };
  return revision.action.type === 'correct' ? { entry: revision, place: 0 } : undefined;
}

export function narrate(table: TableData, person: Person, command: CommandOf<'narrate'>): Change {
  const seat = requireSeat(table, person).id;
  const { state } = requireFloor(table, person);
  const line = { text: cleanText(command.text, 'line'), as: cleanText(command.as ?? '', 'name') };
  return { step: addLine(table.game, state, { seat, ...line }) };
}

export function roll(
  table: TableData,
  person: Person,
  { notation, secret }: CommandOf<'roll'>,
): Change {
  const { game, record } = table;
  const seat = requireSeat(table, person).id;
  const { state, prompts } = requireFloor(table, person);
  // At the open table any seat rolls in secret, and may reveal it, so the game makes that roll.
  const own = secret && game.takesKit && prompts.get(seat)?.find(({ kind }) => kind === 'roll');
  if (own)
    return move(table, person, {
      type: 'move',
      prompt: own.id,
      answer: { dice: notation, secret: 'yes' },
    });
  const dice = freeDice(record.seed, must(record.header, 'a started game').nonces);
  const step = freeRoll(game, state, { seat, notation: cleanText(notation, 'line'), secret }, dice);
  const { secretSeats = [] } = record;
  if (!secret || secretSeats.includes(seat)) return { step };
  return { step, record: { secretSeats: [...secretSeats, seat] } };
}

export function correct(
  table: TableData,
  person: Person,
  { line, text }: CommandOf<'correct'>,
  source: LineSource | undefined,
): Change {
  const { state } = requireFloor(table, person);
  const erasure = presentWords(line, source);
  if (!wrote(table, person, source)) {
    throw new Refusal('not-author', t('Only whoever wrote a line can correct it.'));
  }
  if (!erasure) throw new Refusal('no-such-line', t('That line has been withdrawn.'));
  const correction = {
    ...wordsAt(erasure.entry, erasure.place),
    line,
    text: cleanText(text, 'line'),
  };
  return { step: correctLine(table.game, state, correction, source?.entry), erasure };
}

/** No pause, mute or limit stops this: taking a line back is often what the X-card was raised for. */
export function withdraw(
  table: TableData,
  person: Person,
  { line }: CommandOf<'withdraw'>,
  source: LineSource | undefined,
): Change {
  const { state } = requireStarted(table);
  const { record } = table;
  const handout = record.handouts?.find(({ id }) => id === line);
  const erasure = handout?.to ? undefined : presentWords(line, source);
  const isOwn = handout?.to
    ? handout.by === viewerOf(record, person.id)
    : wrote(table, person, source);
  if (!isOwn && record.host.id !== person.id) {
    throw new Refusal('not-author', t('Only whoever wrote a line, or the host, can withdraw it.'));
  }
  const taken = handout && withoutHandout(record, handout);
  if (!erasure) return taken ?? {};
  const by = isOwn ? 'author' : 'host';
  return { ...taken, step: withdrawLine(table.game, state, { line, by }, source?.entry), erasure };
}

/** A bot's last word on a game that has ended, if it has one. */
export function epilogue(table: TableData, seat: SeatId, random: Random): Change {
  const { game, record } = table;
  const { state } = requireStarted(table);
  const text = inLanguage(languageAt(record), () =>
    botEpilogue(game, state, seat, namesIn(record), random, scriptOf(table)),
  );
  // A message isolates a right-to-left name for its reader, and the story stores no such marks.
  return text ? { step: addLine(game, state, { seat, text: cleanText(text, 'line') }) } : {};
}
