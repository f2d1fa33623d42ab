// The commands that every box knows. They exist to keep words or dice from the table, so whatever
// looks like one is carried out or refused, and never posted.
import { isRollEvent } from '@tiny-tables/rules/engine/journal';
import { t } from '@tiny-tables/rules/engine/messages';
import { Refusal } from '@tiny-tables/rules/engine/refusal';
import { sentences } from '@tiny-tables/rules/engine/words';
import type { Table } from '@tiny-tables/sdk';
import type { GameClient } from '../stage/contract.js';
import { choosePicture } from './offered-picture.js';
import { rollDice } from './rolls.js';

export type LineCommand =
  | { readonly kind: 'picture' }
  | { readonly kind: 'roll'; readonly notation: string; readonly secret: boolean }
  /** `rest` is a name and then the words. Where the name ends depends on who is at the table. */
  | { readonly kind: 'whisper'; readonly rest: string };

export type Line = LineCommand | { readonly kind: 'words'; readonly text: string };

const ROLL = ['roll', 'r'];
const SECRET = ['secret', 'gmroll', 'gmr', 'gr', 'sr'];
const PICTURE = ['picture', 'pic', 'image', 'img', 'photo'];
const WHISPER = ['whisper', 'w', 'msg', 'tell', 'pm', 'dm'];

const SLASHED = /^[\s\p{Cf}]*[/／](.*)$/su;
/** A name ends where its dice begin, as in `/rolld20` and `/r2d6`. */
const NAMED = /^(\p{L}*?)([dｄ]?[\p{Nd}%％].*|\P{L}.*|)$/isu;

function refusal(sentence: string): Refusal {
  return new Refusal('bad-command', sentence);
}

function knownCommand(afterSlash: string): LineCommand | undefined {
  const [, typedName = '', rest = ''] = NAMED.exec(afterSlash) ?? [];
  const name = typedName.normalize('NFKC').toLowerCase();
  if (PICTURE.includes(name) && rest.trim() === '') return { kind: 'picture' };
  if (WHISPER.includes(name)) return { kind: 'whisper', rest: rest.trim() };
  if (!ROLL.includes(name) && !SECRET.includes(name)) return undefined;
  return { kind: 'roll', notation: rest.trim(), secret: SECRET.includes(name) };
}

/** Whether the text is meant as a command, be it a known one or not. */
export function isCommand(typed: string): boolean {
  const afterSlash = SLASHED.exec(typed)?.[1];
  if (afterSlash === undefined) return false;
  // Two slashes say one, and some people write an action as /sighs/.
  return knownCommand(afterSlash) !== undefined || !/^\p{L}*[/／]/u.test(afterSlash);
}

/** What was typed in a box, or a `Refusal` that says why it is neither words nor a command. */
export function readLine(typed: string): Line {
  const [, ...later] = typed.trim().split('\n');
  if (later.some((each) => knownCommand(SLASHED.exec(each)?.[1] ?? ''))) {
    throw refusal(t('A command goes by itself. Send the lines before it first.'));
  }
  if (!isCommand(typed)) {
    return { kind: 'words', text: typed.replace(/^([\s\p{Cf}]*)[/／](?=[/／])/u, '$1') };
  }
  const afterSlash = SLASHED.exec(typed)?.[1] ?? '';
  const command = knownCommand(afterSlash);
  if (command) return command;
  const name = /^\S{0,20}/u.exec(afterSlash)?.[0] ?? '';
  throw refusal(
    t(
      'There is no command /{name}. Try /roll 2d6, /secret d20, /picture, or /w and a name. ' +
        'To say a line that starts with a slash, type two.',
      { name },
    ),
  );
}

/** For a box that can only take words, such as a correction's. */
export function readWords(typed: string): string {
  const line = readLine(typed);
  if (line.kind === 'words') return line.text;
  throw refusal(
    t(
      'Commands work in the box to speak in and in Chat. To start these words with a slash, type two.',
    ),
  );
}

/** What to type so as to say `words`. */
export function asTyped(words: string): string {
  return isCommand(words) || /^\s*[/／]{2}/.test(words) ? `/${words.trimStart()}` : words;
}

/** Gives a sentence that says what was done, for a box from which the result cannot be seen. */
export async function carryOut(
  table: Table,
  command: LineCommand,
  client: GameClient | undefined,
): Promise<string | undefined> {
  if (command.kind === 'picture') return void choosePicture(table);
  if (command.kind === 'roll') {
    await rollDice(table, client, command.notation, command.secret);
    // In the lobby there is no log, and the roll is in the chat.
    const told = table.log.flatMap((entry) => entry.told);
    const own = told.findLast(({ event }) => isRollEvent(event) && event.seat === table.seat);
    return own && sentences([own.text, t('It is in the story.')]);
  }
  const { whisperByName } = await import('./whispers.js');
  return t('Whispered to {name}. It is in Chat.', {
    name: await whisperByName(table, command.rest),
  });
}
