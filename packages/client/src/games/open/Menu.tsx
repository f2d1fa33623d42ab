import { t } from '@tiny-tables/rules/engine/messages';
import type { OpenTable } from '@tiny-tables/rules/games/open/state';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { MenuProps } from '../../stage/contract.js';
import { Action } from '../../ui/Action.js';
import { download, fileName } from '../../ui/download.js';
import { Icon } from '../../ui/Icon.js';
import { can, send } from './moves.js';

async function saveKit({ frame, table }: MenuProps<OpenTable>): Promise<void> {
  const [{ EMPTY_KIT }, { writeKit }, { kitOf }, rules] = await Promise.all([
    import('@tiny-tables/rules/kit/kit'),
    import('@tiny-tables/rules/kit/write'),
    import('@tiny-tables/rules/games/open/kit-of'),
    table.rules(),
  ]);
  const { kit, settings } = table.info;
  const title = kit?.title || settings.title || t('Our game');
  const text = writeKit({
    title,
    tagline: kit?.tagline ?? '',
    author: kit?.author ?? '',
    licence: kit?.licence ?? '',
    players: kit?.players ?? EMPTY_KIT.players,
    gm: kit?.gm ?? EMPTY_KIT.gm,
    rules,
    ...kitOf(frame.view),
  });
  download(`${fileName(title, 'kit')}.md`, text, 'text/markdown');
}

export function Menu(props: MenuProps<OpenTable>): JSX.Element {
  const { table } = props;
  const buttons = useRef<HTMLDivElement>(null);
  // The result is behind the menu.
  const end = async (): Promise<void> => {
    await send(table, 'end');
    buttons.current?.closest('dialog')?.close();
  };
  return (
    <div class="stack tight" ref={buttons}>
      <div class="row">
        <Action run={() => saveKit(props)}>
          <Icon name="save" /> {t('Save as a kit')}
        </Action>
        {can(table, 'end') && (
          <Action
            look="danger"
            run={end}
            confirm={{
              question: t('End the game for everyone?'),
              detail: t(
                'You get the tale and the replay, and nothing on the table can change again. To go on another day, just close the page: the table waits.',
              ),
              yes: t('End it'),
            }}
          >
            {t('End the game')}
          </Action>
        )}
      </div>
      <p class="hint">
        {t('A kit is a file of the rules and the set-up, without secrets, for next time.')}
      </p>
    </div>
  );
}
