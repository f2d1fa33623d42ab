/** The map as lists of paths. */
import { msg, t, translate } from '@tiny-tables/rules/engine/messages';
import { capital, list, sentences } from '@tiny-tables/rules/engine/words';
import { courseOf, directions } from '@tiny-tables/rules/games/ants/describe';
import { type AntsMap, endOf, type MapPath } from '@tiny-tables/rules/games/ants/map/map';
import { holding, knowledgeOf, unknownFacts } from '@tiny-tables/rules/games/ants/paths';
import type { Fact, KnownPath, Open } from '@tiny-tables/rules/games/ants/state';
import { amountOf, knownOf, pathName } from '@tiny-tables/rules/games/ants/wording';
import type { JSX } from 'preact';
import { Picture } from '../../../stage/Picture.js';
import { THINGS } from '../figures/art.js';
import { SIGNPOST } from '../figures/things.js';

const FACT_NAMES: Readonly<Record<Fact, string>> = {
  shape: msg('fact^shape'),
  peril: msg('fact^peril'),
  type: msg('fact^resource'),
  amount: msg('fact^amount'),
};

function standingOf(open: Open, { number, spent }: KnownPath): string | undefined {
  if (spent) return t('Spent');
  if (open.place?.path === number) return t('The party is here');
  return open.pickable.includes(number) ? undefined : t('No known way there');
}

function KnownRow({ open, path }: { readonly open: Open; readonly path: KnownPath }): JSX.Element {
  const standing = standingOf(open, path);
  return (
    <li>
      <Picture figure={path.type ? THINGS[path.type] : SIGNPOST} size={28} />
      <p>
        <strong>{capital(pathName(path))}</strong>{' '}
        {standing && <span class="badge">{standing}</span>}{' '}
        <span class="hint">{sentences([knownOf(path), courseOf(path)])}</span>
      </p>
    </li>
  );
}

export function KnownPaths({ open }: { readonly open: Open }): JSX.Element {
  if (open.paths.length === 0) {
    return <p class="hint">{t('None yet. The map is blank until the party senses a path.')}</p>;
  }
  return (
    <>
      <ul class="ants-list plain">
        {open.paths.map((path) => (
          <KnownRow key={path.number} open={open} path={path} />
        ))}
      </ul>
      <p class="hint">
        {t('On the map, “…” marks a path that goes on, and each fang is 1 peril.')}
      </p>
    </>
  );
}

function TrueRow({ open, path }: { readonly open: Open; readonly path: MapPath }): JSX.Element {
  const known = knowledgeOf(open, path);
  const { type, amount } = holding(open, path);
  const untold = known ? unknownFacts(known).map((fact) => translate(FACT_NAMES[fact])) : [];
  return (
    <li>
      <Picture figure={THINGS[type]} size={28} />
      <p>
        <strong>{known ? capital(pathName(known)) : t('Undiscovered')}</strong>{' '}
        {known?.spent && <span class="badge">{t('Spent')}</span>}{' '}
        <span class="hint">
          {sentences([
            capital(
              t('{prize}, peril {peril}, threshold {sense}. From {from} to {end}: {directions}.', {
                prize: amountOf(type, amount),
                peril: path.peril,
                sense: path.sense,
                from: path.from,
                end: endOf(path),
                directions: directions(path.steps),
              }),
            ),
            untold.length > 0 &&
              t('The player does not know its {facts}.', { facts: list(untold, 'or') }),
          ])}
        </span>
      </p>
    </li>
  );
}

export function WholeMap({ open, map }: { open: Open; map: AntsMap }): JSX.Element {
  return (
    <ul class="ants-list plain" aria-label={t('The whole map')}>
      {map.paths.map((path) => (
        <TrueRow open={open} path={path} />
      ))}
    </ul>
  );
}
