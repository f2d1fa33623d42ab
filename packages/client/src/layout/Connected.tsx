import type { Table } from '@tiny-tables/sdk';
import type { ComponentChildren, ComponentType, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { aboutGame } from '../browser/catalogue.js';
import { useGameTheme } from '../browser/document.js';
import { needGameCatalogues } from '../browser/language.js';
import { loadGameClient } from '../games/registry.js';
import { Failed, Loading } from '../site/StatusScreen.js';
import { Languages } from '../story/languages.js';
import { Pictures } from '../story/Pictures.js';
import { useLoad } from '../ui/loading.js';
import { Session, type SessionProps, useConnection } from '../connection/session.js';

interface ConnectedProps {
  readonly table: Table;
  readonly View: ComponentType<SessionProps>;
  /** Shown in its place once the table has closed. */
  readonly Closed?: ComponentType<{ error: unknown }>;
}

async function openSession(table: Table): Promise<Session> {
  const { game } = table.info;
  const [about, client] = await Promise.all([
    aboutGame(game),
    loadGameClient(game),
    needGameCatalogues(game),
  ]);
  return new Session(table, about, client);
}

function InLanguages({
  session,
  children,
}: SessionProps & { children: ComponentChildren }): JSX.Element {
  const story = session.table.info.settings.language;
  const game = session.about.language;
  const languages = useMemo(() => ({ story, game }), [story, game]);
  return <Languages.Provider value={languages}>{children}</Languages.Provider>;
}

/** Holds a table open and shows `View` of it, or why it has closed. */
export function Connected({ table, View, Closed = Failed }: ConnectedProps): JSX.Element {
  const { value: session, error } = useLoad(() => openSession(table), [table]);
  useConnection(table);
  useGameTheme(table.info.game);
  const failure = error ?? session?.table.closedBecause;
  if (failure) return <Closed error={failure} />;
  return session ? (
    <Pictures load={(id) => table.picture(id)}>
      <InLanguages session={session}>
        <View session={session} />
      </InLanguages>
    </Pictures>
  ) : (
    <Loading />
  );
}
