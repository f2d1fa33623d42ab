// Reads pages in any language for English that is left, a wrong `lang`, and text that is cut off.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { games } from '@tiny-tables/rules/games/index';
import { useFolder } from '../support/folders.js';
import { ROOT } from '../support/server.js';
import { screenshot, useBrowser } from './harness.js';
import { cutsOnPage, watchCanvas, wordsOnPage } from './page-words.js';
import { REHEARSED } from './tour.js';

export const PSEUDO = 'en-XA';
export const PHONE = { width: 375, height: 667 };
export const LAPTOP = { width: 1366, height: 768 };

const CREDITS = [
  ...games.flatMap(({ about: { credit } }) => [credit.author, credit.licence?.name]),
  /Lorc|Delapouite|game-icons\.net|Fraunces|Open Font License/g,
];
const ENGLISH_TITLES = games.map(({ about }) => about.title);
const OWN_NAMES = ['English', 'Español', '日本語', 'English (Pseudo-Accents)'];
/** Spanish words that no Spanish message happens to use. */
const ALSO_SPANISH = ['use', 'tales'];

/** What is the same in every language: credits, people's names, addresses, codes and dice. */
const UNTRANSLATED = [
  ...CREDITS.filter(Boolean),
  /Tiny Tables|\b(Ada|Bo|Cy|Fan)\b/g,
  /https?:\/\/\S+|\/[a-z]+\b|\b[A-Z\d-]{2,}\b|\b[a-z]*\d[a-z\d]*\b/g,
  /\b(Markdown|Discord|Slack|ntfy|Webhook|Enter|Shift|Ctrl|Esc|Tab)\b/g,
];
/** `Intl` does not know the pseudo-language, and gives it English lists, times and dates. */
const FROM_INTL =
  /English \(Pseudo-Accents\)|\b(and|or|now|ago|(second|minute|hour|day|week)s?|[A-Z][a-z]+(?= \d+, \d{4}))\b/g;
const JAPANESE_SENTENCE = /^[^\p{sc=Latin}]*\p{sc=Hiragana}[^\p{sc=Latin}]*。$/u;

export function messagesIn(folder) {
  const files = readdirSync(folder).filter((file) => file.endsWith('.json'));
  return Object.assign({}, ...files.map((file) => JSON.parse(readFileSync(join(folder, file)))));
}

const wordsIn = (text) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];

