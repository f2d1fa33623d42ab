import { t } from '@tiny-tables/rules/engine/messages';
import { sentences } from '@tiny-tables/rules/engine/words';
import type { ComponentChildren, JSX } from 'preact';
import { needGameCatalogues } from '../browser/language.js';
import { rich } from '../ui/rich.js';
import { Downloads } from './Downloads.js';
import type { GameFile, Recording } from './game-file.js';
import { Viewer } from './Viewer.js';

export interface Opened {
  readonly game: GameFile;
  readonly replay: Recording;
}

export async function withReplay(game: GameFile): Promise<Opened> {
  await needGameCatalogues(game.file.header.game);
  return { game, replay: await game.replay() };
}

interface FinishedProps extends Opened {
  /** They stay in sight, whichever panel is open. */
  readonly notices?: ComponentChildren;
  /** More for the panel with the downloads. */
  readonly children: ComponentChildren;
}

/** The replay of an export, from a server or from a file. */
export function Finished({ game, replay, notices, children }: FinishedProps): JSX.Element {
  const { file } = replay;
  const sealed = file.kind === 'seen' ? file.reason : undefined;
  const notice = (
    <>
      {notices}
      {sealed && (
        <p class="notice">
          {sentences([t('This game has no proof, and some views are not offered.'), sealed])}
        </p>
      )}
    </>
  );
  return (
    <Viewer replay={replay} title={t('Replay')} notice={notice}>
      <Downloads load={() => game} sealed={sealed} />
      {file.kind === 'whole' && (
        <p class="hint">
          {rich(
            'Fingerprint <code>{fingerprint}</code>. If the table showed another, this is not that game.',
            {
              fingerprint: file.fingerprint,
              code: (words) => <code class="fingerprint">{words}</code>,
            },
          )}
        </p>
      )}
      {children}
    </Viewer>
  );
}
