import './prompt.css';
import { language, t, translate } from '@tiny-tables/rules/engine/messages';
import { decisionIn, TOLD_ALOUD } from '@tiny-tables/rules/engine/prompts';
import type { Field, Odds, Prompt } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { useContext, useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { helpShown } from '../browser/preferences.js';
import type { Frame, GameClient } from '../stage/contract.js';
import { Languages } from '../story/languages.js';
import { Form } from '../ui/Form.js';
import { Icon } from '../ui/Icon.js';
import { Problem } from '../ui/Problem.js';
import { Tool } from '../ui/Tool.js';
import { type LiveDrafts, unanswered } from './drafts.js';
import { FieldControl } from './Fields.js';
import { nextOnEnter } from './next-field.js';
import { lineFieldOf } from './speech.js';

interface PromptFormProps {
  readonly prompt: Prompt;
  readonly frame: Frame;
  readonly client: GameClient | undefined;
  readonly drafts: LiveDrafts;
  readonly odds: readonly Odds[];
  /** Fills in the bot's choice. It is given where the coach has anything to say. */
  readonly onHint: (() => void) | undefined;
  /** Given once the game has gone on without this prompt, whose form can then only be closed. */
  readonly onClose: (() => void) | undefined;
}

/** The second half of a double click, or a held key, would answer whatever prompt comes next. */
function ignoreRepeat(event: MouseEvent | KeyboardEvent): void {
  const repeated = 'repeat' in event ? event.repeat && event.key === 'Enter' : event.detail > 1;
  if (repeated) event.preventDefault();
}

/** An adventure may have its own names for a list's options. */
function labelled(field: Field, labels: Readonly<Record<string, string>> | undefined): Field {
  if (!labels || !('options' in field)) return field;
  const options = field.options.map((each) => ({
    ...each,
    label: labels[each.value] ?? each.label,
  }));
  return { ...field, options };
}

function buttonWords({ prompt, frame, client, drafts }: PromptFormProps): string {
  const answer = drafts.answer(prompt);
  const typed = prompt.fields.some(
    ({ type, name }) => type === 'text' && String(answer[name]).trim(),
  );
  const blank = !typed && !(lineFieldOf(prompt) && drafts.speech.line);
  if (!blank || !prompt.submitBlank) {
    return client?.submitLabel?.(frame, prompt, answer) ?? prompt.submit;
  }
  const told =
    prompt.submitBlank === translate(TOLD_ALOUD) &&
    drafts.speech.spokeDuring.value.includes(prompt.id);
  return told ? t('I have told it') : prompt.submitBlank;
}

/** A prompt's choices and its button. Its line of story is typed in the box below it. */
export function PromptForm(props: PromptFormProps): JSX.Element {
  const { prompt, frame, client, drafts, odds, onHint, onClose } = props;
  const { id, kind, title, help } = prompt;
  const { game } = useContext(Languages);
  const scroller = useRef<HTMLDivElement>(null);
  const answer = drafts.answer(prompt);
  const refusal = drafts.refusal.value?.prompt.kind === kind ? drafts.refusal.value : undefined;
  const hint = drafts.hint.value?.prompt.id === id ? drafts.hint.value : undefined;
  const ownFields = client?.ownFields?.(prompt);
  const asked = ownFields ? [] : prompt.fields.filter((field) => field !== lineFieldOf(prompt));
  const isRead = drafts.isRead(prompt);
  const fields = isRead ? [] : asked;
  const lacking = unanswered(prompt, answer);
  // With no choices to make room for, the help is all that there is to read.
  const helpFolds = ownFields || fields.length > 0;
  const { notes = [], labels } = drafts.cueFor(id) ?? {};
  const hasHelp = onHint !== undefined || (helpFolds && (help !== undefined || notes.length > 0));
  const helping = hasHelp && helpShown.value;

  const reveal = (selector: string): void =>
    scroller.current?.querySelector(selector)?.scrollIntoView({ block: 'nearest' });
  useLayoutEffect(() => scroller.current?.scrollTo(0, 0), [decisionIn(id), helping]);
  useEffect(() => {
    if (refusal && lacking) reveal(`[data-field="${CSS.escape(lacking.name)}"]`);
  }, [refusal]);
  useEffect(() => hint && reveal('.tile:has(:checked)'), [hint]);

  return (
    <Form class="prompt-body" label={title} onSubmit={() => onClose ?? drafts.submit(prompt)}>
      <div
        class="prompt-fields stack"
        ref={scroller}
        onKeyDownCapture={(event) => nextOnEnter(event, lineFieldOf(prompt) !== undefined)}
      >
        {(helping || !helpFolds) &&
          notes.map((note) => (
            <p class="hint cue-note">
              <Icon name="lock" /> <bdi>{note}</bdi>
            </p>
          ))}
        {isRead && <p dir="auto">{asked.flatMap(({ name }) => answer[name] || []).join(' · ')}</p>}
        {help && (!helpFolds || (helping && !hint)) && <p class="hint">{help}</p>}
        {ownFields && client?.Fields && (
          <client.Fields frame={frame} prompt={prompt} drafts={drafts} odds={odds} />
        )}
        {fields.map((field) => (
          <FieldControl
            key={field.name}
            prompt={prompt}
            field={labelled(field, labels)}
            value={answer[field.name]}
            onChange={(value) => drafts.set(prompt, field.name, value)}
            onPicture={(url) => drafts.setPicture(prompt, field.name, url)}
            pictureOnly={client?.pictureOnly?.includes(kind)}
            crowded={fields.filter((each) => 'options' in each).length > 1}
            art={(option) => client?.optionArt?.(frame, prompt, field, option)}
            odds={odds.filter(({ choice }) => choice?.field === field.name)}
          />
        ))}
        {odds.map(({ choice, text }) => !choice && <p class="odds">{text}</p>)}
      </div>
      <div class="prompt-foot" lang={language()}>
        <div role="status">{hint && !refusal && <p class="notice">{hint.text}</p>}</div>
        <Problem
          text={
            onClose ? t('The game has moved on, so this can no longer be sent.') : refusal?.text
          }
        />
        {hasHelp && (
          <Tool
            icon={helpFolds && notes.length > 0 ? 'lock' : 'help'}
            label={helpFolds && notes.length > 0 ? t('Note') : t('Help')}
            pressed={helping}
            onClick={() => {
              helpShown.value = !helping;
              drafts.hint.value = undefined;
            }}
          />
        )}
        {helping && onHint && <Tool icon="bulb" label={t('Hint')} onClick={onHint} />}
        {onClose ? (
          <button key="close" type="button" class="button grow" onClick={onClose}>
            {t('Close')}
          </button>
        ) : (
          <button
            type="submit"
            lang={game}
            class="button primary grow"
            onClick={ignoreRepeat}
            onKeyDown={ignoreRepeat}
            aria-busy={drafts.sending.value.includes(id)}
          >
            {buttonWords(props)}
          </button>
        )}
      </div>
    </Form>
  );
}
