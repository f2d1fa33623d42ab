import { t } from '@tiny-tables/rules/engine/messages';
import { richText } from '@tiny-tables/rules/kit/rules-text';
import type { TableKit } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { OPEN_TABLE } from '../browser/open-table.js';
import { href } from '../browser/router.js';
import { rollDice } from '../connection/rolls.js';
import type { SessionProps } from '../connection/session.js';
import { Action } from '../ui/Action.js';
import { explain, useAttempts } from '../ui/attempts.js';
import { useLoad } from '../ui/loading.js';
import { Problem } from '../ui/Problem.js';
import { RichText } from '../ui/RichText.js';

interface KitRulesProps {
  /** Markdown, from a stranger. */
  readonly rules: string;
  readonly credit: Pick<TableKit, 'author' | 'licence'>;
  /** The language that they are taken to be in. */
  readonly lang: string | undefined;
  /** The labels of the counters that dice may name. */
  readonly counters?: readonly string[];
  readonly onRoll?: (dice: string) => void;
}

export function KitRules({
  rules,
  lang,
  credit,
  counters = [],
  onRoll,
}: KitRulesProps): JSX.Element {
  const blocks = useMemo(() => richText(rules, [...counters]), [rules, counters.join('\n')]);
  const { author, licence } = credit;
  return (
    <div class="stack">
      <div lang={lang}>
        <RichText blocks={blocks} onRoll={onRoll} />
      </div>
      {(author || licence) && (
        <p class="hint">
          {author && t('By {author}', { author })}
          {author && licence && ' · '}
          <bdi>{licence}</bdi>
        </p>
      )}
      <p class="hint">
        <a href={href(`rules/${OPEN_TABLE}`)} target="_blank">
          {t('How this table works')}
        </a>
      </p>
    </div>
  );
}

interface TableRulesProps extends SessionProps {
  readonly onRolled?: () => void;
}

/** The rules of a live table's kit. Someone with a seat rolls the dice in them with a tap. */
export function TableRules({ session, onRolled }: TableRulesProps): JSX.Element {
  const { table, client } = session;
  const { kit, settings } = table.info;
  const [tries, setTries] = useState(0);
  const { value: rules, error } = useLoad(() => table.rules(), [kit?.key, tries]);
  const { problem, attempt } = useAttempts();
  const counters = (table.view && client?.counters?.(table.view)) ?? [];
  const mayRoll = table.seat !== null && table.status !== 'ended';
  const roll = (dice: string): void =>
    attempt(async () => {
      await rollDice(table, client, dice);
      onRolled?.();
    });
  if (error) {
    return (
      <div class="stack">
        <Problem text={explain(error)} />
        <Action run={() => setTries(tries + 1)}>{t('Try again')}</Action>
      </div>
    );
  }
  return (
    <div class="table-rules" aria-busy={rules === undefined}>
      <Problem text={problem} />
      {rules !== undefined && (
        <KitRules
          rules={rules}
          lang={settings.language}
          credit={kit ?? {}}
          counters={counters.map(({ label }) => label)}
          onRoll={mayRoll ? roll : undefined}
        />
      )}
    </div>
  );
}
