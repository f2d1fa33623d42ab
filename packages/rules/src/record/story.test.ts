import fc from 'fast-check';
import { marked } from 'marked';
import { logEntry } from '../engine/index.js';
import { caltrops } from '../games/caltrops/index.js';
import { games } from '../games/index.js';
import { fingerprint, namesAt, openReplay, storyHtml, storyMarkdown } from './index.js';
import { edited, played } from './testing/played.js';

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
  ['Markdown', (replay) => marked.parse(storyMarkdown(replay), { gfm: true })],
  ['HTML', storyHtml],
];

describe.each(FORMATS)('the story in %s', (_, render) => {
  test.each(games.map((game) => [game.about.id, game]))(
    'tells all that a spectator of %s heard, in order, with the cast and the credit',
    (_, game) => {
      const { text, journal } = played(game, { strategy: 'easy' });
      const replay = openReplay(text);
      const heard = journal.entries
        .flatMap((entry) => logEntry(game, entry, null, namesAt(journal.cast, entry.n)).told)
        .flatMap(({ text }) => text ?? []);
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
    tagsIn(html).filter((tag) => !/^<(\/?p|br|p class="account")>$/.test(tag));
  const innocent = withoutBreaks(pageWith('Ada', 'Hello.'));

  test('shows names and lines as they were typed, and makes no markup of them', () => {
    const marks = fc.constantFrom(
      ...'\\`*_[]()<>&#|~^$@{}!+-=:."\' a1',
      ...['<script>', '</blockquote>', '&amp;', '![x](y)', 'http://a.example', 'www.a.example'],
      ...['a@b.example', '1. ', '- ', '---', '```', '    ', '\t', '__proto__', 'שלום', '🥷'],
    );
    const typed = (unit) =>
      fc
        .array(unit, { minLength: 1, maxLength: 8 })
        .map((parts) => parts.join('').trim())
        .filter(Boolean);
    const lines = typed(fc.oneof(marks, marks, fc.constant('\n')));
    const property = fc.property(typed(marks), lines, (name, line) => {
      const page = pageWith(name, line);
      expect(withoutBreaks(page)).toEqual(innocent);
      expect(textIn(page)).toContain(squeezed(line));
      expect(textIn(page)).toContain(squeezed(`${name} sends`));
    });
    fc.assert(property, { seed: 10, numRuns: 400 });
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
  expect(page).toContain('Bo and then Lu');
});
