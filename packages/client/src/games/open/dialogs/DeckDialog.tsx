import { t } from '@tiny-tables/rules/engine/messages';
import { titleOf } from '@tiny-tables/rules/games/open/names';
import type { Deck } from '@tiny-tables/rules/games/open/state';
import { deckName } from '@tiny-tables/rules/games/open/wording';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Action } from '../../../ui/Action.js';
import { Dialog } from '../../../ui/Dialog.js';
import { Fold } from '../../../ui/Fold.js';
import { Icon } from '../../../ui/Icon.js';
import { send } from '../moves.js';
import { closing, EachSeat, PutAway, Unfold } from './buttons.js';
import { Gone, Sending, Text, useDraft } from './inputs.js';
import type { DialogProps, MovingProps } from './props.js';

interface OfDeck {
  readonly deck: Deck;
}

function Draws(props: MovingProps & OfDeck & { readonly isToWrite: boolean }): JSX.Element {
  const { frame, deck, isToWrite } = props;
  const [wanted, setWanted] = useState(1);
  const count = Math.min(wanted, deck.left);
  const id = useId();
  const draw = (to: string): (() => Promise<void>) =>
    closing(props)('draw', { deck: deck.id, count, to });
  const step = (by: number, name: string): JSX.Element => (
    <button
      type="button"
      class="button"
      aria-label={name}
      onClick={() => setWanted(Math.max(1, count + by))}
    >
      <Icon name={by > 0 ? 'plus' : 'minus'} />
    </button>
  );
  return (
    <>
      <div class="row open-counter">
        <label class="label grow" for={id}>
          {t('How many')}
        </label>
        {step(-1, t('One fewer'))}
        <output id={id}>{count}</output>
        {step(1, t('One more'))}
      </div>
      <div class="open-buttons">
        <Action look={isToWrite ? undefined : 'primary'} run={draw('table')}>
          {t('Draw face up')}
        </Action>
        <Action run={draw('hand')}>{t('Draw to hand')}</Action>
        <Action run={closing(props)('deal', { deck: deck.id, count })}>
          {t('Deal to everyone')}
        </Action>
        <Unfold label={t('Deal to')}>
          <EachSeat frame={frame} but={frame.view.seat} run={draw} />
          <Action run={draw('face-down')}>{t('The middle, face down')}</Action>
        </Unfold>
      </div>
    </>
  );
}

function WriteCard({ table, deck }: MovingProps & OfDeck): JSX.Element {
  const draft = useDraft(table, `deck ${deck.id}`, { title: '', text: '' });
  const [written, setWritten] = useState(0);
  const write = async (): Promise<void> => {
    await send(table, 'write-card', { deck: deck.id, ...draft.values });
    draft.forget(draft.values);
    setWritten(written + 1);
  };
  return (
    <Sending submit={t('Shuffle it in')} run={write}>
      <Text label={t('A card for the deck')} {...draft.bind('title')} />
      {(draft.values.title || draft.values.text) && (
        <Text rows={1} label={t('More about it, if you like')} {...draft.bind('text')} />
      )}
      <p class="hint" role="status">
        {written === 0
          ? t('Nobody sees it until it is drawn, or learns who wrote it until the game ends.')
          : t('{count, plural, one {You have added # card.} other {You have added # cards.}}', {
              count: written,
            })}
      </p>
    </Sending>
  );
}

function Shuffles(props: MovingProps & OfDeck): JSX.Element {
  const name = deckName(props.deck.name);
  const { id, size, left, discards, hands } = props.deck;
  const held = Object.values(hands).reduce((sum: number, cards = 0) => sum + cards, 0);
  const shuffle = (gather: string, words: string): JSX.Element => (
    <Action run={closing(props)('shuffle', { deck: id, gather })}>{words}</Action>
  );
  return (
    <div class="open-buttons">
      {left < size && (
        <Unfold label={t('Shuffle back')}>
          {discards.length > 0 && shuffle('discards', t('The discards'))}
          {size > left + discards.length + held && shuffle('table', t('All but the hands'))}
          {held > 0 && shuffle('all', t('Everything, hands too'))}
        </Unfold>
      )}
      <PutAway name={name} run={closing(props)('put-away', { id })} />
    </div>
  );
}

export function DeckDialog(
  props: DialogProps & OfDeck & { readonly atDiscards: boolean },
): JSX.Element {
  const { table, deck, atDiscards, isGone, onClose } = props;
  const { left, size, discards } = deck;
  // The form stays open when the first card that is written fills the deck.
  const [isToWrite] = useState(
    deck.cards !== 'standard' && deck.cards.length === 0 && left === size,
  );
  const moving = table && { ...props, table };
  if (atDiscards) {
    return (
      <Dialog title={t('Discards of {name}', { name: deckName(deck.name) })} onClose={onClose}>
        <ol reversed>
          {discards
            .map((face) => <li>{face ? titleOf(face) : t('A face-down card')}</li>)
            .reverse()}
        </ol>
        {moving && (
          <Action run={closing(moving)('shuffle', { deck: deck.id })}>
            {t('Shuffle them into the deck')}
          </Action>
        )}
      </Dialog>
    );
  }
  return (
    <Dialog title={deckName(deck.name)} onClose={onClose}>
      {isGone && <Gone />}
      <p class="hint">{t('Cards left: {left, number} of {size, number}', { left, size })}</p>
      {moving && isToWrite && <WriteCard {...moving} />}
      {moving && left > 0 && <Draws {...moving} isToWrite={isToWrite} />}
      {moving && <Shuffles {...moving} />}
      {moving && !isToWrite && deck.cards !== 'standard' && (
        <Fold title={t('Write a card in secret')}>
          <WriteCard {...moving} />
        </Fold>
      )}
    </Dialog>
  );
}
