// Freezes saved tables and their exports into fixtures/FOLDER. Run it once for each release, after
// a build: node test/ops/freeze-saves.js FOLDER [SET...]. Without a set, it freezes them all.
// The fixtures of a released version are never made again: they are what an upgrade must open.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { freezeOpenTable } from './freeze-open-table.js';
import { catchUp, freeze, lobby, saves, writeFixture } from './freezer.js';

const [folder = '', ...wanted] = process.argv.slice(2);
const target = join(import.meta.dirname, 'fixtures', folder);
if (existsSync(target)) throw new Error('Name a folder that has not been frozen yet.');

/** Games are played until all of these are frozen. Any other phase that turns up is frozen too. */
const PHASES = {
  caltrops: 'pick throw stance reroll over',
  doomsday: 'obstacle reveal discard showdown',
  goblins: 'muster setting telling check fight won lost',
  ants: 'opening bank facts move encounter battle site twist march ending over',
};
const MOST_GAMES = 100;
/** Every other game is played with these, for the phases that the usual options seldom reach. */
const HARDER = {
  goblins: { difficultyDie: 8, alarm: true },
  doomsday: { peek: false, tracker: false },
};
const STORY = { storytelling: true };
/** Two PNGs of one pixel. */
const [SHOWN, WITHDRAWN] = [
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==',
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==',
];
const picture = (base64) => Buffer.from(base64, 'base64');

const lastLine = ({ log }) => log.flatMap(({ told }) => told).findLast(({ line }) => line).line;

async function started(game, options, adventure) {
  const clients = await lobby(game, options);
  if (adventure) await clients[0].setAdventure(adventure);
  await clients[0].start();
  await catchUp(clients);
  return clients;
}

/** Makes the bot's next move, or what `change` makes of its answer. */
async function move(clients, change = (answer) => answer) {
  const mover = clients.find(({ awaited }) => awaited);
  const { prompt, answer } = await mover.suggest();
  await mover.move(prompt.id, change(answer, prompt));
  await catchUp(clients);
}

async function playOn(clients, { until = () => false, change } = {}) {
  while (clients[0].status !== 'ended' && !until()) await move(clients, change);
}

/** Gives every save one of each of the table's own actions. */
async function tellAndRoll([host, guest]) {
  await host.narrate('The dor gives.', { as: 'The old chief' });
  await host.correct(lastLine(host), 'The door **gives**.');
  await guest.narrate('Never mind.');
  await guest.roll('4d6kh3+1');
  await host.roll('d20', { secret: host.seat === 'gm' });
  await host.withdraw(lastLine(host));
}

/** Makes each kind of ruling once, if a choice is all that it asks for. */
async function rule(gm, made) {
  const ruling = gm.prompts.find(({ sort, kind }) => sort === 'ruling' && !made.has(kind));
  const choice = ruling?.fields.find(({ type }) => type === 'choice');
  const option = choice?.options.find(
    ({ value, disabled }) => !disabled && value !== choice.initial,
  );
  if (!option || ruling.fields.some((field) => field.type === 'number')) return;
  made.add(ruling.kind);
  await gm.move(ruling.id, { [choice.name]: option.value });
}

async function freezeNewPhases(game, options) {
  const clients = await lobby(game, options);
  const [host] = clients;
  // A game can end within a phase, such as the one in which the winner has the last word.
  const isLike = ({ phase, status }) =>
    phase === (host.view?.open.phase ?? 'lobby') && status === host.status;
  async function freezeIfNew() {
    await catchUp(clients);
    if (!saves.some((save) => save.game === game && isLike(save))) await freeze(clients);
  }
  await freezeIfNew();
  await host.start();
  await tellAndRoll(clients);
  const rulings = new Set();
  for (await freezeIfNew(); host.status !== 'ended'; await freezeIfNew()) {
    await move(clients);
    await rule(host, rulings);
    if (host.status === 'ended') await host.narrate('Years pass.');
  }
  await host.delete();
}

/** Takes words back in every way. `erased` are then gone from the story, and `kept` are in it. */
async function takeBack(clients, mark) {
  const [host, guest] = clients;
  const notes = { erased: [], kept: [], erasedPictures: [WITHDRAWN] };
  const noted = (list) => (text) => (list.push(`${text} ${mark}`), list.at(-1));
  const [erased, kept] = [noted(notes.erased), noted(notes.kept)];

  await guest.narrate(erased('Withdrawn by its author'));
  await guest.withdraw(lastLine(guest));
  await guest.narrate(erased('Withdrawn by the host'));
  await host.withdraw(lastLine(guest));
  await host.narrate(erased('Misspoken by a character'), { as: 'The old chief' });
  await host.correct(lastLine(host), kept('Put right by a character'));
  await guest.narrate(erased('First of three wordings'));
  await guest.correct(lastLine(guest), erased('Second of three wordings'));
  await guest.correct(lastLine(guest), kept('Third of three wordings'));
  await guest.narrate(erased('Withdrawn and then corrected'));
  const gone = lastLine(guest);
  await guest.withdraw(gone);
  await guest.correct(gone, erased('Correction of a withdrawn line'));
  const handout = { title: erased('Regretted title'), text: erased('Regretted handout') };
  await host.showHandout({ ...handout, picture: picture(WITHDRAWN) });
  await host.withdraw(lastLine(host));

  const asked = () =>
    host.prompts.find(({ optional, fields }) => !optional && fields[0]?.name === 'line');
  for (const as of [undefined, 'A stranger']) {
    await playOn(clients, { until: asked });
    const { answer } = await host.suggest();
    const line = `${answer.line} ${erased(`Typed into a prompt as ${as ?? 'the GM'}`)}`;
    await host.move(asked().id, { ...answer, line }, { as });
    await host.withdraw(lastLine(host));
    await catchUp(clients);
  }
  return { notes, erased };
}

