import '../layout/table.css';
import { t } from '@tiny-tables/rules/engine/messages';
import type { Table } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { aboutGame, translatedAbout, withKit } from '../browser/catalogue.js';
import { tablePath } from '../browser/saved-seats.js';
import { showAddress } from '../browser/router.js';
import { Announcer, announce } from '../talk/Announcer.js';
import { Failed, Loading } from '../site/StatusScreen.js';
import { lazyPart } from '../ui/lazy.js';
import { useLoad } from '../ui/loading.js';
import { Connected } from '../layout/Connected.js';
import { Game } from './Game.js';
import { type Arrival, arrive } from '../connection/arrival.js';
import { remember } from '../connection/opening.js';
import { usePushes } from '../connection/pushes.js';
import type { SessionProps } from '../connection/session.js';

const ChooseIdentity = lazyPart(
  async () => (await import('../lobby/ChooseIdentity.js')).ChooseIdentity,
);
const JoinForm = lazyPart(async () => (await import('../lobby/JoinForm.js')).JoinForm);
const Lobby = lazyPart(async () => (await import('../lobby/Lobby.js')).Lobby);

function LobbyOrGame({ session }: SessionProps): JSX.Element {
  const { table } = session;
  const { status, view } = table;
  const code = table.code ?? table.watchCode;
  const { rematch } = table.me;
  const first = useRef({ code, rematch, status });

  usePushes(table);

  // The host can replace the codes, and a bookmark should hold one that works.
  useEffect(() => {
    if (!code) return;
    remember(table, first.current.code ?? code);
    showAddress(tablePath(code));
  }, [code, table.contribution]);

  useEffect(() => {
    if (rematch && rematch !== first.current.rematch) announce(t('A rematch is open.'));
  }, [rematch]);

  useEffect(() => {
    if (status === 'playing' && first.current.status === 'lobby')
      announce(t('The game has started.'));
  }, [status]);

  return (
    <>
      {/* By the view's seat, which changes a moment after the person's does. */}
      {view ? <Game key={view.seat} session={session} /> : <Lobby session={session} />}
      <Announcer session={session} />
    </>
  );
}

/** A personal link to the table that is already open changes only the fragment, and loads no page. */
export function TablePage({ typed }: { readonly typed: string }): JSX.Element {
  const [links, setLinks] = useState(0);
  useEffect(() => {
    const followed = (): void => setLinks((before) => before + 1);
    addEventListener('hashchange', followed);
    return () => removeEventListener('hashchange', followed);
  }, []);
  return <Visit key={links} typed={typed} />;
}

function Visit({ typed }: { readonly typed: string }): JSX.Element {
  const { value: arrival, error } = useLoad(
    () => arrive(typed),
    [typed],
    (late) => 'table' in late && late.table.leave(),
  );
  const [entered, setEntered] = useState<Table>();
  if (error) return <Failed error={error} />;
  if (!arrival) return <Loading />;
  if (arrival.kind === 'known') return <Connected table={arrival.table} View={LobbyOrGame} />;
  if (entered) return <Connected table={entered} View={LobbyOrGame} />;
  return <Entrance arrival={arrival} onEnter={setEntered} />;
}

interface EntranceProps {
  readonly arrival: Exclude<Arrival, { kind: 'known' }>;
  readonly onEnter: (table: Table) => void;
}

function Entrance({ arrival, onEnter }: EntranceProps): JSX.Element {
  const game = arrival.kind === 'newcomer' ? arrival.summary.game : arrival.identities[0]?.game;
  const { value, error } = useLoad(() => aboutGame(game ?? ''), [game]);
  const title = arrival.kind === 'newcomer' ? arrival.summary.kit : arrival.identities[0]?.kit;
  const about = value && withKit(translatedAbout(value), { title });
  if (error) return <Failed error={error} />;
  if (!about) return <Loading />;
  return arrival.kind === 'newcomer' ? (
    <JoinForm {...arrival} about={about} onEnter={onEnter} />
  ) : (
    <ChooseIdentity {...arrival} about={about} onEnter={onEnter} />
  );
}
