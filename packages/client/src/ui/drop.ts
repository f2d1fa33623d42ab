import { useEffect } from 'preact/hooks';

/** A file can be dropped anywhere on the page. */
export function useDrop(onFile: (file: File) => void): void {
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const allow = (event: DragEvent): void => {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    };
    const dropped = (event: DragEvent): void => {
      allow(event);
      const file = event.dataTransfer?.files[0];
      if (file) onFile(file);
    };
    addEventListener('dragover', allow, { signal });
    addEventListener('drop', dropped, { signal });
    return () => leaving.abort();
  }, [onFile]);
}
