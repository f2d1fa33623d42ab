import type { JSX } from 'preact';
import { href } from '../browser/router.js';

export function HomeLink(): JSX.Element {
  return (
    <a class="button quiet home-link" href={href()}>
      <img src={href('icon.svg')} alt="Tiny Tables" width="28" height="28" />
    </a>
  );
}
