// An open table with one of everything, frozen in its lobby, in play and after the end.
import { catchUp, freeze, guestAt, lobby } from './freezer.js';

const KIT = `---
title: The Mill
author: Ada
licence: CC0
players: 1-4
sheet:
  - text: Name
  - counter: Nerve
    start: 2
  - text: Fear
    secret: true
cards:
  - title: Dawn
    fields: [{ clock: Hours, max: 6 }]
  - title: The miller
    seenBy: gm
    text: He is the wolf.
decks:
  - name: Roles
    cards: [{ title: Seer, text: Peek at one card. }]
    deal: 1
    fill: Villager
  - name: Cards
    cards: standard
    jokers: 2
tables:
  - name: Weather
    entries: [Fog, Sleet]
rolls:
  - name: Hold on
    dice: 2d6+Nerve
---
Grind until dawn.

Roll 2d6 when the wheel stops.
`;

/** What a later release must still make of it. */
const READ = {
  title: 'The Mill',
  players: { min: 1, max: 4 },
  sheet: [{ label: 'Name' }, { kind: 'counter', start: 2 }, { label: 'Fear', secret: true }],
  cards: [{ fields: [{ kind: 'clock', max: 6 }] }, { title: 'The miller', seenBy: 'gm' }],
  decks: [
    { deal: 1, fill: { title: 'Villager' } },
    { cards: 'standard', jokers: 2 },
  ],
  tables: [{ entries: ['Fog', 'Sleet'] }],
  rolls: [{ name: 'Hold on', dice: '2d6+Nerve' }],
  rules: 'Grind until dawn.\n\nRoll 2d6 when the wheel stops.',
};

export async function freezeOpenTable(png) {
  const clients = await lobby('open', { kit: KIT });
  const [gm, bo] = clients;
  const kit = { text: KIT, read: READ };
  await freeze(clients, { name: 'a kit', kit });
  await gm.start();
  const cy = await guestAt(gm, 'Cy');
  clients.push(cy);
  await catchUp(clients);
  async function move(mover, kind, answer) {
    await mover.move(mover.prompts.find((prompt) => prompt.kind === kind).id, answer);
    await catchUp(clients);
  }

  const { sheets, decks, tables, rolls } = gm.view.open;
  const [sheet, deck] = [sheets.p1, decks[1].id];
  const picture = { id: await bo.uploadPicture(png), base64: png.toString('base64') };
  await move(gm, 'scene', { title: 'The wheel stops' });
  await move(bo, 'edit', { card: sheet, field: 1, text: 'Old Wren' });
  await move(bo, 'edit', { card: sheet, field: 3, text: 'Deep water' });
  await move(bo, 'count', { card: sheet, field: 2, by: -1 });
  await move(bo, 'roll', { roll: rolls[0].id });
  await move(cy, 'roll', { dice: '1d20', secret: 'yes' });
  await move(bo, 'add-card', { title: 'The map', picture: picture.id });
  await move(cy, 'add-card', { title: 'A plan', text: 'Burn the flour.', seenBy: 'me' });
  const card = String(gm.view.open.nextId);
  await move(bo, 'add-card', { title: 'An oath', text: 'I will stay.', seenBy: 'gm' });
  await move(bo, 'reveal', { card });
  await move(cy, 'write-card', { deck: decks[0].id, title: 'Ghost' });
  await move(gm, 'deal', { deck, count: 2 });
  await move(bo, 'give', { card: bo.view.own.hand.at(-1).id, to: 'p2' });
  await move(cy, 'draw', { deck });
  await move(cy, 'roll-table', { table: tables[0].id });
  await move(gm, 'ask', { question: 'Flee?', choices: 'Yes\nNo', anonymous: 'yes' });
  for (const voter of [bo, cy]) await move(voter, 'answer', { text: 'No' });
  await bo.narrate('We stya.', { as: 'Old Wren' });
  await bo.correct(bo.log.at(-1).told[0].line, 'We stay.');
  await move(gm, 'pass-marker', { to: 'p2' });
  await move(gm, 'ask', { question: 'Who is the wolf?' });
  await move(cy, 'answer', { text: 'The baker, surely.' });

  const secrets = [['He is the wolf.'], ['Deep water'], ['Burn the flour.', 'The baker, surely.']];
  const notes = { name: 'one of everything', kit, secrets, picture, kept: ['We stay.'] };
  await freeze(clients, notes);
  await move(gm, 'end');
  await freeze(clients, notes);
  await gm.delete();
}
