export type {
  About,
  Answer,
  BotLevel,
  Choice,
  Field,
  LogEntry,
  Odds,
  Outcome,
  Prompt,
  RollResult,
  SeatId,
  Section,
  Seen,
  Told,
} from '@tiny-tables/rules/engine/index';
export { Refusal } from '@tiny-tables/rules/engine/refusal';
export {
  findSeat,
  listGames,
  listTables,
  myTables,
  peekTable,
  pushKey,
  recallSeat,
  rememberSeat,
} from './http.js';
export type { Seat, TableInfo } from './info.js';
export * from './join.js';
export type { ConnectionStatus, ConnectionTiming } from './reconnecting-client.js';
export type { PushSubscriptionKeys, TableSettings } from './protocol/commands.js';
export type { Reaction } from './protocol/constants.js';
export type { Attendee, Me, Proposal, Status, TalkLine } from './protocol/messages.js';
export type {
  Holdup,
  ListedTable,
  MyTable,
  TableSummary,
  WebhookStatus,
} from './protocol/routes.js';
export type { Table } from './table.js';
export type { Contribution, TableEvents } from './table-view.js';
export {
  fetchAdventure,
  fetchExport,
  fetchKitRules,
  fetchStoryPictures,
  listAdventures,
  listKits,
  type PictureSource,
} from './material.js';
export type {
  BundledAdventure,
  ListedKit,
  PrivateHandout,
  TableKit,
} from './protocol/material-routes.js';
export type { Adventure, Cue, Handout } from '@tiny-tables/rules/engine/index';
