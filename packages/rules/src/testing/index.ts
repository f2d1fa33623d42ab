// The public surface, `tiny-tables/testing`. It needs no particular test runner.
export type { Check, CheckOptions } from './checks.js';
export { type Retake, type Secret, secretChoices } from './secret-checks.js';
export type { Faces, StagedTable, TableSettings } from './stage.js';
export { gameChecks, stage } from './watched.js';
