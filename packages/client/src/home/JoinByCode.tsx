import { t } from '@tiny-tables/rules/engine/messages';
import { peekTable } from '@tiny-tables/sdk/http';
import { parseCode } from '@tiny-tables/sdk/protocol/codes';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { savedSeatAt, tablePath } from '../browser/saved-seats.js';
import { navigate, ROOT } from '../browser/router.js';
import { useAttempts } from '../ui/attempts.js';
import { Form } from '../ui/Form.js';
import { Problem } from '../ui/Problem.js';

export function JoinByCode(): JSX.Element {
  const [typed, setTyped] = useState('');
  const { busy, problem, attempt } = useAttempts();
  const join = async (): Promise<void> => {
    const code = parseCode(typed);
    // An app on a phone's Home Screen has no address bar, so a personal link is pasted here.
    const [personal = ''] = /#token=[\w-]+/.exec(typed) ?? [];
    // A mistyped code is refused here, where it can be put right.
    if (!personal && !savedSeatAt(code)) await peekTable(ROOT, code);
    navigate(tablePath(code) + personal);
  };
  return (
    <Form class="row join-by-code" onSubmit={() => attempt(join)}>
      <label class="field grow">
        <span class="label">{t('Have a code?')}</span>
        <input
          type="text"
          placeholder="XXXX-XXXX"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      <button class="button" aria-busy={busy}>
        {t('Join')}
      </button>
      <Problem text={problem} />
    </Form>
  );
}
