import { hasBots } from '@tiny-tables/rules/engine/game';
import {
  botChoice,
  inLanguage,
  isAwaited,
  isDue,
  must,
  play,
  type Random,
  withoutProse,
} from '@tiny-tables/rules/engine/index';
import { type Change, combine } from '../table/change.js';
import { requirePlaying, seatCalled } from '../table/permissions.js';
import { namesIn } from '../table/position.js';
import { type Deadline, languageAt, type Seat, type TableRecord } from '../table/record.js';
import { scriptOf, type TableData } from '../table/table-data.js';

const TIMEOUTS_BEFORE_PAUSE = 3;

/** Notes that a person ran out of time, and pauses a game that everybody seems to have left. */
function countTimeout(record: TableRecord, seat: Seat): Change {
  const person = must(seat.person, 'a person to time');
  const timeouts = { ...record.timeouts, [person]: (record.timeouts?.[person] ?? 0) + 1 };
  const counted: Change = {
    record: { timeouts },
    notes: [{ id: 'bot-moved', name: seat.name }],
  };
  const deserted = record.seats.every(
    (each) => each.person === null || (timeouts[each.person] ?? 0) >= TIMEOUTS_BEFORE_PAUSE,
  );
  if (!deserted) return counted;
  return combine(counted, {
    record: { settings: { ...record.settings, paused: true } },
    notes: [{ id: 'deserted' }],
  });
}

function moveFor(table: TableData, deadline: Deadline, random: Random): Change {
  const { game, record } = table;
  const { state, dice, prompts } = requirePlaying(table);
  const seat = seatCalled(table, deadline.seat);
  const offered = (prompts.get(seat.id) ?? []).filter(({ sort }) => seat.bot || sort !== 'story');
  const delegated = offered.filter((prompt) => !isDue(prompt));
  const open = deadline.cause === 'delegated' && isAwaited(delegated) ? delegated : offered;
  const choice = must(
    botChoice(game, state, seat.id, random, seat.bot ?? 'best', open, scriptOf(table)),
    'a move',
  );
  // The story would tell the bot's line as the words of whoever holds the seat.
  const answer = seat.bot ? choice.answer : withoutProse(choice.prompt, choice.answer);
  const attempt = { seat: seat.id, prompt: choice.prompt.id, answer };
  const step = play(game, state, attempt, dice, namesIn(record), offered);
  if (deadline.cause !== 'timer' || deadline.passed) return { step };
  return { ...countTimeout(record, seat), step, timedOut: seat.id };
}

/** The move of a bot, of a decision handed to the bot, or of someone whose time has run out. */
export function botMove(table: TableData, deadline: Deadline, random: Random): Change {
  if (!hasBots(table.game.about)) {
    const { id, name } = seatCalled(table, deadline.seat);
    return { timedOut: id, notes: [{ id: 'out-of-time', name }] };
  }
  return inLanguage(languageAt(table.record), () => moveFor(table, deadline, random));
}
