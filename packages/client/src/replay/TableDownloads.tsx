import { t } from '@tiny-tables/rules/engine/messages';
import type { Expected } from '@tiny-tables/rules/record/index';
import type { Table } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { codeInAddress, replayLink, savedSeatAt } from '../browser/saved-seats.js';
import type { SessionProps } from '../connection/session.js';
import { Icon } from '../ui/Icon.js';
import { Downloads, gameFiles } from './Downloads.js';
import { ShareTaleButton } from '../hosting/ShareTaleButton.js';
import type { GameFile } from './game-file.js';

/** What this browser noted in the lobby, and what the table shows everyone now. */
function expectedAt(table: Table): Expected {
  const { fingerprint, nonces } = table.info;
  const noted = table.contribution ?? savedSeatAt(codeInAddress())?.contribution;
  // Only the nonces of those seated at the start go into the dice.
  const counted = noted && (table.seat !== null || nonces.includes(noted.nonce));
  return {
    fingerprint: fingerprint ?? undefined,
    seedHash: noted?.seedHash,
    nonce: counted ? noted.nonce : undefined,
  };
}

export async function gameFileOf(table: Table): Promise<GameFile> {
  const [text, { openGameFile }] = await Promise.all([
    table.export({ pictures: false }),
    gameFiles(),
  ]);
  return openGameFile(text, { code: codeInAddress(), token: table.token });
}

export function TableDownloads({ session }: SessionProps): JSX.Element {
  const { table } = session;
  const { sealed, settings } = table.info;
  // The link is made to be passed on, so it has the watch code wherever that lets people in.
  const link = replayLink(settings.spectators ? table.watchCode : undefined);
  return (
    <Downloads load={() => gameFileOf(table)} expected={expectedAt(table)} sealed={sealed}>
      <a class="button grow" href={link}>
        <Icon name="play" /> {t('Watch the replay')}
      </a>
      {table.isHost && <ShareTaleButton session={session} look="grow" />}
    </Downloads>
  );
}
