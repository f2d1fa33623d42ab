import { t } from '@tiny-tables/rules/engine/messages';
import { checkExportSize } from '@tiny-tables/rules/record/index';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useTitle } from '../browser/document.js';
import { Site } from '../site/Site.js';
import { Pictures } from '../story/Pictures.js';
import { useAttempts } from '../ui/attempts.js';
import { useDrop } from '../ui/drop.js';
import { OpenFile } from '../ui/OpenFile.js';
import { Problem } from '../ui/Problem.js';
import { Finished, type Opened, withReplay } from './Finished.js';
import { openGameFile } from './game-file.js';

interface Checked extends Opened {
  readonly warning: string | undefined;
}

async function open(file: File): Promise<Checked> {
  checkExportSize(file.size);
  const opened = await withReplay(openGameFile(await file.text()));
  // The replay itself says so of a file that has no proof.
  return {
    ...opened,
    warning: opened.game.file.kind === 'whole' ? opened.game.warning() : undefined,
  };
}

function Welcome({ children }: { readonly children: JSX.Element }): JSX.Element {
  useTitle(t('Replay a game'));
  return (
    <Site>
      <main class="page narrow status-screen">
        <div class="cover" />
        <h1>{t('Replay a game')}</h1>
        <p class="muted">
          {t(
            'Choose or drop a game file, saved from the result screen of any Tiny Tables server. The built-in games are checked and replayed on this device, and sent nowhere. A game that was added to this server is sent there for that, and not kept.',
          )}
        </p>
        {children}
      </main>
    </Site>
  );
}

export function FilePage(): JSX.Element {
  const [opened, setOpened] = useState<Checked>();
  const { problem, attempt } = useAttempts();
  const take = (file: File): void => attempt(async () => setOpened(await open(file)));
  useDrop(take);
  if (!opened) {
    return (
      <Welcome>
        <div class="row">
          <OpenFile onFile={take} />
          <Problem text={problem} />
        </div>
      </Welcome>
    );
  }
  const warnings = (
    <>
      <Problem text={problem} />
      <Problem text={opened.warning} />
    </>
  );
  return (
    <Pictures key={opened} load={opened.game.picture}>
      <Finished game={opened.game} replay={opened.replay} notices={warnings}>
        <div class="row">
          <OpenFile onFile={take} />
        </div>
      </Finished>
    </Pictures>
  );
}
