import { readdirSync, readFileSync } from 'node:fs';
import { inspectKit } from './read.js';
import { richText } from './rules-text.js';
import { withCounters } from './rolls.js';

const FILES = readdirSync('kits');
const TRANSLATIONS = readdirSync('locales', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .flatMap(({ name }) => FILES.map((file) => [name, file]));
const WORDS = new Set(['title', 'tagline', 'label', 'name', 'text']);

const read = (path) => inspectKit(readFileSync(path));

/** A kit without its words: its numbers, its blocks of rules, and its dice with the counters that they name. */
function structureOf({ rules, ...kit }) {
  const counters = kit.sheet.map(({ label }, value) => ({ label, value }));
  const labels = counters.map(({ label }) => label);
  const wordless = (key, value) => {
    if (WORDS.has(key)) return value !== '';
    if (key === 'entries') return value.length;
    if (key === 'dice') return withCounters(value, counters);
    if (key !== 'content') return value;
    return value.flatMap((part) => (part.kind ? [JSON.stringify(part, wordless)] : [])).sort();
  };
  return JSON.parse(JSON.stringify({ ...kit, rules: richText(rules, labels) }, wordless));
}

test.each(FILES)('%s has no stray key, and can be read aloud in three minutes', (file) => {
  const { kit, ignored } = read(`kits/${file}`);
  expect(ignored).toEqual([]);
  expect(kit.rules.split(/\s+/).length).toBeLessThan(400);
});

test.each(TRANSLATIONS)('the %s translation of %s has the English one’s structure', (tag, file) => {
  const english = read(`kits/${file}`).kit;
  const { kit, ignored } = read(`locales/${tag}/kits/${file}`);
  expect(ignored).toEqual([]);
  expect(kit.rules).not.toBe(english.rules);
  expect(structureOf(kit)).toEqual(structureOf(english));
});
