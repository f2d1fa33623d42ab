import type { ComponentType, JSX } from 'preact';
import { LocationProvider, Route, Router, useLocation } from 'preact-iso/router';
import { useEffect, useErrorBoundary, useRef } from 'preact/hooks';
import { needGameCatalogues } from '../browser/language.js';
import { OPEN_TABLE } from '../browser/open-table.js';
import { ROOT } from '../browser/router.js';
import { HomePage } from '../home/HomePage.js';
import { NewTablePage } from '../home/NewTablePage.js';
import { Failed, Loading, NotFound } from '../site/StatusScreen.js';
import { useLoad } from '../ui/loading.js';

/** A page whose script is fetched when it is wanted. Unlike the router's `lazy`, it can say that the fetch failed. */
function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  games: readonly string[] = [],
): ComponentType<Props> {
  return (props) => {
    const { value: Page, error } = useLoad(
      async () => (await Promise.all([load(), ...games.map(needGameCatalogues)]))[0],
      [],
    );
    if (error) return <Failed error={error} />;
    return Page ? <Page {...props} /> : <Loading />;
  };
}

const TablePage = lazy(async () => (await import('../table/TablePage.js')).TablePage);
const SeatPage = lazy(async () => (await import('../table/SeatPage.js')).SeatPage);
const StreamPage = lazy(async () => (await import('../table/StreamPage.js')).StreamPage);
const RulesPage = lazy(async () => (await import('../rules/RulesPage.js')).RulesPage);
const ReplayPage = lazy(async () => (await import('../replay/ReplayPage.js')).ReplayPage);
const EditorPage = lazy(
  async () => (await import('../games/ants/editor/EditorPage.js')).EditorPage,
  ['ants'],
);
const DraftsPage = lazy(
  async () => (await import('../adventures/editor/DraftsPage.js')).DraftsPage,
);
const DraftPage = lazy(async () => (await import('../adventures/editor/DraftPage.js')).DraftPage);

const AnyGamePage = lazy(async () => (await import('../home/AnyGamePage.js')).AnyGamePage);

const BASE = new URL(ROOT).pathname;

function Routes(): JSX.Element {
  const crash: unknown = useErrorBoundary(console.error)[0];
  if (crash) return <Failed error={crash} />;
  return (
    <Router>
      <Route path={BASE} component={HomePage} />
      <Route path={`${BASE}new/${OPEN_TABLE}/:kit?`} component={AnyGamePage} />
      <Route path={`${BASE}new/:game`} component={NewTablePage} />
      <Route path={`${BASE}t/:typed`} component={TablePage} />
      <Route path={`${BASE}seat/:table`} component={SeatPage} />
      <Route path={`${BASE}stream/:typed`} component={StreamPage} />
      <Route path={`${BASE}rules/:game`} component={RulesPage} />
      <Route path={`${BASE}replay/:typed?`} component={ReplayPage} />
      <Route path={`${BASE}editor`} component={EditorPage} />
      <Route path={`${BASE}adventures`} component={DraftsPage} />
      <Route path={`${BASE}adventures/:id`} component={DraftPage} />
      <Route default component={NotFound} />
    </Router>
  );
}

/** As after a real page load, each address starts afresh: its state, the scroll and the focus. */
function Page(): JSX.Element {
  const { path } = useLocation();
  const top = useRef<HTMLDivElement>(null);
  const shown = useRef(path);
  useEffect(() => {
    if (path === shown.current) return;
    shown.current = path;
    scrollTo(0, 0);
    top.current?.focus({ preventScroll: true });
  }, [path]);
  return (
    <div class="app" tabIndex={-1} ref={top}>
      <Routes key={path} />
    </div>
  );
}

export function App(): JSX.Element {
  return (
    <LocationProvider scope={ROOT}>
      <Page />
    </LocationProvider>
  );
}
