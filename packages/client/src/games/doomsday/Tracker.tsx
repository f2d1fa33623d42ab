import type { Names, Seen } from '@tiny-tables/rules/engine/index';
import { msg, t, translate } from '@tiny-tables/rules/engine/messages';
import { capital } from '@tiny-tables/rules/engine/words';
import {
  type Card,
  cardLabel,
  DECK,
  suitName,
  suitOf,
  SUITS,
} from '@tiny-tables/rules/games/doomsday/cards';
import { knownCards, unseenCards } from '@tiny-tables/rules/games/doomsday/knowledge';
import type { Doomsday } from '@tiny-tables/rules/games/doomsday/state';
import type { JSX } from 'preact';
import { Fold } from '../../ui/Fold.js';
import { PIPS } from './faces.js';
import { INKS } from './palette.js';

const LEGEND = {
  unseen: msg('Not seen'),
  held: msg('In a hand'),
  pile: msg('The GM’s'),
  gone: msg('cards^Discarded'),
};

type Whereabouts = readonly [kind: keyof typeof LEGEND, words: string];

interface TrackerProps {
  readonly view: Seen<Doomsday>;
  readonly names: Names;
}

function whereabouts({ view, names }: TrackerProps): Map<Card, Whereabouts> {
  const { open, own } = view;
  const places = new Map<Card, Whereabouts>();
  for (const card of open.discards) places.set(card, ['gone', t('card^discarded')]);
  for (const card of open.pile) places.set(card, ['pile', t('in the GM’s pile')]);
  if (own?.faceDown) places.set(own.faceDown, ['pile', t('card^face down')]);
  for (const seat of open.players) {
    for (const card of knownCards(view, seat))
      places.set(card, ['held', t('held by {name}', { name: names(seat) })]);
  }
  return places;
}

/** The whole deck, a suit to a row, with the cards that this viewer has not seen standing out. */
export function Tracker(props: TrackerProps): JSX.Element {
  const places = whereabouts(props);
  return (
    <Fold
      title={t('Cards you have not seen: {count}', { count: unseenCards(props.view).length })}
      startOpen
    >
      <div class="tracker">
        <table>
          {SUITS.map((suit) => (
            <tr style={{ '--suit': INKS[suit] }}>
              <th scope="row">
                <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
                  <path d={PIPS[suit]} fill="currentColor" />
                </svg>
                <span class="visually-hidden">{capital(suitName(suit))}</span>
              </th>
              {DECK.filter((card) => suitOf(card) === suit).map((card) => {
                const [kind, words] = places.get(card) ?? ['unseen', t('not seen')];
                return (
                  <td
                    data-card={card}
                    class={kind}
                    title={t('{card}: {whereabouts}', {
                      card: cardLabel(card),
                      whereabouts: words,
                    })}
                  >
                    {card.charAt(0).replace('T', '10')}
                    <span class="visually-hidden">, {words}</span>
                  </td>
                );
              })}
            </tr>
          ))}
        </table>
        <p class="row hint" aria-hidden="true">
          {Object.entries(LEGEND).map(([kind, words]) => (
            <span>
              <span class={`key ${kind}`}>10</span> {translate(words)}
            </span>
          ))}
        </p>
      </div>
    </Fold>
  );
}
