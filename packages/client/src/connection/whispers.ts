// Finds whom a typed `/w` is for.
import { t } from '@tiny-tables/rules/engine/messages';
import { Refusal } from '@tiny-tables/rules/engine/refusal';
import { list } from '@tiny-tables/rules/engine/words';
import type { Table } from '@tiny-tables/sdk';

interface Listener {
  readonly id: string;
  readonly name: string;
}

const NAME_ENDS = /[\s:：,，、]|(?<=["”»」\]])|$/gu;
const QUOTED = /^["“„«「[](.*)["”“»」\]]$/su;

function fold(text: string): string {
  return text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .replace(/’/g, "'")
    .trim()
    .toLowerCase();
}

/** Parts a whisper into its listener and its words. It refuses rather than guess between two. */
export function addressed(
  rest: string,
  listeners: readonly Listener[],
): { readonly to: Listener; readonly text: string } {
  const readings = [...rest.matchAll(NAME_ENDS)].flatMap(({ index }) => {
    const [typed, after] = [rest.slice(0, index), rest.slice(index)];
    const quoted = QUOTED.exec(typed)?.[1];
    const names = [typed, typed.replace(/^[@＠]/, ''), quoted ?? typed].map(fold);
    const delimited = quoted !== undefined || /^[:：]/.test(after);
    const text = after.replace(/^[:：,，、]/, '').trim();
    return listeners
      .filter(({ name }) => names.includes(fold(name)))
      .map((to) => ({ to, text, delimited }));
  });
  const delimited = readings.filter((each) => each.delimited);
  const likely = delimited.length > 0 ? delimited : readings;
  const [first] = likely;
  if (!first) {
    const names = [...new Set(listeners.map(({ name }) => name))].slice(0, 8);
    throw new Refusal(
      'bad-command',
      names.length > 0
        ? t('After /w, type the whole name of someone here: {names}.', { names: list(names, 'or') })
        : t('There is nobody here to whisper to.'),
    );
  }
  const other = likely.find(({ to }) => to.id !== first.to.id);
  if (other) {
    const names = list([first.to.name, other.to.name], 'or');
    throw new Refusal(
      'bad-command',
      t('That could be for {names}. Type a colon after the name that you mean.', { names }),
    );
  }
  if (!first.text)
    throw new Refusal(
      'bad-command',
      t('Type what to whisper after {name}’s name.', { name: first.to.name }),
    );
  return { to: first.to, text: first.text };
}

/** Everyone else who is here or has spoken, by their latest name. The GM also answers to "GM". */
async function listenersAt(table: Table): Promise<Listener[]> {
  const present = await table.people();
  const spoken = table.talk.flatMap(({ from }) => from ?? []);
  const byId = new Map([...spoken, ...present].map((person) => [person.id, person]));
  const gm = present
    .filter(({ seat }) => seat === 'gm')
    .flatMap(({ id }) => [...new Set(['GM', t('GM')])].map((name) => ({ id, name })));
  return [...[...byId.values()].reverse(), ...gm].filter(({ id }) => id !== table.me.id);
}

/** `rest` is a name and then the words. Gives the listener's name. */
export async function whisperByName(table: Table, rest: string): Promise<string> {
  const { to, text } = addressed(rest, await listenersAt(table));
  await table.whisper(to.id, text);
  return to.name;
}
