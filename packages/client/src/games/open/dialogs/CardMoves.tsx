import { t } from '@tiny-tables/rules/engine/messages';
import {
  cardsOf,
  mayMove,
  mayRemove,
  mayReveal,
  type SeenCard,
} from '@tiny-tables/rules/games/open/view';
import type { Answer } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { Action } from '../../../ui/Action.js';
import { send } from '../moves.js';
import { seatsOf } from '../seats.js';
import { nameOfCard } from '../things.js';
import { EachSeat, PutAway, Unfold } from './buttons.js';
import type { MovingProps } from './props.js';

interface CardMovesProps extends MovingProps {
  readonly card: SeenCard;
  /** Saves what has been typed on the card, which comes before any move with it. */
  readonly save: () => Promise<void>;
}

/** All that this seat can do with a card as a whole. */
export function CardMoves({ frame, table, card, save, onClose }: CardMovesProps): JSX.Element {
  const { seat, open } = frame.view;
  const { id, inHand, seenBy, face, owner } = card;
  const move = (kind: string, answer?: Answer) => async (): Promise<void> => {
    await save();
    await send(table, kind, { card: id, ...answer });
    onClose();
  };
  const isOfDeck = card.deck !== null;
  const trick = cardsOf(frame.view).filter(
    (each) => each.deck !== null && each.seenBy === 'everyone' && mayRemove(seat, each),
  );
  const discardAll = async (): Promise<void> => {
    // This card goes last, so that its dialog is there to tell of a failure.
    for (const each of trick) if (each.id !== id) await send(table, 'remove', { card: each.id });
    await send(table, 'remove', { card: id });
    onClose();
  };
  const isQuestion = isOfDeck && seenBy === 'everyone' && /[?？]$/.test(face?.title.text ?? '');
  // The question takes the card's place on the table.
  const ask = (): Promise<void> =>
    send(table, 'ask', { question: face?.title.text ?? '' }).then(move('remove'));
  const moves = mayMove(seat, card);
  const hasCompany = seatsOf(open).length > 1;
  const hideFrom = (who: string, words: string): JSX.Element | false =>
    seenBy !== who && <Action run={move('hide', { seenBy: who })}>{words}</Action>;

  return (
    <div class="open-buttons">
      {mayReveal(seat, card) && (
        <Action look="primary" run={move('turn-over')}>
          {inHand ? t('card^Play') : face ? t('Reveal') : t('Turn it over')}
        </Action>
      )}
      {isQuestion && (
        <Action look="primary" run={ask}>
          {t('Ask everyone')}
        </Action>
      )}
      {inHand && <Action run={move('hide')}>{t('Play face down')}</Action>}
      {moves && isOfDeck && !inHand && (
        <Action run={move('give', { to: `${seat}` })}>{t('Take into my hand')}</Action>
      )}
      {moves && !face && <Action run={move('show')}>{t('Peek')}</Action>}
      {isOfDeck && mayRemove(seat, card) && (
        <>
          <Action run={move('remove')}>{t('verb^Discard')}</Action>
          {trick.length > 1 && seenBy === 'everyone' && (
            <Action run={discardAll}>{t('Discard all face up')}</Action>
          )}
          <Action run={move('remove', { to: 'deck' })}>{t('Back into the deck')}</Action>
        </>
      )}
      {moves && (
        <Unfold label={t('Give to')}>
          <EachSeat
            frame={frame}
            but={isOfDeck ? seat : owner}
            run={(to) => move('give', { to })}
          />
          {owner !== null && <Action run={move('give')}>{t('The middle')}</Action>}
        </Unfold>
      )}
      {moves && face && seenBy !== 'everyone' && hasCompany && (
        <Unfold label={t('Show to')}>
          <EachSeat frame={frame} but={seat} run={(to) => move('show', { to })} />
        </Unfold>
      )}
      {moves && face && !inHand && (
        <Unfold label={t('Who sees it')}>
          {hideFrom('me', t('Only me'))}
          {open.gm && seat !== 'gm' && hideFrom('gm', t('The GM and me'))}
          {hideFrom('nobody', t('Nobody'))}
        </Unfold>
      )}
      {!isOfDeck && !card.sheet && mayRemove(seat, card) && (
        <PutAway name={nameOfCard(card, frame.names)} run={move('remove')} />
      )}
    </div>
  );
}
