import { t } from '@tiny-tables/rules/engine/messages';
import { must } from '@tiny-tables/rules/engine/refusal';
import { findSeat, myTables, recallSeat, Refusal, type Table } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { aboutGame, translatedAbout } from '../browser/catalogue.js';
import { navigate, ROOT } from '../browser/router.js';
import { savedSeats, tablePath, tabTokenAt } from '../browser/saved-seats.js';
import type { Identity } from '../connection/arrival.js';
import { returnToSeat } from '../connection/opening.js';
import { ChooseIdentity } from '../lobby/ChooseIdentity.js';
import { Failed, Loading, StatusScreen } from '../site/StatusScreen.js';
import { useLoad } from '../ui/loading.js';

type Place = Awaited<ReturnType<typeof findSeat>>;

function isStranger(error: unknown): boolean {
  return error instanceof Refusal && error.code === 'unknown-token';
}

/** Each token that the table knows, with its own code. It is refused if there is none. */
async function placesAt(table: string, tokens: readonly string[]): Promise<[Place, ...Place[]]> {
  const first = await findSeat(ROOT, table, tokens);
  const untried = tokens.slice(tokens.indexOf(first.token) + 1);
  try {
    return untried.length > 0 ? [first, ...(await placesAt(table, untried))] : [first];
  } catch (error) {
    if (isStranger(error)) return [first];
    throw error;
  }
}

/** Goes to the table, unless this browser has been several people there and this tab none of them. */
async function openSeat(table: string): Promise<Identity[] | undefined> {
  const cookie = await recallSeat(ROOT, table);
  // Every saved token is offered, since one from an earlier game also works at its rematch.
  const saved = savedSeats.peek().map(({ token }) => token);
  const places = await placesAt(table, [...new Set([...(cookie ? [cookie] : []), ...saved])]);
  const own = places.find(({ code, token }) => tabTokenAt(code) === token);
  if (own || places.length === 1) {
    const { code, token } = own ?? places[0];
    return void (await returnToSeat(code, token));
  }
  const answers = await myTables(ROOT, places);
  return places.flatMap((place, index) => (answers[index] ? { ...answers[index], ...place } : []));
}

/** Where a notice leads. The address has only the table's public id, which opens nothing by itself. */
export function SeatPage({ table }: { readonly table: string }): JSX.Element {
  const { value: choice, error } = useLoad(async () => {
    // A chat app may take the sentence's last character for part of the link.
    const identities = await openSeat(table.toLowerCase().replace(/\W/g, ''));
    return identities && { identities, about: await aboutGame(identities[0]?.game ?? '') };
  }, [table]);
  if (isStranger(error)) {
    return (
      <StatusScreen
        title={t('This browser has no seat there')}
        text={t(
          'The link opens only for someone who is at its table. If that is you, open it in the browser that you play in, or use your personal link here once.',
        )}
      />
    );
  }
  if (error) return <Failed error={error} />;
  if (!choice) return <Loading />;
  const { identities } = choice;
  // The tab now keeps to that person, so the table's own page asks no more.
  const goOn = (entered: Table): void => {
    const chosen = identities.find(({ token }) => token === entered.token);
    void entered.leave();
    navigate(tablePath(must(chosen, 'the chosen person').code), { replace: true });
  };
  return (
    <ChooseIdentity about={translatedAbout(choice.about)} identities={identities} onEnter={goOn} />
  );
}
