import fc from 'fast-check';
import { marked } from 'marked';
import {
  chaptersOf,
  correctLine,
  freeRoll,
  logEntry,
  unfoldedChapters,
  withdrawLine,
} from '../engine/index.js';
import { parseMarkup } from '../engine/markup.js';
import { caltrops } from '../games/caltrops/index.js';
import { goblins } from '../games/goblins/index.js';
import { games } from '../games/index.js';
import { isolated } from '../engine/messages.js';
import { openReplay } from '../open.js';
import {
  exportSeen,
  fingerprint,
  namesAt,
  readExport,
  Replay,
  storyHtml,
  storyMarkdown,
} from './index.js';
import { edited, forged, played } from './testing/played.js';

const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"' };
const squeezed = (text) => text.replace(/\s+/g, ' ').trim();
const tagsIn = (html) => html.match(/<[^>]*>/g);

/** What a reader sees of a page. */
function textIn(html) {
  const bare = html.replace(/<br>/g, ' ').replace(/<[^>]*>/g, '');
  return squeezed(
    bare.replace(/&(?:#(\d+)|(\w+));/g, (_, code, name) =>
      code ? String.fromCodePoint(code) : ENTITIES[name],
    ),
  );
}

const FORMATS = [
  ['Markdown', (replay, options) => marked.parse(storyMarkdown(replay, options), { gfm: true })],
  ['HTML', storyHtml],
];

// These tales are told by bots.
const withBots = games.filter(({ about }) => about.bots !== false);

describe.each(FORMATS)('the story in %s', (_, render) => {
  test.each(withBots.map((game) => [game.about.id, game]))(
    'tells all that a spectator of %s heard, in order, with the cast and the credit',
    (_, game) => {
      const { text, journal } = played(game, { strategy: 'easy' });
      const replay = openReplay(text);
      const log = journal.entries.map((entry) =>
        logEntry(game, entry, null, namesAt(journal.cast, entry.n)),
      );
      const sentences = log.flatMap(({ told }) => told).filter(({ text }) => text);
      // A line about the last battle is told with that battle.
      const heard = unfoldedChapters(log).flatMap(({ heading = [], passages }) =>
        [heading, passages.map(({ text }) => text)].flat(),
      );
      expect(heard.toSorted()).toEqual(sentences.map(({ text }) => text).sort());
      const page = textIn(render(replay));
      let at = 0;
      for (const part of [
        game.about.title,
        ...journal.cast.map(({ name }) => name),
        ...heard.map(squeezed),
        replay.at(replay.last).outcome.text,
        game.about.credit.author,
        fingerprint(journal),
      ]) {
        at = page.indexOf(part, at);
        if (at < 0) throw new Error(`The story lacks “${part}”.`);
      }
      expect(heard.length).toBeGreaterThan(10);
    },
  );

  const opening = edited(played(caltrops).text, (file) => file.entries.splice(12));

  /** The page for a game in which the first player has this name and says this line. */
  const pageWith = (name, line) =>
    render(
      openReplay(
        edited(opening, ({ cast, entries }) => {
          cast[0].name = name;
          entries[1].events.push({ to: 'all', event: { type: 'story', seat: 'p1', text: line } });
        }),
      ),
    );
  const withoutBreaks = (html) =>
    tagsIn(html.replace(/<svg class="faces".*/, '')).filter(
      (tag) => !/^<(\/?p|br|p class="account")>$/.test(tag),
    );
  const innocent = withoutBreaks(pageWith('Ada', 'Hello.'));

  test('shows names as they were typed, and makes only emphasis and web links of lines', () => {
    const marks = fc.constantFrom(
      ...'\\`*_[]()<>&#|~^$@{}!+-=:."\' a1',
      ...['<script>', '</blockquote>', '&amp;', '![x](y)', 'http://a.example', 'www.a.example'],
      ...['a@b.example', '1. ', '- ', '---', '```', '    ', '\t', '__proto__', 'שלום', '🥷'],
      ...['[x](javascript:y)', '[x](https://a.example)', '**'],
    );
    const typed = (unit) =>
      fc
        .array(unit, { minLength: 1, maxLength: 8 })
        .map((parts) => parts.join('').trim())
        .filter(Boolean);
    const lines = typed(fc.oneof(marks, marks, fc.constant('\n')));
    const unmarked = (tags) =>
      tags.filter((tag) => !/^<(\/?(strong|em)|\/a|a href="https?:.*)>$/.test(tag));
    const property = fc.property(typed(marks), lines, (name, line) => {
      const page = pageWith(name, line);
      expect(textIn(page)).toContain(squeezed(`${isolated(name)} sends`));
      expect(unmarked(withoutBreaks(page))).toEqual(unmarked(innocent));
      if (parseMarkup(line).some(({ spans }) => spans)) return;
      expect(withoutBreaks(page)).toEqual(innocent);
      expect(textIn(page)).toContain(squeezed(line));
    });
    fc.assert(property, { seed: 10, numRuns: 400 });
  });

  test('sets bold, italics and links', () => {
    expect(pageWith('Ada', '**Run** _now_: [the map](https://a.example/?b&c)')).toMatch(
      /<strong>Run<\/strong> <em>now<\/em>: <a href="https:\/\/a.example\/\?b&(amp|#38);c"[^>]*>the map<\/a>/,
    );
  });

  test('warns of a file that was altered, or played by other rules', () => {
    const { text, journal } = played(caltrops);
    const otherRules = (file) => (file.header.rulesVersion = 7);
    const told = (file) => textIn(render(openReplay(file), { dice: false }));
    expect(told(text)).not.toContain('Warning');
    expect(told(opening)).toMatch(/Warning: This game file has been altered/);
    expect(told(edited(text, otherRules))).toMatch(/Warning: This game file has been altered/);
    expect(told(forged(text, otherRules))).toMatch(/Warning: .* version 7 of the rules/);
    const relabelled = edited(
      exportSeen(caltrops, journal, null),
      (file) => (file.reason = 'Proved.'),
    );
    expect(told(relabelled)).toMatch(/Warning: This game file has no proof/);
  });

  test('shows lines as corrected and by whom they were written, and the afterword last', () => {
    const said = {};
    const between = (table, { move, ended }) => {
      if (move === 0) {
        said.typo = table.say('p1', 'The dor gives.', 'The old chief');
        said.rude = table.say('p2', 'Something rude.');
        table.act(freeRoll, { seat: 'gm', notation: 'd1000', secret: true });
      }
      if (move === 3) table.revise(withdrawLine, { line: said.rude, by: 'host' });
      if (!ended) return;
      table.revise(correctLine, { line: said.typo, text: 'The door gives.', as: 'The old chief' });
      table.say('gm', 'Years pass.');
    };
    const replay = openReplay(played(goblins, { strategy: 'easy', between }).text);
    const [whole, tale] = [true, false].map((dice) =>
      textIn(render(replay, { dice, title: 'Thursday' })),
    );
    for (const page of [whole, tale]) {
      expect(page).toMatch(/Thursday A tale of The Goblin Warrens/);
      expect(page).toMatch(/The old chief \(Bo\):? ?The door gives\./);
      expect(page).not.toMatch(/rude|dor gives/);
      expect(page).toMatch(/The warren is saved!.* Afterword Ada:? ?Years pass\./);
    }
    expect(whole).toMatch(/Ada rolls 1d1000 in secret and gets \d+\./);
    expect(tale).not.toMatch(/\brolls?\b(?! of the dead)|difficulty/);
  });

  test('keeps a line’s breaks, and tells no secret', () => {
    expect(pageWith('Ada', 'One\ntwo')).toMatch(/One(<br>|\n)two/);
    expect(opening).toContain('"picked"');
    expect(pageWith('Ada', 'Hello.')).not.toContain('You pick');
  });
});

test('the HTML story loads nothing, and names everyone who held a seat', () => {
  const text = edited(played(caltrops).text, ({ cast }) =>
    cast.push({ seat: 'p2', name: 'Lu', from: 9 }),
  );
  const page = storyHtml(openReplay(text));
  expect(page).not.toMatch(/<(script|link|img)|url\(|@import/);
  expect(page).toContain('Bo, and then Lu');
});

/** Half of Ants' moves are scenes, whose written outcomes are part of the tale. */
const shareOf = ({ about }) => (about.id === 'ants' ? 60 : 70);

test.each(withBots.filter(({ gist }) => gist).map((game) => [shareOf(game), game.about.id, game]))(
  'people’s words are at least %i%% of the tale of %s, when somebody types a line every other move',
  (share, _, game) => {
    const between = (table, { move }) => {
      if (move % 2 === 0)
        table.say('p1', 'I do not like the look of this, but somebody has to go first.');
    };
    const { text } = played(game, { strategy: 'easy', between });
    const replay = openReplay(text);
    const words = (prose) => prose.match(/[\p{L}\d’]+/gu).length;
    const typed = replay
      .log()
      .flatMap(({ told }) => told.filter(({ by }) => by).map(({ text }) => text));
    const [chapters] = storyMarkdown(replay, { dice: false })
      .replace(/^- .*$/gm, '')
      .split('## The roll of the dead');
    expect(words(typed.join(' ')) / words(textIn(marked.parse(chapters)))).toBeGreaterThan(
      share / 100,
    );
  },
);

test('a game that gives no gists is folded by the move, and its tale has the last of each run', () => {
  const plain = { ...caltrops, gist: undefined };
  const replay = new Replay(readExport(played(plain, { strategy: 'easy' }).text), plain);
  const folds = chaptersOf(replay.log())[0].passages.filter(({ kind }) => kind === 'fold');
  expect(folds.every(({ details, n }) => details.every((detail) => detail.n === n))).toBe(true);
  expect(storyMarkdown(replay, { dice: false })).toContain(`\n${folds.at(-1).text}\n\n## Battle 2`);
  expect(folds.at(-1).text).toMatch(/wins, and a ninja/);
});
