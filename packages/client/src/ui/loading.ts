import { useEffect, useState } from 'preact/hooks';

interface Loaded<Value> {
  readonly value?: Value;
  readonly error?: unknown;
}

/**
 * Loads again whenever `inputs` change. The last answer stays until the next has come.
 * `discard` is given an answer that came when it was no longer wanted.
 */
export function useLoad<Value>(
  load: () => Promise<Value>,
  inputs: unknown[],
  discard?: (late: Value) => unknown,
): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => (wanted ? setLoaded({ value }) : discard?.(value)),
      (error: unknown) => wanted && setLoaded(({ value }) => ({ value, error })),
    );
    return () => void (wanted = false);
  }, inputs);
  return loaded;
}
