import { hasBots } from '@tiny-tables/rules/engine/game';
import { t } from '@tiny-tables/rules/engine/messages';
import type { TableSettings } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { offeredLanguages, ownName } from '../browser/language.js';
import type { SessionProps } from '../connection/session.js';
import { Action } from '../ui/Action.js';
import { Choose } from '../ui/Choose.js';
import { Fold } from '../ui/Fold.js';
import { Form } from '../ui/Form.js';
import { Problem } from '../ui/Problem.js';
import { useSetting } from '../ui/setting.js';
import { Switch } from '../ui/Switch.js';
import { durationText } from '../ui/times.js';
import { Webhook } from './Webhook.js';

const TIMER_SECONDS = [0, 30, 60, 120, 300, 3_600, 43_200, 86_400, 259_200, 604_800];

/** Like the other settings it has no button: it is saved on Enter, or on leaving the box. */
function Title({ session: { table } }: SessionProps): JSX.Element {
  const saved = table.info.settings.title ?? '';
  const [typed, setTyped] = useState<string>();
  const { problem, change } = useSetting(saved, async (title) => {
    await table.configure({ title });
    setTyped((latest) => (latest === title ? undefined : latest));
  });
  const save = (): void => {
    if (typed !== undefined) change(typed);
  };
  return (
    <Form class="stack tight" onSubmit={save}>
      <label class="field">
        <span class="label">{t('Title')}</span>
        <input
          type="text"
          dir="auto"
          placeholder={t('Thursday night')}
          enterkeyhint="done"
          value={typed ?? saved}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          onBlur={save}
        />
      </label>
      <Problem text={problem} />
    </Form>
  );
}

/** It matters only where the table itself puts words in the story: bots, adventures and bundled kits. */
function StoryLanguage({ session: { table, about } }: SessionProps): JSX.Element | null {
  const choices = offeredLanguages().map((tag) => ({ value: tag, label: ownName(tag), lang: tag }));
  const hasOwnWords = hasBots(about) || (table.status === 'lobby' && table.info.kit?.id);
  if (choices.length < 2 || !hasOwnWords) return null;
  return (
    <Choose
      label={t('Language of the story')}
      help={t('For what comes ready written. Everyone reads the rest in their own language.')}
      choices={choices}
      value={table.info.settings.language}
      onChoose={(tag) => table.configure({ language: tag })}
    />
  );
}

export function HostSettings({ session }: SessionProps): JSX.Element {
  const { table, about } = session;
  const { settings } = table.info;
  const { turnSeconds } = settings;
  const playing = table.status === 'playing';
  // The SDK can set any number of seconds.
  const timers = [...new Set([...TIMER_SECONDS, turnSeconds])].map((value) => ({
    value,
    label: value === 0 ? t('Off') : durationText(value),
  }));

  const toggle = (
    key: Exclude<keyof TableSettings, 'turnSeconds' | 'title' | 'language'>,
    label: string,
    help: string,
  ): JSX.Element => (
    <Switch
      label={label}
      help={help}
      on={settings[key]}
      onSwitch={(on) => table.configure({ [key]: on })}
    />
  );

  return (
    <>
      <Title session={session} />
      {playing && toggle('paused', t('Pause the game'), t('Nobody can move, and the timer stops.'))}
      {toggle('locked', t('Lock the table'), t('Nobody new gets in.'))}
      {toggle('listed', t('List it on the home page'), t('Anyone can then join or watch.'))}
      {toggle('spectators', t('Allow spectators'), t('They see no secrets.'))}
      {hasBots(about) &&
        toggle('coach', t('Allow the coach'), t('Players can ask for odds and hints.'))}
      <Choose
        label={t('Turn timer')}
        help={
          hasBots(about)
            ? t('The bot moves for whoever runs out.')
            : t('The table is told when someone runs out.')
        }
        choices={timers}
        value={turnSeconds}
        onChoose={(seconds) => table.configure({ turnSeconds: seconds })}
      />
      <StoryLanguage session={session} />
      <div class="row">
        <Action
          look="small"
          run={() => table.replaceCodes()}
          confirm={{
            question: t('Replace the codes?'),
            detail: t('The old links will let nobody new in. Everyone here keeps their place.'),
            yes: t('Replace them'),
          }}
        >
          {t('Replace the codes')}
        </Action>
        {playing && (
          <Action
            look="small danger"
            run={() => table.abandon()}
            confirm={{
              question: t('Abandon the game?'),
              detail: t('It ends now, nobody wins, and its secrets open as at any ending.'),
              yes: t('Abandon it'),
            }}
          >
            {t('Abandon the game')}
          </Action>
        )}
        <Action
          look="small danger"
          run={() => table.delete()}
          confirm={{
            question: t('Delete the table for good?'),
            detail: t('Its game, story and chat go with it, for everyone.'),
            yes: t('Delete it'),
          }}
        >
          {t('Delete the table')}
        </Action>
      </div>
      <Fold title={t('Post turns to Discord or Slack')}>
        <Webhook session={session} />
      </Fold>
    </>
  );
}
