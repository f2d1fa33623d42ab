import { count, list } from '@tiny-tables/rules';
import { type Kit, KIT_LIMITS, type KitDeck, type KitField } from '@tiny-tables/rules/kit/kit';
import { type Inspection, inspectKit } from '@tiny-tables/rules/kit/read';
import { Command } from 'commander';
import { readStart } from './files.js';

const STARTING_KIT = `---
# Every key is optional, so delete what your game does not need.
title: My Game
tagline: One line that makes people want to play.
author: Your name
licence: CC BY 4.0
players: 2-5
gm: optional # or yes, or no
sheet: # each player gets this card
  - text: Name
  - counter: Luck
    start: 1
    max: 3
  - boxes: Wounds
    max: 3
  - text: What you are hiding
    secret: true
cards: # on the table from the start
  - title: The journey
    fields:
      - clock: Nightfall
        max: 6
decks:
  - name: Strangers
    cards:
      - A pedlar
      - title: A wolf
        text: It only wants directions.
        copies: 2
tables:
  - name: Places
    entries: [A ford, A ruin, A crossroads]
rolls:
  - name: Try your luck
    dice: 2d6+Luck
---

Write the rules here, in Markdown. Players can tap any dice in them.

**On your turn,** roll for a place, draw a stranger, and say how you get past. Then roll 2d6+Luck:

- 8 or more: it works.
- 7 or less: mark a wound, or fill a part of Nightfall.

You are home when the strangers run out, unless night falls first.
`;

const STANDARD_CARDS = 52;
const GM = { yes: 'with a GM', no: 'with no GM', optional: 'with or without a GM' };

function describeField(field: KitField): string {
  const notes: string[] = [field.kind];
  if (field.kind !== 'text') notes.push([field.start, field.max ?? []].flat().join(' of '));
  if (field.secret) notes.push('secret');
  return field.label ? `${field.label} (${notes.join(', ')})` : notes.join(', ');
}

function describeDeck({ name, cards, jokers, deal, fill }: KitDeck): string {
  const notes = [
    cards === 'standard' ? `${STANDARD_CARDS} standard cards` : count(cards.length, 'card'),
    jokers > 0 && count(jokers, 'joker'),
    deal > 0 && `${deal} dealt to each player`,
    fill && `filled up with ${fill.title}`,
  ];
  return `${name} (${notes.filter(Boolean).join(', ')})`;
}

function describeCard({ title, fields, seenBy }: Kit['cards'][number]): string {
  const name = seenBy === 'gm' ? `${title}, for the GM only` : title;
  return fields.length > 0 ? `${name}: ${list(fields.map(describeField))}` : name;
}

function describe({ kit, ignored }: Inspection): string {
  const { min, max } = kit.players;
  const rows = {
    Title: [kit.title],
    Tagline: [kit.tagline],
    Author: [kit.author],
    Licence: [kit.licence],
    Players: [`${min === max ? min : `${min} to ${max}`}, ${GM[kit.gm]}`],
    Sheet: kit.sheet.map(describeField),
    Cards: kit.cards.map(describeCard),
    Decks: kit.decks.map(describeDeck),
    Tables: kit.tables.map(
      ({ name, entries }) => `${name} (${count(entries.length, 'entry', 'entries')})`,
    ),
    Rolls: kit.rolls.map(({ name, dice }) => `${name} (${dice})`),
    Rules: [count(kit.rules.length, 'character')],
    Ignored: ignored.map(({ name, line }) => `${name}, on line ${line}`),
  };
  return Object.entries(rows)
    .flatMap(([heading, lines]) =>
      lines.filter(Boolean).map((line, at) => `${(at === 0 ? heading : '').padEnd(9)}${line}\n`),
    )
    .join('');
}

const create = new Command('new').description('print a starting kit').action(() => {
  process.stdout.write(STARTING_KIT);
});

const check = new Command('check')
  .description('say what a kit sets up, or what is wrong with it and where')
  .argument('<file>', 'a kit')
  .action(async (file: string) => {
    process.stdout.write(describe(inspectKit(await readStart(file, KIT_LIMITS.bytes))));
  });

export const kit = new Command('kit')
  .description('make and check kits for the open table')
  .addCommand(create)
  .addCommand(check);
