import { t } from '@tiny-tables/rules/engine/messages';
import { list } from '@tiny-tables/rules/engine/words';
import type { Question } from '@tiny-tables/rules/games/open/state';
import type { JSX } from 'preact';
import { Action } from '../../../ui/Action.js';
import { Dialog } from '../../../ui/Dialog.js';
import { can } from '../moves.js';
import { closing } from './buttons.js';
import type { DialogProps } from './props.js';

export function QuestionDialog(props: DialogProps & { readonly question: Question }): JSX.Element {
  const { frame, table, isGone, onClose } = props;
  const { id, text, choices, anonymous, everyone, asked, answered, answers } = props.question;
  const again = {
    question: text,
    choices: choices.join('\n'),
    anonymous: anonymous ? 'yes' : 'no',
    who: everyone ? [] : [...asked],
  };
  const move = table && !isGone && closing({ ...props, table });
  const missing = asked.filter((seat) => !answered.includes(seat)).map(frame.names);
  return (
    <Dialog title={text} onClose={onClose}>
      {answers?.map(({ seat, text }) => (
        <p class="open-words">
          {seat && <bdi class="label field">{frame.names(seat)}</bdi>}
          <bdi>{text.text || t('(no answer)')}</bdi>
        </p>
      ))}
      {!answers && <p>{t('Still to answer: {names}.', { names: list(missing) })}</p>}
      {move && answers && (
        <div class="open-buttons">
          <Action run={move('put-away', { id })}>{t('Clear it from the table')}</Action>
          <Action run={move('ask', again)}>{t('Ask again')}</Action>
        </div>
      )}
      {move && !answers && can(table, 'close') && (
        <Action run={move('close')}>{t('Open the answers now')}</Action>
      )}
    </Dialog>
  );
}