/** The words of the English messages that no Spanish message has, but as a part of its syntax. */
function englishOnly() {
  const messages = messagesIn(join(ROOT, 'locales/es'));
  const syntax = /\{\w+\}|\{\w+, \w+,?|(?<=[,}] ?)[\w=-]+ ?(?=\{)|<\/?\w+>/g;
  const spanish = new Set(wordsIn(Object.values(messages).join('\n').replace(syntax, ' ')));
  const english = wordsIn(Object.keys(messages).join('\n').replace(syntax, ' '));
  return new Set(english.filter((word) => !spanish.has(word) && !ALSO_SPANISH.includes(word)));
}
const ENGLISH_ONLY = englishOnly();

const WHOLE_MESSAGES = new Set(
  ['es', 'ja'].flatMap((tag) => Object.entries(messagesIn(join(ROOT, 'locales', tag))).flat()),
);

const JAPANESE_ADVENTURES = join(ROOT, 'locales/ja/adventures');
const JAPANESE_BLURBS = readdirSync(JAPANESE_ADVENTURES, { recursive: true })
  .filter((file) => file.endsWith('.json'))
  .map((file) => JSON.parse(readFileSync(join(JAPANESE_ADVENTURES, file))).blurb);

/** Too short to reach back to an argument, and the same however the text is wrapped. */
const endingOf = (text) => text.replace(/\s/g, '').slice(-10);
const ENDINGS = new Set([...WHOLE_MESSAGES].map(endingOf));

/** Some messages end in one, and so does the name or number of a path that goes on. */
function hasOwnEllipsis(text) {
  if (!text.endsWith('…')) return false;
  const start = text.slice(0, -1);
  return ENDINGS.has(endingOf(text)) || WHOLE_MESSAGES.has(start) || /^\d+$/.test(start);
}

/** What is wrong with a text's language, if anything. Every table here is Japanese. */
function languageFault({ text, lang, where }, reader) {
  if (OWN_NAMES.includes(text)) return undefined;
  // A cramped map has only the first two letters of a path's name.
  if (where === 'canvas' && lang === 'es' && text.length <= 2) return undefined;
  // A rules page credits the original by its own title.
  if (where.startsWith('prose a') && ENGLISH_TITLES.includes(text)) return undefined;
  if (lang !== reader && lang !== 'ja') return `marked as ${lang}`;
  // A canvas has no `lang`, and the pseudo-language borrows the Japanese rules pages and adventures.
  const isBorrowed = where.startsWith('prose') || JAPANESE_BLURBS.includes(text.trim());
  const mayBeJapanese = lang === 'ja' || where === 'canvas' || (lang === PSEUDO && isBorrowed);
  if (!mayBeJapanese && JAPANESE_SENTENCE.test(text.trim())) return `Japanese marked as ${lang}`;
  if (lang === 'en' || (lang === 'es' && reader !== 'es')) return undefined;
  const allowed = lang === PSEUDO ? [FROM_INTL, ...UNTRANSLATED] : UNTRANSLATED;
  const words = wordsIn(allowed.reduce((rest, each) => rest.replaceAll(each, ' '), text));
  const left =
    lang === 'es'
      ? words.filter((word) => ENGLISH_ONLY.has(word))
      : words.flatMap((word) => word.match(/[a-z]{2,}/g) ?? []);
  return left.length > 0 ? `“${left.slice(0, 4).join(' ')}” is not ${lang}` : undefined;
}

/** Waits until the page has laid out and drawn what it has. */
export function settled(page) {
  return page.evaluate(async () => {
    await document.fonts.ready;
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  });
}

/** Painting is slow, so the canvas is filled in only for the picture. */
async function photograph(page, name) {
  await page.evaluate(() => {
    window.painting = true;
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await settled(page);
  await screenshot(page, name);
  await page.evaluate(() => (window.painting = false));
}

/** What is wrong with a page as it stands. */
export async function faultsOn(page) {
  await settled(page);
  const words = await page.evaluate(wordsOnPage);
  const cuts = await page.evaluate(cutsOnPage);
  // An ellipsis is the page's proper answer to a language that is longer than any real one.
  const mayBeShort = (text) => page.language === PSEUDO || hasOwnEllipsis(text);
  return [
    ...words.map((each) => ({ ...each, how: languageFault(each, page.language) })),
    ...cuts.filter(({ how, text }) => how !== 'shortened' || !mayBeShort(text)),
  ].flatMap(({ how, where, text }) => (how ? `${how}: ${where}: ${text.slice(0, 90)}` : []));
}

/**
 * `useBrowser`, on a server that has the pseudo-language as one more folder. A test fails if
 * `proofread` found anything, and says where each fault first showed.
 */
export function useProofreading() {
  const folder = useFolder();
  const locales = join(folder, 'locales');
  const from = (path) => JSON.stringify(pathToFileURL(join(ROOT, path)));
  writeFileSync(
    join(folder, 'server.mjs'),
    `import { writePseudoLanguage } from ${from('scripts/messages/pseudo.js')};
     import { startServer } from ${from('dist/server.js')};
     const locales = ${JSON.stringify(locales)};
     writePseudoLanguage(locales);
     console.log((await startServer({ locales })).url);`,
  );
  const site = useBrowser({ ...REHEARSED, command: [join(folder, 'server.mjs')] });
  const found = new Map();
  afterEach(() => {
    const faults = [...found].map(([fault, moment]) => `${fault} (${moment})`);
    found.clear();
    expect(faults).toEqual([]);
  });

  return Object.assign(site, {
    /** A phone whose browser is set to a language, at no page of the site yet. */
    async reader(language, options) {
      const page = await site.visit('api/site', {
        locale: language,
        viewport: PHONE,
        painted: false,
        ...options,
      });
      await page.addInitScript(watchCanvas);
      const own = join(language === PSEUDO ? locales : join(ROOT, 'locales'), language);
      return Object.assign(page, { language, messages: language === 'en' ? {} : messagesIn(own) });
    },

    /** Goes to a path, and waits for what shows that it has loaded. */
    async open(page, path, selector) {
      await page.goto('about:blank');
      await page.goto(`${site.url}/${path}`);
      await page.locator(selector).first().waitFor();
    },

    /** Takes a page to the place of an SDK client, which becomes its twin. */
    async seat(page, table) {
      page.twin = table;
      await site.open(
        page,
        `t/${table.code ?? table.watchCode}#token=${table.token}`,
        '[data-status]',
      );
    },

    /** Reads a page at the size that it has, or at each of `sizes`. */
    async proofread(page, moment, sizes = [page.viewportSize()]) {
      for (const size of sizes) {
        await page.setViewportSize(size);
        const faults = (await faultsOn(page)).map((fault) => `${page.language}: ${fault}`);
        const fresh = faults.filter((fault) => !found.has(fault));
        for (const fault of fresh) found.set(fault, `${moment}, ${size.width} wide`);
        if (fresh.length > 0 && process.env.SCREENSHOTS)
          await photograph(page, `${page.language} ${moment} ${size.width}`);
      }
    },
  });
}
