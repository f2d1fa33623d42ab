export * from './engine/index.js';
export * from './games/index.js';
