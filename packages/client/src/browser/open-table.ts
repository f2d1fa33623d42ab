/** The id of the game that plays whatever rules are pasted into it. */
export const OPEN_TABLE = 'open';
