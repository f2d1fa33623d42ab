import type { Adventure } from '@tiny-tables/rules/engine/adventure';
import { language, msg, t, translate } from '@tiny-tables/rules/engine/messages';
import type { About } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { askToPersist, mayBeDeleted } from '../../browser/persistence.js';
import { OpenTableForm } from '../../site/OpenTableForm.js';
import { Action } from '../../ui/Action.js';
import { useAttempts } from '../../ui/attempts.js';
import { Dialog } from '../../ui/Dialog.js';
import { Icon } from '../../ui/Icon.js';
import { Problem } from '../../ui/Problem.js';
import { finished, problemWith, saveAdventure } from '../files.js';
import type { Keeping, OpenDraft } from './open-draft.js';

const WARNINGS: Record<Exclude<Keeping, 'kept'>, string> = {
  copied: msg(
    'Another tab changed this draft at the same time. Both are kept: this one is now a copy.',
  ),
  failed: msg('This browser is not keeping your changes. Save them to a file before you leave.'),
};

interface RunDialogProps {
  readonly about: About;
  readonly adventure: Adventure;
  readonly onClose: () => void;
}

function RunDialog({ about, adventure, onClose }: RunDialogProps): JSX.Element {
  const trySolo = async (): Promise<void> =>
    (await import('../../connection/opening.js')).openSolo(about, { adventure });
  return (
    <Dialog title={t('Run this adventure')} onClose={onClose}>
      <div class="stack">
        <p>
          {about.gm
            ? t('You will be the GM of a new table, and only you will see the notes.')
            : t('You will be the host of a new table, and only you will see the notes.')}
        </p>
        <OpenTableForm game={about.id} seat={about.gm ? 'gm' : 'player'} options={{ adventure }} />
        <Action run={trySolo}>
          {about.gm ? t('Try it solo, with the automatic GM') : t('Try it against the bot')}
        </Action>
      </div>
    </Dialog>
  );
}

/** What is wrong with the draft, and what is done with it as a whole. It is always in sight. */
export function DraftBar({ draft, about }: { draft: OpenDraft; about: About }): JSX.Element {
  const contents = draft.contents.value;
  const keeping = draft.keeping.value;
  const fault = useMemo(() => problemWith(contents), [contents, language()]);
  const { problem, attempt, dismiss } = useAttempts();
  const [running, setRunning] = useState<Adventure>();
  useEffect(dismiss, [contents]);
  useEffect(() => void askToPersist(), []);
  const kept = mayBeDeleted.value ? t('This browser may not keep it') : t('Kept in this browser');
  return (
    <div class="row draft-bar" data-stored={draft.isStored}>
      <Problem text={keeping === 'kept' ? undefined : translate(WARNINGS[keeping])} />
      <Problem text={problem} />
      <p class={fault && !problem ? 'problem' : 'hint grow'} role="status">
        {!problem && (fault ?? (keeping !== 'failed' && kept))}
      </p>
      <button
        type="button"
        class="button"
        onClick={() => attempt(() => saveAdventure(finished(contents)))}
      >
        <Icon name="save" /> {t('Save a file')}
      </button>
      <button
        type="button"
        class="button primary"
        onClick={() => attempt(() => setRunning(finished(contents)))}
      >
        {t('Run it')}
      </button>
      {running && (
        <RunDialog about={about} adventure={running} onClose={() => setRunning(undefined)} />
      )}
    </div>
  );
}
