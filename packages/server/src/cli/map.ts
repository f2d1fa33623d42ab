import { randomUUID } from 'node:crypto';
import { generateMap, seededRandom, writeMap } from '@tiny-tables/rules';
import { Command } from 'commander';
import { readMapFile } from './files.js';

const create = new Command('new')
  .description('print a newly generated map')
  .option('--seed <seed>', 'any text; the same seed gives the same map')
  .action(({ seed = randomUUID() }: { seed?: string }) => {
    process.stdout.write(writeMap(generateMap(seededRandom(seed))));
  });

const check = new Command('check')
  .description('print a map in its canonical form, or what is wrong with it')
  .argument('<file>', 'a map file')
  .action(async (file: string) => {
    process.stdout.write(writeMap(await readMapFile(file)));
  });

export const map = new Command('map')
  .description('make and check maps for Ants of Destiny')
  .addCommand(create)
  .addCommand(check);
