import { t } from '@tiny-tables/rules/engine/messages';
import { fetchExport, joinTable, Refusal, type Table } from '@tiny-tables/sdk';
import { fetchPicture } from '@tiny-tables/sdk/material';
import { parseCode } from '@tiny-tables/sdk/protocol/codes';
import type { JSX } from 'preact';
import { tablePath, tokenAt } from '../browser/saved-seats.js';
import { href, ROOT } from '../browser/router.js';
import { Connected } from '../layout/Connected.js';
import { Failed, StatusScreen, Loading } from '../site/StatusScreen.js';
import { Pictures } from '../story/Pictures.js';
import { useLoad } from '../ui/loading.js';
import { ShareLink } from '../ui/ShareLink.js';
import { FilePage } from './FilePage.js';
import { Finished, type Opened, withReplay } from './Finished.js';
import { openGameFile } from './game-file.js';
import { LookBack } from './LookBack.js';
import { RematchNewsAt } from './RematchNews.js';

/** A finished game is open to its codes. Failing that, someone with a place at the table asks there. */
async function arrive(typed: string): Promise<Opened | { readonly table: Table }> {
  const code = parseCode(typed);
  try {
    const text = await fetchExport(ROOT, code, { pictures: false });
    return await withReplay(openGameFile(text, { code }));
  } catch (error) {
    const token = tokenAt(code);
    if (!token) throw error;
    return { table: await joinTable(ROOT, code, { token }) };
  }
}

function ByCode({ typed }: { readonly typed: string }): JSX.Element {
  const { value: arrival, error } = useLoad(
    () => arrive(typed),
    [typed],
    (late) => 'table' in late && late.table.leave(),
  );
  if (error instanceof Refusal && ['not-ended', 'not-started'].includes(error.code)) {
    return (
      <StatusScreen title={t('No replay yet')} text={t('It will be here once the game is over.')}>
        <a class="button primary" href={href(tablePath(parseCode(typed)))}>
          {t('Go to the table')}
        </a>
      </StatusScreen>
    );
  }
  if (error) return <Failed error={error} />;
  if (!arrival) return <Loading />;
  if ('table' in arrival) return <Connected table={arrival.table} View={LookBack} />;
  const code = parseCode(typed);
  return (
    <Pictures load={(id) => fetchPicture(ROOT, { code }, id)}>
      <Finished {...arrival} notices={<RematchNewsAt code={code} />}>
        <ShareLink label={t('Link to this replay')} url={location.href} />
        <a class="button" href={href(tablePath(code))}>
          {t('Go to the table')}
        </a>
      </Finished>
    </Pictures>
  );
}

/** The replay of the table with this code or, without one, of a file. */
export function ReplayPage({ typed }: { readonly typed: string | undefined }): JSX.Element {
  return typed === undefined ? <FilePage /> : <ByCode typed={typed} />;
}