const SETS = {
  async phases() {
    for (const [game, phases] of Object.entries(PHASES)) {
      const isFrozen = (phase) => saves.some((save) => save.game === game && save.phase === phase);
      const missing = () => phases.split(' ').filter((phase) => !isFrozen(phase));
      for (let round = 0; missing().length > 0; round++) {
        if (round === MOST_GAMES) throw new Error(`${game} never reached: ${missing()}`);
        await freezeNewPhases(game, round % 2 === 1 ? HARDER[game] : {});
      }
    }
  },

  /** Lines as they were suggested, with more words around them, of the table's own, and blank. */
  async typed() {
    const clients = await started('doomsday', {});
    let told = 0;
    const change = (answer, { fields }) => {
      if (!fields.some(({ name }) => name === 'line')) return answer;
      const { line = '' } = answer;
      const lines = [line, `Meanwhile: ${line} Alas.`, 'Something stirs.', '', line];
      return { ...answer, line: lines[told++ % lines.length] };
    };
    await playOn(clients, { change });
    await freeze(clients, { name: 'typed lines' });
    await clients[0].delete();
  },

  async lobbies() {
    for (const [game, options] of [
      ['caltrops', { scoring: 'highest' }],
      ['doomsday', { peek: false }],
      ['goblins', { ...STORY, toughness: 2 }],
      ['ants', { foodGoal: 10 }],
      ['ants', { foodGoal: 10, pace: 'story' }],
      ['ants', { ...STORY, foodGoal: 10, pace: 'classic' }],
      ['ants', { ...STORY, foodGoal: 10, pace: 'story' }],
    ]) {
      const clients = await lobby(game, options);
      await freeze(clients, { name: JSON.stringify(options), chosen: options });
      await clients[0].delete();
    }
  },

  /** Rules that `phases` does not play. */
  async variants() {
    const short = { ...STORY, foodGoal: 10 };
    for (const [name, game, options, adventure] of [
      ['an adventure', 'ants', { ...short, pace: 'story' }, 'the-slug-kings-toll'],
      ['the classic pace', 'ants', { ...short, pace: 'classic' }],
      ['no peek', 'doomsday', { peek: false }],
      ['tough adventurers', 'goblins', { ...STORY, toughness: 2 }, 'one-star'],
    ]) {
      const clients = await started(game, options, adventure);
      const [host] = clients;
      const notes = { name, ...(adventure && { adventure: (await host.adventure()).title }) };
      await playOn(clients, { until: () => host.version >= 12 });
      await freeze(clients, notes);
      await playOn(clients);
      await freeze(clients, notes);
      await host.delete();
    }
  },

  async handouts() {
    const clients = await started('goblins', STORY);
    const [host, guest] = clients;
    const shown = { title: 'The map', text: 'Here be adventurers.' };
    const secret = { title: 'A note', text: 'The chief is a wizard.' };
    await host.showHandout({ ...shown, picture: picture(SHOWN) });
    await host.showHandout({ ...secret, picture: picture(WITHDRAWN) }, { to: [guest.seat] });
    const handouts = {
      public: { ...shown, picture: SHOWN },
      private: { ...secret, picture: WITHDRAWN },
    };
    await freeze(clients, { name: 'handouts', handouts });
    await playOn(clients);
    await freeze(clients, { name: 'handouts', handouts });
    await host.delete();
  },

  open: () => freezeOpenTable(picture(SHOWN)),

  async spanish() {
    const clients = await lobby('goblins', STORY, 'es');
    const [host, guest] = clients;
    await host.setAdventure('one-star');
    await host.start();
    await catchUp(clients);
    await playOn(clients, { until: () => host.version >= 6 });
    await guest.rename('Begoña');
    await host.configure({ paused: true });
    await host.configure({ paused: false });
    const notes = host.talk.map(({ text }) => text);
    const { title: adventure } = await host.adventure();
    await freeze(clients, { name: 'in Spanish', language: 'es', notes, adventure });
    await host.delete();
  },

  async erasures() {
    for (const game of ['goblins', 'doomsday']) {
      const clients = await started(game, STORY);
      const [host, guest] = clients;
      const { notes, erased } = await takeBack(clients, `(${game})`);
      const name = 'words taken back';
      await freeze(clients, { name, ...notes });

      await guest.narrate(erased('Withdrawn after the end'));
      const regretted = lastLine(guest);
      await playOn(clients);
      await guest.withdraw(regretted);
      await guest.narrate(erased('Said and withdrawn after the end'));
      await guest.withdraw(lastLine(guest));
      await freeze(clients, { name, ...notes });
      await host.delete();
    }
  },
};

for (const set of wanted.length > 0 ? wanted : Object.keys(SETS)) await SETS[set]();
writeFixture(target);
console.log(`Froze ${saves.length} saves in ${target}`);
process.exit();
