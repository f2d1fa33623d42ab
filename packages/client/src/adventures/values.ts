/** A draft's values are whatever was typed or stored, so each control takes only what it can show. */
import { t, translate } from '@tiny-tables/rules/engine/messages';
import { isObject } from '@tiny-tables/rules/files/values';

/** The keys of an adventure or of one of its parts, as typed. They need not be legal yet. */
export type Values = Readonly<Record<string, unknown>>;

export function textIn(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

export function valuesIn(value: unknown): Values {
  return isObject(value) ? { ...value } : {};
}

export function itemsIn(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

/** "Scene 2", given a format's word for an item and its place from 0. */
export function numbered(item: string, index: number): string {
  return t('{item} {number}', { item: translate(item), number: index + 1 });
}
