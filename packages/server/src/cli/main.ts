#!/usr/bin/env node
import { Refusal } from '@tiny-tables/rules';
import { GameFault } from '@tiny-tables/rules/engine/game-fault';
import { Command } from 'commander';
import manifest from '../../../../package.json' with { type: 'json' };
import { adventure } from './adventure.js';
import { backup } from './backup.js';
import { kit } from './kit.js';
import { map } from './map.js';
import { newGame } from './new-game.js';
import { serve } from './serve.js';
import { simulate } from './simulate.js';
import { verify } from './verify.js';

/** A mistyped command would otherwise be taken for an argument of `serve`. */
const namesCommand = /^[^-]/.test(process.argv[2] ?? '');

const program = new Command(manifest.name)
  .description(manifest.description)
  .version(manifest.version)
  .addCommand(serve, { isDefault: !namesCommand })
  .addCommand(simulate)
  .addCommand(verify)
  .addCommand(newGame)
  .addCommand(backup)
  .addCommand(adventure)
  .addCommand(kit)
  .addCommand(map);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Refusal || error instanceof GameFault)) throw error;
  program.error(error.message);
}
