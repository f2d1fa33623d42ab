// The things of a tabletop in words, for a screen reader and for a browser with no canvas.
import { t } from '@tiny-tables/rules/engine/messages';
import type { Line, Thing } from './tabletop.js';

/** A secret is read out only from the opened card, since microphones are open. */
function contentOf(line: Line): string {
  if (line.kind === 'covered' || line.secret) return t('(secret)');
  if (line.kind === 'picture') return t('(a picture)');
  if (line.kind === 'text') return line.text;
  const { value, max } = line;
  if (max === undefined) return t('{value, number}', { value });
  return t('{value, number} of {max, number}', { value, max });
}

function lineInWords(line: Line): string {
  const [label, text] = [line.label, contentOf(line)];
  return label && text ? t('{label}: {text}', { label, text }) : label || text;
}

export function nameOf(thing: Thing): string {
  if (thing.kind === 'seat') return thing.name;
  return thing.kind === 'playing' ? (thing.face?.title ?? t('A face-down card')) : thing.title;
}

function everythingOf(thing: Thing): (string | false | undefined)[] {
  switch (thing.kind) {
    case 'seat':
      return [
        thing.standing,
        thing.hasMarker && t('Has the turn marker'),
        thing.hand > 0 &&
          t('{count, plural, one {# card} other {# cards}} in hand', { count: thing.hand }),
      ];
    case 'pile':
      return [t('{count, plural, one {# card} other {# cards}}', { count: thing.count })];
    case 'playing':
      return [thing.note, thing.secrecy];
    case 'index':
      if (thing.faceDown) return [thing.note, t('Face down')];
      return [thing.note, ...(thing.secrecy ? [thing.secrecy] : thing.lines.map(lineInWords))];
  }
}

export function detailsOf(thing: Thing): string[] {
  return everythingOf(thing).flatMap((words) => words || []);
}
