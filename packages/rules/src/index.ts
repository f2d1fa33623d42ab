// The public surface, `tiny-tables/rules`: what the manual names, and what writing a game takes.

// Writing a game.
export { defineGame, type GamePackage, type Theme } from './games/package.js';
export {
  awaitedPrompt,
  between,
  capital,
  chooseInSecret,
  clause,
  count,
  enabled,
  GM,
  hasChosen,
  lineField,
  list,
  must,
  ON_OFF,
  percent,
  pick,
  prompt,
  randomAnswer,
  randomChoice,
  Refusal,
  rollMany,
  rollObjection,
  sample,
  seatAfter,
  seatsFrom,
  seededRandom,
  TOLD_ALOUD,
  withSecretChoices,
} from './engine/index.js';
export type {
  About,
  Adventure,
  AdventureFormat,
  AdventureKey,
  Answer,
  BotLevel,
  BySeat,
  Card,
  Choice,
  Choosing,
  Draw,
  Entry,
  Field,
  Game,
  GameEvent,
  Gist,
  Move,
  Names,
  Odds,
  Option,
  Options,
  Outcome,
  Prompt,
  Random,
  SeatId,
  SealedText,
  Section,
  Seen,
  SeenBySeat,
  Sentence,
  Shape,
  TableOption,
  Turn,
  Viewer,
} from './engine/index.js';

// Telling it in each reader's language.
export {
  addCatalogue,
  inLanguage,
  language,
  msg,
  sentences,
  t,
  translate,
} from './engine/index.js';

// The story, and game files.
export { type Chapter, chaptersOf, type LogEntry, type Passage } from './engine/index.js';
export { openReplay, verifyExport } from './open.js';
export { storyHtml, storyMarkdown } from './record/index.js';
export type { Expected, Replay, Verdict } from './record/index.js';
export type { StoryOptions } from './record/story.js';

// The built-in games.
export { games } from './games/index.js';
export type {
  AntsEvent,
  AntsView,
  CaltropsEvent,
  CaltropsView,
  DoomsdayEvent,
  DoomsdayView,
  GoblinsEvent,
  GoblinsView,
} from './games/types.js';
export { readMap, writeMap } from './games/ants/map/file.js';
export { generateMap } from './games/ants/map/generate.js';
export type { AntsMap } from './games/ants/map/map.js';
export { parseMap } from './games/ants/map/parse.js';
export { compareHands, rankHand } from './games/doomsday/poker.js';
