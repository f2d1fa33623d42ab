import { signal } from '@preact/signals';

const base = document.querySelector('base');

/** Where the site lives, with a closing slash. In development there is no `<base>`. */
export const ROOT = base?.href ?? `${location.origin}/`;

// The server's base is relative to the first address, which is about to change.
if (base) base.href = ROOT;

function currentRoute(): string[] {
  return location.pathname.slice(new URL(ROOT).pathname.length).split('/').filter(Boolean);
}

/** The parts of the address below the root: `['t', 'ACDE-FHJK']`. */
export const route = signal(currentRoute());

export function href(path = ''): string {
  return ROOT + path;
}

export function navigate(path: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', href(path));
  route.value = currentRoute();
  scrollTo(0, 0);
}

/** Changes the address bar and nothing else. */
export function showAddress(path: string): void {
  history.replaceState(null, '', href(path));
}

addEventListener('popstate', () => (route.value = currentRoute()));

addEventListener('click', (event) => {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented) return;
  if (link.target || link.hasAttribute('download') || !link.href.startsWith(ROOT)) return;
  event.preventDefault();
  navigate(link.href.slice(ROOT.length));
});
