import { cleanText, Refusal, t } from '@tiny-tables/rules/engine/index';
import * as engine from '@tiny-tables/rules/engine/index';
import type { CommandOf } from '@tiny-tables/sdk/protocol/commands';
import { CAPACITY, requireRoomForMoves, requireRoomForText } from '../table/capacity.js';
import type { Change } from '../table/change.js';
import {
  requireHost,
  requirePlaying,
  requireRunning,
  requireSeat,
  requireVoice,
} from '../table/permissions.js';
import { namesIn } from '../table/position.js';
import type { Person } from '../table/record.js';
import { storyBytesOf, type TableData } from '../table/table-data.js';

/** The answer with its text fields cleaned. The engine checks all the rest. */
function cleanAnswer(prompt: engine.Prompt | undefined, answer: unknown): unknown {
  let cleaned = answer;
  for (const field of prompt?.fields ?? []) {
    if (field.type !== 'text' || !(cleaned instanceof Object)) continue;
    const typed: unknown = Reflect.get(cleaned, field.name);
    if (typeof typed === 'string')
      cleaned = { ...cleaned, [field.name]: cleanText(typed, engine.textKind(field)) };
  }
  return cleaned;
}

/** What an answer, which has not been checked yet, has in the fields of one type. */
function givenIn(
  type: 'text' | 'picture',
  prompt: engine.Prompt | undefined,
  answer: unknown,
): string[] {
  return (prompt?.fields ?? []).flatMap((field) => {
    const given: unknown =
      field.type === type && answer instanceof Object && Reflect.get(answer, field.name);
    return typeof given === 'string' && given.trim() !== '' ? given : [];
  });
}

export function picturesAnswered(prompt: engine.Prompt | undefined, answer: unknown): string[] {
  return givenIn('picture', prompt, answer);
}

function requireRoomForPictures(
  { record }: TableData,
  ids: readonly string[],
  areStored: boolean,
): void {
  if (!areStored) throw new Refusal('not-found', t('This table has no such picture.'));
  if (new Set([...Object.keys(record.pictures ?? {}), ...ids]).size <= CAPACITY.pictures) return;
  throw new Refusal(
    'too-many-pictures',
    t('A table can have at most {most} pictures in play.', { most: CAPACITY.pictures }),
  );
}

/** A mute and the limit on text stop what people add of their own accord, and never a blank answer that is due. */
function requireMayAdd(
  table: TableData,
  person: Person,
  prompt: engine.Prompt,
  answer: unknown,
  entry: engine.Entry,
): void {
  const { game } = table;
  const stores = storyBytesOf(game, entry) > 0;
  const writes = game.idles ? givenIn('text', prompt, answer).length > 0 : stores;
  if (writes || (game.idles && prompt.optional)) requireVoice(person);
  if (writes || (stores && prompt.optional)) requireRoomForText(table);
}

export function move(
  table: TableData,
  person: Person,
  command: CommandOf<'move'>,
  picturesAreStored = false,
): Change {
  const { game, record } = table;
  const seat = requireSeat(table, person).id;
  const position = requirePlaying(table);
  const { state, dice } = position;
  const offered = position.promptsIn(engine.language(), seat);
  const named = ({ id }: engine.Prompt): boolean => id === command.prompt;
  const prompt = offered.find(named);
  if (!prompt && engine.promptsFor(game, state, seat).find(named)?.hostOnly)
    requireHost(table, person);
  if (!prompt?.always) requireRunning(table, 'move');
  if (prompt && !position.needs(seat, prompt.id)) requireRoomForMoves(state.version);
  const pictures = picturesAnswered(prompt, command.answer);
  if (pictures.length > 0) requireRoomForPictures(table, pictures, picturesAreStored);
  const answer = cleanAnswer(prompt, command.answer);
  const attempt = {
    seat,
    prompt: command.prompt,
    answer,
    as: command.as && cleanText(command.as, 'name'),
  };
  const step = engine.play(game, state, attempt, dice, namesIn(record), offered);
  // A move that is refused here has drawn nothing for good: the same draws come up next time.
  if (prompt && !prompt.always) requireMayAdd(table, person, prompt, answer, step.entry);
  if (!record.timeouts?.[person.id]) return { step };
  return { step, record: { timeouts: { ...record.timeouts, [person.id]: 0 } } };
}

export function concede(table: TableData, person: Person): Change {
  const seat = requireSeat(table, person).id;
  const { state, dice } = requirePlaying(table);
  return { step: engine.concede(table.game, state, seat, dice) };
}

export function abandon(table: TableData): Change {
  const { state, dice } = requirePlaying(table);
  return { step: engine.abandon(table.game, state, dice) };
}
