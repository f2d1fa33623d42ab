import type { JSX } from 'preact';
import { useEffect, useErrorBoundary, useRef } from 'preact/hooks';
import { HomePage } from '../home/HomePage.js';
import { NewTablePage } from '../home/NewTablePage.js';
import { Failed, Loading, NotFound } from '../ui/Interlude.js';
import { useLoad } from '../ui/loading.js';
import { route } from './router.js';

/** Each page but the first two is a script of its own, fetched when it is wanted. */
async function lazyPage(name: string, detail: string | undefined): Promise<JSX.Element> {
  if (name === 't' && detail) {
    const { TablePage } = await import('../table/TablePage.js');
    return <TablePage typed={detail} />;
  }
  if (name === 'stream' && detail) {
    const { StreamPage } = await import('../table/StreamPage.js');
    return <StreamPage typed={detail} />;
  }
  if (name === 'rules' && detail) {
    const { RulesPage } = await import('../rules/RulesPage.js');
    return <RulesPage game={detail} />;
  }
  if (name === 'editor' && !detail) {
    const { EditorPage } = await import('../editor/EditorPage.js');
    return <EditorPage />;
  }
  if (name === 'replay') {
    const { ReplayPage } = await import('../replay/ReplayPage.js');
    return <ReplayPage typed={detail} />;
  }
  return <NotFound />;
}

function Page({ parts }: { readonly parts: readonly string[] }): JSX.Element {
  const [name, detail] = parts;
  const crash: unknown = useErrorBoundary(console.error)[0];
  if (crash) return <Failed error={crash} />;
  if (name === undefined) return <HomePage />;
  if (parts.length > 2) return <NotFound />;
  if (name === 'new' && detail) return <NewTablePage game={detail} />;
  return <LazyPage name={name} detail={detail} />;
}

function LazyPage({ name, detail }: { name: string; detail: string | undefined }): JSX.Element {
  const page = useLoad(() => lazyPage(name, detail && decodeURIComponent(detail)), [name, detail]);
  if (page.error) return <Failed error={page.error} />;
  return page.value ?? <Loading />;
}

export function App(): JSX.Element {
  const parts = route.value;
  const top = useRef<HTMLDivElement>(null);
  const first = useRef(parts);
  // As after a real page load, the keyboard and a screen reader start again from the top.
  useEffect(() => {
    if (parts !== first.current) top.current?.focus({ preventScroll: true });
  }, [parts]);
  return (
    <div class="app" tabIndex={-1} ref={top}>
      <Page key={parts} parts={parts} />
    </div>
  );
}
