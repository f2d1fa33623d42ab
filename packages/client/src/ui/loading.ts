import { useEffect, useState } from 'preact/hooks';

export interface Loaded<Value> {
  readonly value?: Value;
  readonly error?: unknown;
}

/** Loads again whenever `inputs` change. The last answer stays until the next has come. */
export function useLoad<Value>(load: () => Promise<Value>, inputs: unknown[]): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ value }),
      (error: unknown) => wanted && setLoaded(({ value }) => ({ value, error })),
    );
    return () => void (wanted = false);
  }, inputs);
  return loaded;
}
