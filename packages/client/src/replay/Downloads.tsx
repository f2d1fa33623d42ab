import './downloads.css';
import { t, translate } from '@tiny-tables/rules/engine/messages';
import { sentences } from '@tiny-tables/rules/engine/words';
import type { Expected, ExportedGame, Verdict } from '@tiny-tables/rules/record/index';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Action } from '../ui/Action.js';
import { download, fileName } from '../ui/download.js';
import { Icon } from '../ui/Icon.js';
import { Switch } from '../ui/Switch.js';
import type { GameFile } from './game-file.js';
import { kitIn } from './kit.js';

interface DownloadsProps {
  readonly load: () => GameFile | Promise<GameFile>;
  /** What the file should agree with. */
  readonly expected?: Expected;
  /** Why there is no proof to check, if there is none. */
  readonly sealed?: string | null;
  /** Goes beside the check. */
  readonly children?: ComponentChildren;
}

/** It holds every game's rules, so a table fetches it only when one of these buttons is pressed. */
export const gameFiles = (): Promise<typeof import('./game-file.js')> => import('./game-file.js');

const TYPES = { html: 'text/html', md: 'text/markdown', json: 'application/json' };

type Finding = Verdict & { readonly title: string };

/** A file is named for its tale's title and date. One from before files had those has only its game's id. */
function nameOf(file: ExportedGame): string {
  const { table = {}, header } = file;
  const title = [
    ...fileName(table.adventure ?? table.title ?? kitIn(file)?.title ?? '', header.game),
  ]
    .slice(0, 60)
    .join('');
  return table.date ? `${title}-${table.date}` : title;
}

export async function saveAs(
  format: keyof typeof TYPES,
  game: GameFile,
  dice = false,
): Promise<void> {
  const text = await (format === 'json' ? game.whole() : game.tale(format, dice));
  download(`${nameOf(game.file)}.${format}`, text, TYPES[format]);
}

function Report({ finding }: { readonly finding: Finding }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => element.current?.scrollIntoView({ block: 'nearest' }), [finding]);
  return (
    <div class="verdict" data-verdict={finding.status} ref={element}>
      <p>
        <Icon name={finding.status === 'verified' ? 'check' : 'close'} />{' '}
        <b>{t('{label}.', { label: translate(finding.title) })}</b> {finding.message}
      </p>
      {'checks' in finding && (
        <ul>
          {finding.checks.map((check) => (
            <li>{check}</li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** What a finished game leaves behind: its story, its file, and the check of its dice. */
export function Downloads(props: DownloadsProps): JSX.Element {
  const { load, expected, sealed, children } = props;
  const [dice, setDice] = useState(false);
  const [finding, setFinding] = useState<Finding>();

  const check = async (): Promise<void> => {
    const [game, { VERDICT_TITLES }] = await Promise.all([load(), gameFiles()]);
    const verdict = await game.verify(expected);
    setFinding({ ...verdict, title: VERDICT_TITLES[verdict.status] });
  };

  const save = (format: keyof typeof TYPES) => async (): Promise<void> =>
    saveAs(format, await load(), dice);

  return (
    <div class="downloads">
      <div class="row">
        {children}
        {!sealed && (
          <Action look="grow" run={check}>
            <Icon name="die" /> {t('Check the dice')}
          </Action>
        )}
      </div>
      {sealed && <p class="hint">{sentences([t('This game has no proof to check.'), sealed])}</p>}
      <div role="status">{finding && <Report finding={finding} />}</div>
      <div class="row download-files" role="group" aria-label={t('Save')}>
        <Action look="quiet" label={t('Save the story as a web page')} run={save('html')}>
          <Icon name="save" /> {t('Story')}
        </Action>
        <Action look="quiet" label={t('Save the story as Markdown')} run={save('md')}>
          <Icon name="save" /> {t('Markdown')}
        </Action>
        <Action look="quiet" label={t('Save the game file')} run={save('json')}>
          <Icon name="save" /> {t('Game file')}
        </Action>
      </div>
      <Switch label={t('Put the dice in the story')} on={dice} onSwitch={setDice} />
    </div>
  );
}
