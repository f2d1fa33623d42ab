import type { Plugin } from 'vite';

/**
 * Pixi always registers its loader of sprite sheets, which brings in its resolver of assets too.
 * No scene loads one, so this lets the bundler leave them out.
 */
export function withoutSpriteSheets(): Plugin {
  return {
    name: 'without-sprite-sheets',
    transform: {
      filter: { id: /\/pixi\.js\/lib\/spritesheet\/init\.mjs$/ },
      handler: () => ({ moduleSideEffects: false }),
    },
  };
}
