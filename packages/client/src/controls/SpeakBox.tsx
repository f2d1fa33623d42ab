import './speak-box.css';
import { t } from '@tiny-tables/rules/engine/messages';
import type { JSX } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { useWideLayout } from '../browser/wide-layout.js';
import type { Revealed } from '../connection/held-results.js';
import { gameRolls } from '../connection/rolls.js';
import type { SessionProps } from '../connection/session.js';
import { isHalted } from '../connection/turn.js';
import { LineFeedback } from '../talk/LineFeedback.js';
import { Form } from '../ui/Form.js';
import { Icon } from '../ui/Icon.js';
import { lazyPart } from '../ui/lazy.js';
import { LineBox } from '../ui/LineBox.js';
import { Tool } from '../ui/Tool.js';
import type { LiveDrafts } from './drafts.js';
import { More } from './More.js';

const DiceDialog = lazyPart(async () => (await import('./DiceDialog.js')).DiceDialog);
const SpeakAsDialog = lazyPart(async () => (await import('./SpeakAsDialog.js')).SpeakAsDialog);

interface SpeakBoxProps extends SessionProps {
  readonly revealed: Revealed;
  readonly drafts: LiveDrafts;
}

/** The one box for all that a seat says in the story. `Speech` decides what it does. */
export function SpeakBox({ session, revealed, drafts }: SpeakBoxProps): JSX.Element {
  const { table, client } = session;
  const { speech } = drafts;
  const { text, as, asking, purpose, box } = speech;
  const [dialog, setDialog] = useState<'as' | 'dice'>();
  // Where the game leaves all rolling to the players, dice are worth their room on a phone too.
  const diceInSight = useWideLayout() || gameRolls(table, client);
  const id = useId();
  const row = useRef<HTMLDivElement>(null);
  const script = speech.script?.text;
  const fitting = asking && client?.suggestions?.(revealed.frame, asking, drafts.answer(asking));
  const scriptIsNext = script && !speech.suggestions().some((each) => text.includes(each));

  useEffect(() => void (box.feedback.value = {}), [isHalted(table), table.me.muted]);

  const send = (): void => {
    // The button that was pressed goes, and the focus must not go with it.
    row.current?.querySelector('textarea')?.focus();
    void speech.enter();
  };
  // The second half of a double tap on that button would land on whatever takes its place.
  const ignoreSecondTap = (event: MouseEvent): void => {
    if (event.detail > 1 && !text) event.stopPropagation();
  };
  const close = (): void => setDialog(undefined);

  return (
    <div class="speak-box">
      <Form class="stack tight" label={t('Speak')} onSubmit={send}>
        <LineFeedback {...box.feedback.value} />
        <p class="speak-purpose" id={id}>
          {as && <span class="badge strong">{t('As {character}', { character: as })}</span>}
          {script && text.includes(script) && <span class="badge">{t('From the script')}</span>}
          {purpose && <span>{purpose}</span>}
        </p>
        <div class="speak-line" ref={row} onClickCapture={ignoreSecondTap}>
          <More
            moves={drafts.tuckedAway(revealed.prompts)}
            onOpen={(prompt) => drafts.open(prompt)}
          >
            <button type="button" class="button quiet" onClick={() => setDialog('as')}>
              <Icon name="mask" /> {t('Speak as…')}
            </button>
            {!diceInSight && !revealed.outcome && (
              <button type="button" class="button quiet" onClick={() => setDialog('dice')}>
                <Icon name="die" /> {t('Dice')}
              </button>
            )}
          </More>
          <LineBox
            aria-label={t('Speak in the story')}
            aria-describedby={id}
            placeholder={
              table.me.muted
                ? t('You are muted')
                : purpose
                  ? t('Tell it…')
                  : t('Say or do something…')
            }
            value={text}
            onInput={(typed) => speech.write(typed)}
          />
          {speech.maySuggest(fitting) && (
            <Tool
              icon="sparkle"
              label={scriptIsNext ? t('Script') : t('Suggest')}
              onClick={() => speech.suggest(fitting)}
            />
          )}
          {text || revealed.outcome ? (
            <button class="button primary" aria-label={t('Say it')} aria-busy={box.busy.value}>
              <Icon name="send" />
            </button>
          ) : (
            diceInSight && <Tool icon="die" label={t('Dice')} onClick={() => setDialog('dice')} />
          )}
        </div>
      </Form>
      {dialog === 'as' && <SpeakAsDialog table={table} speech={speech} onClose={close} />}
      {dialog === 'dice' && <DiceDialog session={session} onClose={close} />}
    </div>
  );
}
