import './table.css';
import { parseCode, peekTable, Refusal, type Table } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { aboutGame } from '../app/catalogue.js';
import { forgetPlace, tablePath, tokenAt } from '../app/places.js';
import { ROOT, showAddress } from '../app/router.js';
import { Lobby } from '../lobby/Lobby.js';
import { Door, type DoorProps } from '../lobby/Door.js';
import { Announcer, announce } from '../talk/Announcer.js';
import { Failed, Loading } from '../ui/Interlude.js';
import { useLoad } from '../ui/loading.js';
import { Connected } from './Connected.js';
import { Game } from './Game.js';
import { enter, followRematch, remember, takeOpened } from './opening.js';
import type { SessionProps } from './session.js';

type Arrival = { readonly table: Table } | Omit<DoorProps, 'onEnter'>;

/** A personal link's secret. It leaves the address bar before anything else is done. */
function takeToken(): string | undefined {
  const token = new URLSearchParams(location.hash.slice(1)).get('token');
  if (location.hash) history.replaceState(null, '', location.pathname);
  return token ?? undefined;
}

async function arrive(typed: string): Promise<Arrival> {
  const brought = takeToken();
  const code = parseCode(typed);
  const opened = takeOpened(code);
  if (opened) return { table: opened };

  const token = brought ?? tokenAt(code);
  try {
    if (token) return { table: await enter(code, { token }) };
  } catch (error) {
    const stranger = error instanceof Refusal && error.code === 'unknown-token';
    if (!stranger) throw error;
    if (brought) {
      const cause = 'It may have been cut short: copy all of it from your other device.';
      throw new Refusal('unknown-token', `This personal link leads to no seat. ${cause}`);
    }
    forgetPlace(code);
  }
  const glance = await peekTable(ROOT, code);
  return { code, glance, about: await aboutGame(glance.game) };
}

function LobbyOrGame({ session }: SessionProps): JSX.Element {
  const { table } = session;
  const { status, view } = table;
  const code = table.code ?? table.watchCode;
  const { rematch } = table.me;
  const first = useRef({ code, rematch, status });

  // The host can replace the codes, and a bookmark should hold one that works.
  useEffect(() => {
    if (!code) return;
    remember(table, first.current.code ?? code);
    showAddress(tablePath(code));
  }, [code, table.contribution]);

  // Whoever comes back to a finished game later stays, and has a button for the rematch instead.
  useEffect(() => {
    if (rematch && !first.current.rematch) followRematch(table, rematch).catch(console.warn);
  }, [rematch]);

  useEffect(() => {
    if (status === 'playing' && first.current.status === 'lobby') announce('The game has started.');
  }, [status]);

  return (
    <>
      {/* By the view's seat, which changes a moment after the person's does. */}
      {view ? <Game key={view.seat} session={session} /> : <Lobby session={session} />}
      <Announcer session={session} />
    </>
  );
}

export function TablePage({ typed }: { readonly typed: string }): JSX.Element {
  const { value: arrival, error } = useLoad(
    () => arrive(typed),
    [typed],
    (late) => 'table' in late && late.table.leave(),
  );
  const [entered, setEntered] = useState<Table>();
  if (error) return <Failed error={error} />;
  if (!arrival) return <Loading />;
  if ('table' in arrival) return <Connected table={arrival.table} View={LobbyOrGame} />;
  if (entered) return <Connected table={entered} View={LobbyOrGame} />;
  return <Door {...arrival} onEnter={setEntered} />;
}
