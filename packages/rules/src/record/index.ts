export { type CastMember, namesAt } from './cast.js';
export { fingerprint, type Journal } from './chain.js';
export {
  type ExportedGame,
  exportGame,
  exportSeen,
  type SeenGame,
  type WholeGame,
} from './export.js';
