import { t } from '@tiny-tables/rules/engine/messages';
import type { CardField, Face } from '@tiny-tables/rules/games/open/state';
import { mayEdit, mayRemove, type SeenCard } from '@tiny-tables/rules/games/open/view';
import type { Table } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Action } from '../../../ui/Action.js';
import { useAttempts } from '../../../ui/attempts.js';
import { Dialog } from '../../../ui/Dialog.js';
import { Fold } from '../../../ui/Fold.js';
import { Icon } from '../../../ui/Icon.js';
import { Problem } from '../../../ui/Problem.js';
import { send } from '../moves.js';
import { nameOfCard, secrecyOf } from '../things.js';
import { PutAway } from './buttons.js';
import { CardLine } from './CardLines.js';
import { CardMoves } from './CardMoves.js';
import { Edits } from './edits.js';
import { FieldList, labelOf, NewField } from './Fields.js';
import { Gone, Sending, Text } from './inputs.js';
import type { DialogProps } from './props.js';

function isBlank(field: CardField): boolean {
  return field.kind === 'text' && field.text.text === '';
}

function Rename({ table, card, face }: { table: Table; card: number; face: Face }): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const title = face.title.text;
  const rename = async (): Promise<void> => {
    await send(table, 'rename', { card, title: typed ?? title, base: face.revision });
    setTyped(undefined);
  };
  return (
    <Sending submit={t('Rename')} run={rename}>
      <Text label={t('Title')} value={typed ?? title} onInput={setTyped} />
    </Sending>
  );
}

/** A card, opened to be read and written on. Closing it saves what has been written. */
export function CardDialog(props: DialogProps & { readonly card: SeenCard }): JSX.Element {
  const { frame, table, card, isGone, onClose } = props;
  const { id, face, owner } = card;
  const { seat } = frame.view;
  const { busy, problem, attempt } = useAttempts();
  const latest = useRef<SeenCard>(undefined);
  latest.current = isGone ? undefined : card;
  const edits = table && new Edits(table, id);
  const writes = mayEdit(seat, card) && card.deck === null;
  const pen = edits && writes ? { table, card: id, edits } : undefined;
  const fields = face?.fields ?? [];
  const unsaved = edits?.all ?? [];
  const stranded = unsaved.filter(([field]) => isGone || !fields.some((each) => each.id === field));
  const holder = owner !== null && owner !== seat && frame.names(owner);
  const secrecy = secrecyOf(card, frame);

  const save = async (): Promise<void> => edits?.save(() => latest.current);
  const saveAndClose = (): void => attempt(() => save().then(onClose));
  // Escape has shut the dialog already, and the words are kept for next time if they cannot be saved.
  const close = (): void => {
    props.watch(save());
    onClose();
  };

  return (
    <Dialog title={nameOfCard(card, frame.names)} onClose={close}>
      {isGone && <Gone />}
      {(secrecy || holder) && (
        <p class="row hint">
          {secrecy && (
            <span class="badge open-secret">
              <Icon name="lock" /> {secrecy}
            </span>
          )}
          {holder && t('In front of {name}', { name: holder })}
        </p>
      )}
      {fields.map((field) => (
        <div key={field.id} class="stack tight">
          <CardLine field={field} pen={pen} />
          {pen && !isGone && field.secret && owner === seat && !isBlank(field) && (
            <Action
              look="quiet open-reveal"
              label={t('Reveal “{label}”', { label: labelOf(field) })}
              confirm={{
                question: t('Reveal “{label}”?', { label: labelOf(field) }),
                detail: t('Everyone will see it from now on.'),
                yes: t('Reveal'),
              }}
              run={() =>
                save().then(() => send(pen.table, 'reveal-field', { card: id, field: field.id }))
              }
            >
              <Icon name="eye" /> {t('Reveal')}
            </Action>
          )}
        </div>
      ))}
      {stranded.map(([field, { text }]) => (
        <p key={field} class="notice open-words" role="status">
          {t(
            'The field that you were writing in has gone. Saving keeps it as a card that only you see: “{text}”',
            { text },
          )}
        </p>
      ))}
      {table && !isGone && <CardMoves {...props} table={table} save={save} />}
      {pen && face && !isGone && (
        <Fold title={t('Change the card')}>
          <NewField {...pen} maySeal={owner === seat && !secrecy} />
          <FieldList {...pen} fields={fields} />
          {!card.sheet && <Rename {...pen} face={face} />}
          {card.sheet && mayRemove(seat, card) && (
            <PutAway
              name={nameOfCard(card, frame.names)}
              run={() => send(pen.table, 'remove', { card: id }).then(onClose)}
            />
          )}
        </Fold>
      )}
      {unsaved.length > 0 && (
        <div class="row dialog-foot">
          <Problem text={problem} />
          <button type="button" class="button primary grow" aria-busy={busy} onClick={saveAndClose}>
            {t('Save')}
          </button>
        </div>
      )}
    </Dialog>
  );
}
