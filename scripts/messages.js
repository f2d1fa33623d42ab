// node scripts/messages.js [--check] [--part NAME]… [LANGUAGE…]
// Brings the catalogues in locales/ up to date with the source, and says what is left to do.
// A new message is added with an empty translation. With --check, nothing is written.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { parseArgs } from 'node:util';
import { catalogueFaults, clashes, sourceFaults } from './messages/check.js';
import { extract } from './messages/extract.js';

const { values, positionals } = parseArgs({
  options: { check: { type: 'boolean' }, part: { type: 'string', multiple: true } },
  allowPositionals: true,
});
const isWanted = (part) => values.part?.includes(part) ?? true;

function readCatalogues(folder) {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const read = (name) => JSON.parse(new TextDecoder().decode(readFileSync(join(folder, name))));
  return new Map(
    names.filter((name) => name.endsWith('.json')).map((name) => [parse(name).name, read(name)]),
  );
}

/** Keeps the source's order, so that a translator meets each message beside its neighbours. */
function update(folder, parts) {
  const before = readCatalogues(folder);
  const elsewhere = [...before.values()].flatMap(Object.entries).filter(([, text]) => text);
  const known = new Map(elsewhere);
  mkdirSync(folder, { recursive: true });
  for (const part of [...new Set([...before.keys(), ...parts.keys()])].filter(isWanted)) {
    const file = join(folder, `${part}.json`);
    const entries = (parts.get(part) ?? [])
      .flatMap(({ message }) => message ?? [])
      .map((message) => [message, before.get(part)?.[message] || (known.get(message) ?? '')]);
    if (entries.length === 0) rmSync(file, { force: true });
    else writeFileSync(file, `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`);
  }
}

function faultsOf(folder, parts) {
  const catalogues = readCatalogues(folder);
  const own = [...new Set([...parts.keys(), ...catalogues.keys()])]
    .filter(isWanted)
    .flatMap((part) =>
      catalogueFaults(parts.get(part) ?? [], catalogues.get(part) ?? {}).map(
        (fault) => `${join(folder, part)}.json: ${fault}`,
      ),
    );
  const shared = clashes(catalogues).filter((clash) => clash.parts.some(isWanted));
  return [...own, ...shared.map(({ fault }) => `${folder}: ${fault}`)];
}

const parts = extract();
const present = readdirSync('locales', { withFileTypes: true }).filter((each) =>
  each.isDirectory(),
);
const tags = positionals.length > 0 ? positionals : present.map(({ name }) => name);
const folders = Intl.getCanonicalLocales(tags).map((tag) => join('locales', tag));
if (!values.check) for (const folder of folders) update(folder, parts);

const faults = [
  ...[...parts].filter(([part]) => isWanted(part)).flatMap(([, calls]) => sourceFaults(calls)),
  ...folders.flatMap((folder) => faultsOf(folder, parts)),
];
const SHOWN = 40;
for (const fault of faults.slice(0, SHOWN)) console.error(fault);
if (faults.length > SHOWN) console.error(`There are ${faults.length - SHOWN} more.`);
process.exitCode = faults.length > 0 ? 1 : 0;
