import { useState } from 'preact/hooks';
import { explain } from './attempts.js';

interface Setting<Value> {
  /** What was last asked for, until it has been granted or refused. */
  readonly show: Value;
  readonly problem: string | undefined;
  readonly change: (value: Value) => void;
}

export function useSetting<Value>(value: Value, save?: (value: Value) => unknown): Setting<Value> {
  const [asked, setAsked] = useState<{ value: Value }>();
  const [problem, setProblem] = useState<string>();
  const change = async (wish: { value: Value }): Promise<void> => {
    setAsked(wish);
    setProblem(undefined);
    try {
      await save?.(wish.value);
    } catch (error) {
      setProblem(explain(error));
    }
    setAsked((latest) => (latest === wish ? undefined : latest));
  };
  return { show: asked ? asked.value : value, problem, change: (to) => void change({ value: to }) };
}
