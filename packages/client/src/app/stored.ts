import { type Signal, signal } from '@preact/signals';

type Shelf = 'localStorage' | 'sessionStorage';

export function recall<Value>(name: string, initial: Value, shelf: Shelf = 'localStorage'): Value {
  try {
    const value: unknown = JSON.parse(window[shelf].getItem(`tiny-tables:${name}`) ?? 'null');
    return value?.constructor === initial?.constructor ? (value as Value) : initial;
  } catch {
    return initial;
  }
}

/** False if storage is blocked or full, when a value lasts only as long as the page. */
export function keep(name: string, value: unknown, shelf: Shelf = 'localStorage'): boolean {
  try {
    window[shelf].setItem(`tiny-tables:${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** A signal that outlives the page, and is the same in every tab. */
export function stored<Value>(name: string, initial: Value): Signal<Value> {
  const value = signal(recall(name, initial));
  value.subscribe((latest) => keep(name, latest));
  addEventListener('storage', ({ key }) => {
    if (key === `tiny-tables:${name}`) value.value = recall(name, initial);
  });
  return value;
}
