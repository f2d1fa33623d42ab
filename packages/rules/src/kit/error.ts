import { t } from '../engine/messages.js';
import { Refusal } from '../engine/refusal.js';

/** A kit that cannot be read. Its message has the cause, and the line if one is to blame. */
export class KitError extends Refusal {
  constructor(
    cause: () => string,
    readonly line?: number,
  ) {
    super(
      'bad-kit',
      line === undefined ? cause : () => t('Line {line}: {cause}', { line, cause: cause() }),
    );
  }
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}

const QUOTED = 40;

/** As much of a value as a message quotes. */
export function excerpt(text: string): string {
  const start = text
    .slice(0, QUOTED)
    .replace(/\s+/g, ' ')
    .replace(/\p{Cs}/u, '');
  return text.length > QUOTED ? `${start}…` : start;
}
