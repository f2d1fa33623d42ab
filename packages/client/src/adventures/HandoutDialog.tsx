import './at-table.css';
import { t } from '@tiny-tables/rules/engine/messages';
import type { SeatId } from '@tiny-tables/rules/engine/seats';
import { list } from '@tiny-tables/rules/engine/words';
import { Refusal, type Handout as Contents, type Table } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { keptWords } from '../connection/kept-words.js';
import type { SessionProps } from '../connection/session.js';
import { Handout } from '../story/Handout.js';
import { useAttempts } from '../ui/attempts.js';
import { Dialog } from '../ui/Dialog.js';
import { Form } from '../ui/Form.js';
import { Problem } from '../ui/Problem.js';
import { Tile } from '../ui/Tile.js';
import { mayShowHandouts } from './notes-tab.js';
import { PictureField } from '../ui/PictureField.js';

interface HandoutDialogProps extends SessionProps {
  /** One of the adventure's. Without it, a new one is written. */
  readonly prepared?: Contents;
  /** The picture to begin a new one with. */
  readonly pasted?: File;
  readonly onClose: () => void;
}

/** A picture is too large to store with the words, so it is kept for as long as the page. */
const keptPictures = new WeakMap<Table, string | undefined>();

function showWords(names: readonly string[] | undefined): string {
  if (!names) return t('Show it to everyone');
  return names.length > 0 ? t('Show it to {names}', { names: list(names) }) : t('Show it');
}

/** Shows a handout to everyone or to chosen seats. A new one is kept until it is shown. */
export function HandoutDialog(props: HandoutDialogProps): JSX.Element {
  const { session, prepared, pasted, onClose } = props;
  const { table } = session;
  const kept = keptWords<Contents>(
    table,
    'handout',
    {},
    { name: `handout:${table.info.seedHash}` },
  );
  const words = kept.value;
  const setWords = (typed: Contents): void => void (kept.value = typed);
  const [picture, showPicture] = useState(keptPictures.get(table));
  const setPicture = (chosen: string | undefined): void => {
    keptPictures.set(table, chosen);
    showPicture(chosen);
  };
  const scaling = useRef<Promise<string>>(undefined);
  /** `undefined` is everyone. Unticking the last seat never comes to mean that. */
  const [to, setTo] = useState<readonly SeatId[]>();
  const { busy, problem, attempt } = useAttempts();
  const givesHandouts = mayShowHandouts(session);
  const others = table.info.seats.filter(
    ({ id, person }) => givesHandouts && person && id !== table.seat,
  );

  async function show(): Promise<void> {
    if (to?.length === 0) throw new Refusal('empty', t('Choose who sees it first.'));
    await table.showHandout(prepared ?? { ...words, picture: (await scaling.current) ?? picture }, {
      to,
    });
    if (!prepared) {
      setWords({});
      setPicture(undefined);
    }
    onClose();
  }

  return (
    <Dialog title={givesHandouts ? t('Show a handout') : t('Show a picture')} onClose={onClose}>
      <Form class="stack" onSubmit={() => attempt(show)}>
        {prepared ? (
          <Handout {...prepared} />
        ) : (
          <>
            <label class="field" hidden={!givesHandouts}>
              <span class="label">{t('Title')}</span>
              <input
                dir="auto"
                autocomplete="off"
                value={words.title ?? ''}
                onInput={({ currentTarget }) => setWords({ ...words, title: currentTarget.value })}
              />
            </label>
            <label class="field">
              <span class="label">{t('Text')}</span>
              <textarea
                dir="auto"
                rows={3}
                value={words.text ?? ''}
                onInput={({ currentTarget }) => setWords({ ...words, text: currentTarget.value })}
              />
            </label>
            {table.info.pictures && (
              <PictureField
                value={picture}
                first={pasted}
                onChange={setPicture}
                onScaling={(url) => {
                  scaling.current = url;
                  void url.catch(String).finally(() => (scaling.current = undefined));
                }}
              />
            )}
          </>
        )}
        <fieldset class="field" hidden={others.length === 0}>
          <legend class="label">{t('Who sees it')}</legend>
          <div class="tiles">
            <Tile
              type="checkbox"
              name="to"
              value="everyone"
              label={t('Everyone')}
              detail={t('It joins the story.')}
              checked={!to}
              onChange={(checked) => setTo(checked ? undefined : [])}
            />
            {others.map(({ id }) => (
              <Tile
                key={id}
                type="checkbox"
                name="to"
                value={id}
                label={table.names(id)}
                detail={t('In private.')}
                checked={to?.includes(id) ?? false}
                onChange={(checked) =>
                  setTo(checked ? [...(to ?? []), id] : to?.filter((each) => each !== id))
                }
              />
            ))}
          </div>
        </fieldset>
        <div class="stack dialog-foot">
          <Problem text={problem} />
          <button class="button primary" aria-busy={busy}>
            {showWords(to?.map(table.names))}
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
