import { icons } from '@iconify-json/game-icons';
import type { Plugin } from 'vite';

/** Serves `import ninja from 'icon:ninja-head'`, so that a page carries only the icons it draws. */
export function gameIcons(): Plugin {
  return {
    name: 'game-icons',
    resolveId: (id) => (id.startsWith('icon:') ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith('\0icon:')) return undefined;
      const name = id.slice('\0icon:'.length);
      const icon = icons.icons[name];
      if (!icon) this.error(`There is no icon called ${name}.`);
      // Each path starts afresh at the origin, which a relative first move relies on.
      const paths = [...icon.body.matchAll(/ d="([^"]+)"/g)].map(([, path]) => path);
      return `export default ${JSON.stringify(paths.join('M0 0'))};`;
    },
  };
}
