import { defineConfig } from 'vite';
import { gameIcons } from './build/icons.js';

export default defineConfig({
  root: import.meta.dirname,
  // Relative, so that one build serves any sub-path: the server sets the page's <base>.
  base: './',
  plugins: [gameIcons()],
  build: { outDir: '../../dist/public', emptyOutDir: true },
});
