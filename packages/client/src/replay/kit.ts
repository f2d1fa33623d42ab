import type { ExportedGame } from '@tiny-tables/rules/record/export';
import { kitText } from '@tiny-tables/rules/record/kit';

interface KitInFile {
  readonly title: string | undefined;
  readonly author: string;
  readonly licence: string;
  readonly rules: string;
}

/** The kit that a finished game was played with, if it had one. */
export function kitIn(file: ExportedGame): KitInFile | undefined {
  const [title, rules] = [kitText(file, 'title'), kitText(file, 'rules')];
  if (!title && !rules) return undefined;
  return {
    title: title || undefined,
    author: kitText(file, 'author'),
    licence: kitText(file, 'licence'),
    rules,
  };
}
