export * from './engine/index.js';
export * from './games/index.js';
export { checkMapSize, readMap, writeMap } from './games/ants/map/file.js';
export { generateMap } from './games/ants/map/generate.js';
export { type AntsMap, MAP_LIMITS, type MapPath } from './games/ants/map/map.js';
export { parseMap } from './games/ants/map/parse.js';
export { type Category, compareHands, type RankedHand, rankHand } from './games/doomsday/poker.js';
export * from './record/index.js';
