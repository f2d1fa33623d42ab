import { defineConfig } from 'vite';
import { budgets } from './build/budgets.js';
import { compression } from './build/compression.js';
import { gameIcons } from './build/icons.js';
import { withoutSpriteSheets } from './build/sprite-sheets.js';
import { tableFiles } from './build/table-files.js';

export default defineConfig({
  root: import.meta.dirname,
  // Relative, so that one build serves any sub-path: the server sets the page's <base>.
  base: './',
  plugins: [gameIcons(), withoutSpriteSheets(), budgets(), tableFiles(), compression()],
  build: {
    // The oldest browsers that public/browser-check.js lets in.
    target: ['chrome111', 'edge111', 'firefox125', 'safari16.4', 'ios16.4'],
    outDir: '../../dist/public',
    emptyOutDir: true,
    // The content security policy allows no inline font, and a picture is better cached by itself.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: {
      output: {
        // Left alone, what a table shares with other pages is cut into dozens of files, which compress badly.
        codeSplitting: {
          groups: [
            { name: 'site', tags: ['$initial'], priority: 2 },
            { name: 'connection', test: /client\/src\/connection\/opening\.ts/, priority: 1 },
            { name: 'table', test: /client\/src\/table\/TablePage\.tsx/ },
          ],
        },
      },
    },
  },
});
