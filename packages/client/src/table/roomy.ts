import { useEffect, useState } from 'preact/hooks';

/** With this much room the controls are always shown. The style sheet follows `data-roomy`. */
const ROOMY = matchMedia('(min-width: 56rem) and (min-height: 36rem)');

export function useRoomy(): boolean {
  const [roomy, setRoomy] = useState(ROOMY.matches);
  useEffect(() => {
    const changed = (): void => setRoomy(ROOMY.matches);
    ROOMY.addEventListener('change', changed);
    return () => ROOMY.removeEventListener('change', changed);
  }, []);
  return roomy;
}
