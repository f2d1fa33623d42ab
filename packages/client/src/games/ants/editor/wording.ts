import { t } from '@tiny-tables/rules/engine/messages';
import {
  type AntsMap,
  type Cell,
  endOf,
  type MapPath,
  pathAt,
} from '@tiny-tables/rules/games/ants/map/map';
import { amountOf } from '@tiny-tables/rules/games/ants/wording';

export function courseOf(path: MapPath): string {
  return t('{from} to {end}, {steps, plural, one {# step} other {# steps}}', {
    from: path.from,
    end: endOf(path),
    steps: path.steps.length,
  });
}

export function numbersOf({ sense, peril, resource, amount }: MapPath): string {
  return t('threshold {sense}, peril {peril}, {prize}', {
    sense,
    peril,
    prize: amountOf(resource, amount),
  });
}

export function whatIsAt(map: AntsMap, cell: Cell): string {
  const index = pathAt(map.paths, cell);
  const path = index === undefined ? undefined : map.paths[index];
  if (cell === map.colony) return t('{cell}: the colony.', { cell });
  if (index === undefined || path === undefined) return t('{cell}: empty.', { cell });
  return endOf(path) === cell
    ? t('{cell}: the end of path {number}.', { cell, number: index + 1 })
    : t('{cell}: on path {number}.', { cell, number: index + 1 });
}

export function summaryOf({ paths }: AntsMap): string {
  const food = paths.filter(({ resource }) => resource === 'food');
  const pieces = food.reduce((sum, { amount }) => sum + amount, 0);
  return t(
    '{paths, plural, one {# path} other {# paths}}, {pieces} food and {items, plural, one {# item} other {# items}}',
    { paths: paths.length, pieces, items: paths.length - food.length },
  );
}
