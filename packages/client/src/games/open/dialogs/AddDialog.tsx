import { t } from '@tiny-tables/rules/engine/messages';
import { setsScenes } from '@tiny-tables/rules/games/open/view';
import type { ComponentType, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../../ui/Dialog.js';
import { Drawing } from '../../../ui/Icon.js';
import { NewCard, NewCounter, NewNote, NewPicture } from './card-forms.js';
import type { MovingProps } from './props.js';
import { Sheets } from './Sheets.js';
import {
  NewDeck,
  NewMarker,
  NewQuestion,
  NewRandomTable,
  NewRoll,
  NewScene,
  NewVote,
} from './table-forms.js';

/** Line drawings, in a 24 × 24 box. */
const ART = {
  card: 'M4 5h16a1 1 0 0 1 1 1v12a1 1 0 0 1-1 1H4a1 1 0 0 1-1-1V6a1 1 0 0 1 1-1ZM3 9h18M6.5 12.5h11M6.5 15.5h7',
  counter: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Zm0 0v18M4.2 7.5l15.6 9M4.2 16.5l15.6-9',
  sheets:
    'M6 3h12a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H6a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1Zm6 3.5a2 2 0 1 0 .01 0ZM8.5 14h7M8.5 17.5h7',
  note: 'M4 5h16a1 1 0 0 1 1 1v12a1 1 0 0 1-1 1H4a1 1 0 0 1-1-1V6a1 1 0 0 1 1-1ZM3.5 6l6.5 6m10.5-6L14 12m-2-1a2.2 2.2 0 1 0 .01 0Z',
  picture:
    'M4 4h16a1 1 0 0 1 1 1v14a1 1 0 0 1-1 1H4a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1ZM3 17l6-6 5 5 2.5-2.5L21 18M16 8.5h.1',
  deck: 'M10 3h9a1 1 0 0 1 1 1v13a1 1 0 0 1-1 1h-9a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1ZM5.5 7v13a1 1 0 0 0 1 1H16M14.5 7.5l2 3-2 3-2-3Z',
  chances: 'M10 6h10M10 12h10M10 18h10M3.5 9.5 7 12l-3.5 2.5Z',
  roll: 'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3Zm1.5 4.5h.1M12 12h.1m3.4 3.5h.1',
  question:
    'M6 3h12a3 3 0 0 1 3 3v9a3 3 0 0 1-3 3h-7l-5 3.5V18a3 3 0 0 1-3-3V6a3 3 0 0 1 3-3Zm3.8 5.5c.2-2.7 4.4-2.6 4.4 0 0 1.6-2.2 1.6-2.2 3.3M12 14.7h.1',
  vote: 'M4 14v6h16v-6H4Zm3.5 0V4h9v10M10 9l1.5 1.5L14 7.5',
  marker:
    'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Zm0 4.5 1.4 3 3.1.4-2.3 2.1.6 3.2-2.8-1.6-2.8 1.6.6-3.2-2.3-2.1 3.1-.4Z',
  scene: 'M4 10h16v10H4Zm0 0-.7-3.5L19 3l.7 3.5Zm4-4.5L10.5 8.5M13 4.4l2.5 3',
};

type Addition = readonly [art: keyof typeof ART, title: string, Form: ComponentType<MovingProps>];

function additions({ frame: { view } }: MovingProps): (Addition | false)[] {
  return [
    ['card', t('Card'), NewCard],
    ['counter', t('Counter or clock'), NewCounter],
    ['sheets', t('Character sheets'), Sheets],
    ['note', t('Sealed note'), NewNote],
    ['picture', t('Picture'), NewPicture],
    ['deck', t('Deck'), NewDeck],
    ['chances', t('Random table'), NewRandomTable],
    ['roll', t('Saved roll'), NewRoll],
    ['question', t('Question'), NewQuestion],
    ['vote', t('noun^Vote'), NewVote],
    view.open.marker === null && ['marker', t('Turn marker'), NewMarker],
    setsScenes(view.seat, view.open) && ['scene', t('Scene'), NewScene],
  ];
}

export function AddDialog({
  onAdded,
  ...props
}: MovingProps & { onAdded: () => void }): JSX.Element {
  const [chosen, choose] = useState<Addition>();
  if (chosen) {
    const [, title, Form] = chosen;
    const done = (): void => {
      props.onClose();
      onAdded();
    };
    return (
      <Dialog title={title} onClose={props.onClose}>
        <Form {...props} onClose={done} />
      </Dialog>
    );
  }
  return (
    <Dialog title={t('Add to the table')} onClose={props.onClose}>
      <div class="open-additions">
        {additions(props).map(
          (each) =>
            each && (
              <button key={each[0]} type="button" class="button" onClick={() => choose(each)}>
                <Drawing lines={ART[each[0]]} /> {each[1]}
              </button>
            ),
        )}
      </div>
    </Dialog>
  );
}
