import { marked } from 'marked';
import type { Plugin } from 'vite';

/** The manual's other pages are not part of the site, so a link to one is left as its words. */
const LOCAL_LINK = /<a href="(?!https?:)[^"]*">(.*?)<\/a>/gs;

/** Turns an imported Markdown file into its HTML, so that the manual and the page have one source. */
export function rulesPages(): Plugin {
  return {
    name: 'rules-pages',
    transform(markdown, id) {
      if (!id.endsWith('.md')) return undefined;
      const html = marked
        .parse(markdown, { async: false })
        .replace(LOCAL_LINK, '$1')
        // A wide table scrolls by itself, which the keyboard must be able to do too.
        .replaceAll('<table>', '<table tabindex="0">');
      return { code: `export default ${JSON.stringify(html)};`, map: null, moduleType: 'js' };
    },
  };
}
