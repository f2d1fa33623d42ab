// The forms that put a new card on the table.
import { t } from '@tiny-tables/rules/engine/messages';
import { Refusal } from '@tiny-tables/rules/engine/refusal';
import type { Answer, Table } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { PictureField } from '../../../ui/PictureField.js';
import { send } from '../moves.js';
import { seatsOf } from '../seats.js';
import { type Bound, Options, Select, Sending, Text, useDraft } from './inputs.js';
import { wholeNumber } from './numbers.js';
import type { MovingProps } from './props.js';

/** Makes a form's move, and only then forgets what was typed. */
export async function finish(
  { table, onClose }: MovingProps,
  draft: { readonly clear: () => void },
  kind: string,
  answer: Answer,
): Promise<void> {
  await send(table, kind, answer);
  draft.clear();
  onClose();
}

function SeenBy({ frame: { view }, ...bound }: MovingProps & Bound): JSX.Element {
  return (
    <Options
      {...bound}
      label={t('Who sees it')}
      options={[
        ['everyone', t('Everyone')],
        view.open.gm && view.seat !== 'gm' && ['gm', t('The GM and me')],
        ['me', t('Only me')],
      ]}
    />
  );
}

export function NewCard(props: MovingProps): JSX.Element {
  const draft = useDraft(props.table, 'card', { title: '', text: '', seenBy: 'everyone' });
  return (
    <Sending
      alone
      submit={t('Add the card')}
      run={() => finish(props, draft, 'add-card', draft.values)}
    >
      <Text first label={t('Title')} {...draft.bind('title')} />
      <Text rows={3} label={t('Text')} {...draft.bind('text')} />
      <SeenBy {...props} {...draft.bind('seenBy')} />
    </Sending>
  );
}

export function NewNote(props: MovingProps): JSX.Element {
  const { view, names } = props.frame;
  const draft = useDraft(props.table, 'note', { text: '', reader: 'me' });
  const { text, reader } = draft.values;
  const others = seatsOf(view.open).filter((seat) => seat !== view.seat);
  const isSeat = others.some((seat) => seat === reader);
  const answer = { text, seenBy: isSeat ? 'me' : reader, to: isSeat ? reader : '' };
  return (
    <Sending alone submit={t('Seal it')} run={() => finish(props, draft, 'add-card', answer)}>
      <Text first rows={3} label={t('Text')} {...draft.bind('text')} />
      <Select
        label={t('Who sees it')}
        options={[
          ['me', t('Only me, until I reveal it')],
          ...others.map((seat) => [seat, t('Only {name}', { name: names(seat) })] as const),
          ['nobody', t('Nobody, until it is turned over')],
        ]}
        {...draft.bind('reader')}
      />
    </Sending>
  );
}

interface CounterValues {
  readonly kind: string;
  readonly start: string;
  readonly max: string;
}

const USUAL_SEGMENTS = 6;

export function counterNumbers({ kind, start, max }: CounterValues): Answer {
  const most = wholeNumber(max) || (kind === 'counter' ? 0 : USUAL_SEGMENTS);
  return { start: wholeNumber(start), max: most };
}

export function counterKinds(): [string, string][] {
  return [
    ['counter', t('Number')],
    ['boxes', t('Boxes')],
    ['clock', t('Clock')],
  ];
}

export function maxLabel(kind: string): string {
  if (kind === 'counter') return t('At most');
  return kind === 'boxes' ? t('How many boxes') : t('How many segments');
}

export function CounterNumbers({
  bind,
}: {
  bind: (name: keyof CounterValues) => Bound;
}): JSX.Element {
  const kind = bind('kind').value;
  const usual = kind === 'counter' ? t('No limit') : `${USUAL_SEGMENTS}`;
  return (
    <div class="open-pair">
      <Text numeric label={t('Starts at')} placeholder="0" {...bind('start')} />
      <Text numeric label={maxLabel(kind)} placeholder={usual} {...bind('max')} />
    </div>
  );
}

export function NewCounter(props: MovingProps): JSX.Element {
  const initial = { title: '', kind: 'counter', start: '', max: '', seenBy: 'everyone' };
  const draft = useDraft(props.table, 'counter', initial);
  const { title, kind, seenBy } = draft.values;
  const add = (): Promise<void> =>
    finish(props, draft, 'add-card', {
      title,
      seenBy,
      counter: kind,
      ...counterNumbers(draft.values),
    });
  return (
    <Sending alone submit={t('Add the counter')} run={add}>
      <Text first label={t('What it counts')} {...draft.bind('title')} />
      <Options label={t('Drawn as')} options={counterKinds()} {...draft.bind('kind')} />
      <CounterNumbers bind={draft.bind} />
      <SeenBy {...props} {...draft.bind('seenBy')} />
    </Sending>
  );
}

/** A picture's control, and the way to send what is in it, which gives its id. */
export function usePicture(table: Table): [JSX.Element, () => Promise<string>] {
  const [url, setUrl] = useState<string>();
  const latest = useRef<Promise<string> | string>(undefined);
  const upload = async (): Promise<string> => {
    if (!latest.current) throw new Refusal('bad-answer', t('Choose a picture first.'));
    return table.uploadPicture(await latest.current);
  };
  const control = (
    <PictureField
      value={url}
      onChange={(chosen) => setUrl((latest.current = chosen))}
      onScaling={(scaling) => void (latest.current = scaling)}
    />
  );
  return [control, upload];
}

export function NewPicture(props: MovingProps): JSX.Element {
  const draft = useDraft(props.table, 'picture', { title: '', seenBy: 'everyone' });
  const [control, upload] = usePicture(props.table);
  const add = async (): Promise<void> =>
    finish(props, draft, 'add-card', { ...draft.values, picture: await upload() });
  return (
    <Sending alone submit={t('Add the card')} run={add}>
      {control}
      <Text label={t('Title')} {...draft.bind('title')} />
      <SeenBy {...props} {...draft.bind('seenBy')} />
    </Sending>
  );
}
