export { type CastMember, namesAt } from './cast.js';
export {
  chainSteps,
  entryHash,
  fingerprint,
  fingerprintAfter,
  headerHash,
  type Journal,
} from './chain.js';
export {
  type ExportedGame,
  exportGame,
  exportGameSteps,
  exportSeen,
  exportSeenSteps,
  type TableDetails,
} from './export.js';
export { checkExportFits, checkExportSize, MOST_EXPORT_BYTES, readExport } from './read.js';
export { type Moment, type Perspective, Replay } from './replay.js';
export { erase, sealed } from './seals.js';
export { picturesFor, type Story, storyOf } from './story.js';
export { type Steps } from './steps.js';
export { htmlOf, storyHtml } from './story-html.js';
export { pictureIn } from './story-pictures.js';
export { markdownOf, storyMarkdown } from './story-markdown.js';
export { type Expected, type Verdict, VERDICT_TITLES, verify, warningAbout } from './verify.js';
