import { language } from '@tiny-tables/rules/engine/messages';

/** The reader's language as their region writes it, where the browser says which that is. */
function locale(): string {
  const tag = language();
  return navigator.languages.find((each) => each.startsWith(`${tag}-`)) ?? tag;
}

export function dateText(at: number, style: Intl.DateTimeFormatOptions): string {
  return new Date(at).toLocaleString(locale(), style);
}

const UNITS = Object.entries({ week: 604_800, day: 86_400, hour: 3_600, minute: 60 });

/** In the largest unit that fits exactly: "2 minutes", "90 seconds". */
export function durationText(seconds: number): string {
  const [unit, size] = UNITS.find(([, each]) => seconds % each === 0) ?? ['second', 1];
  return (seconds / size).toLocaleString(locale(), { style: 'unit', unit, unitDisplay: 'long' });
}
