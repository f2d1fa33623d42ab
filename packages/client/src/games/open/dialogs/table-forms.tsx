// The forms that add anything but a card.
import { t } from '@tiny-tables/rules/engine/messages';
import { Refusal } from '@tiny-tables/rules/engine/refusal';
import type { JSX } from 'preact';
import { Action } from '../../../ui/Action.js';
import { Fold } from '../../../ui/Fold.js';
import { seatsOf } from '../seats.js';
import { closing, EachSeat } from './buttons.js';
import { finish } from './card-forms.js';
import { type Bound, Options, Sending, Text, Tick, useDraft } from './inputs.js';
import type { MovingProps } from './props.js';

export function NewDeck(props: MovingProps): JSX.Element {
  const draft = useDraft(props.table, 'deck', {
    kind: 'standard',
    name: '',
    cards: '',
    jokers: 'no',
  });
  const { kind, name, cards, jokers } = draft.values;
  const add = (): Promise<void> =>
    finish(
      props,
      draft,
      'add-deck',
      kind === 'standard'
        ? { kind, jokers: jokers === 'yes' ? 2 : 0, name: t('Playing cards') }
        : { kind: 'written', name, cards: kind === 'written' ? cards : '' },
    );
  return (
    <Sending alone submit={t('Add the deck')} run={add}>
      <div class="open-wide-tiles">
        <Options
          label={t('What is in it')}
          options={[
            ['standard', t('The 52 playing cards')],
            ['written', t('Cards that I list, such as roles')],
            ['secret', t('Cards that we all write in secret')],
          ]}
          {...draft.bind('kind')}
        />
      </div>
      {kind === 'standard' ? (
        <Tick label={t('With two jokers')} {...draft.bind('jokers')} />
      ) : (
        <Text label={t('thing^Name')} {...draft.bind('name')} />
      )}
      {kind === 'written' && (
        <Text
          rows={4}
          label={t('The cards, one on each line')}
          placeholder={[t('Villager x3'), t('Wolf: You hunt at night.')].join('\n')}
          {...draft.bind('cards')}
        />
      )}
      {kind === 'secret' && (
        <p class="hint">{t('It starts empty. Everyone taps it to write cards.')}</p>
      )}
    </Sending>
  );
}

export function NewRandomTable(props: MovingProps): JSX.Element {
  const draft = useDraft(props.table, 'table', { name: '', entries: '' });
  return (
    <Sending
      alone
      submit={t('Add the random table')}
      run={() => finish(props, draft, 'add-table', draft.values)}
    >
      <Text first label={t('thing^Name')} {...draft.bind('name')} />
      <Text rows={5} label={t('The results, one on each line')} {...draft.bind('entries')} />
    </Sending>
  );
}

export function NewRoll(props: MovingProps): JSX.Element {
  const draft = useDraft(props.table, 'roll', { dice: '', name: '' });
  return (
    <Sending
      alone
      submit={t('Save the roll')}
      run={() => finish(props, draft, 'save-roll', draft.values)}
    >
      <Text first label={t('Dice')} placeholder="2d6+1" {...draft.bind('dice')} />
      <Text label={t('thing^Name')} {...draft.bind('name')} />
      <p class="hint">
        {t(
          'It becomes a button for everyone. It can add a number from the roller’s sheet, as in 2d6+Nerve.',
        )}
      </p>
    </Sending>
  );
}

function seatsIn(who: string): string[] {
  return who.split(' ').filter((seat) => seat);
}

/** `value` is the seats that are ticked, with spaces between. With none, every player is asked. */
function WhoIsAsked({ frame, value, onInput }: Pick<MovingProps, 'frame'> & Bound): JSX.Element {
  const ticked = seatsIn(value);
  const tick = (seat: string, isOn: boolean): void =>
    onInput((isOn ? [...ticked, seat] : ticked.filter((each) => each !== seat)).join(' '));
  return (
    <Fold title={t('Ask only some')} startOpen={ticked.length > 0}>
      <div class="tiles">
        {seatsOf(frame.view.open).map((seat) => (
          <Tick
            key={seat}
            label={frame.names(seat)}
            value={ticked.includes(seat) ? 'yes' : 'no'}
            onInput={(answer) => tick(seat, answer === 'yes')}
          />
        ))}
      </div>
    </Fold>
  );
}

export function NewQuestion(props: MovingProps): JSX.Element {
  const draft = useDraft(props.table, 'question', { question: '', anonymous: 'no', who: '' });
  const who = seatsIn(draft.values.who);
  return (
    <Sending
      alone
      submit={who.length > 0 ? t('Ask them') : t('Ask everyone')}
      run={() => finish(props, draft, 'ask', { ...draft.values, who })}
    >
      <Text first label={t('Question')} {...draft.bind('question')} />
      <Tick label={t('Hide who answered what, until the game ends')} {...draft.bind('anonymous')} />
      <p class="hint">{t('The answers stay sealed until all are in.')}</p>
      <WhoIsAsked frame={props.frame} {...draft.bind('who')} />
    </Sending>
  );
}

export function NewVote(props: MovingProps): JSX.Element {
  const { view, names } = props.frame;
  const initial = { question: '', among: 'yes-no', listed: '', anonymous: 'no', who: '' };
  const draft = useDraft(props.table, 'vote', initial);
  const { question, among, listed, anonymous, who } = draft.values;
  const ready = among === 'players' ? view.open.players.map(names) : [t('Yes'), t('No')];
  const choices = among === 'listed' ? listed : ready.join('\n');
  const call = (): Promise<void> => {
    if (!choices.trim()) throw new Refusal('bad-answer', t('A vote needs at least two choices.'));
    return finish(props, draft, 'ask', { question, choices, anonymous, who: seatsIn(who) });
  };
  return (
    <Sending alone submit={t('Call the vote')} run={call}>
      <Text first label={t('Question')} {...draft.bind('question')} />
      <Options
        label={t('The choices')}
        options={[
          ['yes-no', t('Yes or no')],
          view.open.players.length > 1 && ['players', t('A player')],
          ['listed', t('My own')],
        ]}
        {...draft.bind('among')}
      />
      {among === 'listed' && (
        <Text rows={3} label={t('The choices, one on each line')} {...draft.bind('listed')} />
      )}
      <Tick label={t('Hide who answered what, until the game ends')} {...draft.bind('anonymous')} />
      <WhoIsAsked frame={props.frame} {...draft.bind('who')} />
    </Sending>
  );
}

export function NewMarker(props: MovingProps): JSX.Element {
  const move = closing(props);
  return (
    <>
      <p>{t('Who goes first? The table waits for whoever holds the marker.')}</p>
      <div class="open-buttons">
        <Action look="primary" run={move('pass-marker', { to: 'random' })}>
          {t('A random player')}
        </Action>
        <EachSeat frame={props.frame} but={null} run={(to) => move('pass-marker', { to })} />
      </div>
    </>
  );
}

export function NewScene(props: MovingProps): JSX.Element {
  const draft = useDraft(props.table, 'scene', { title: '' });
  return (
    <Sending
      alone
      submit={t('Start the scene')}
      run={() => finish(props, draft, 'scene', draft.values)}
    >
      <Text first label={t('Title')} {...draft.bind('title')} />
      <p class="hint">{t('Each scene is a chapter of the tale.')}</p>
    </Sending>
  );
}
