import type { ExportedGame } from './export.js';

/**
 * A kit's `title`, `rules` or other plain text, or `''`. Only a whole game's file has the kit, and
 * one that was altered may have anything in it.
 */
export function kitText(file: ExportedGame, key: string): string {
  const action = file.kind === 'whole' ? file.entries[0]?.action : undefined;
  const value: unknown = action?.type === 'start' && action.kit && Reflect.get(action.kit, key);
  return typeof value === 'string' ? value : '';
}
