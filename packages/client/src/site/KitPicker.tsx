import { type Signal, useSignal } from '@preact/signals';
import { KitError } from '@tiny-tables/rules/kit/error';
import { language, t } from '@tiny-tables/rules/engine/messages';
import { kitText } from '@tiny-tables/rules/kit/decode';
import { KIT_LIMITS, type Kit } from '@tiny-tables/rules/kit/kit';
import type { ListedKit } from '@tiny-tables/sdk';
import { listKits } from '@tiny-tables/sdk/material';
import type { JSX } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { headcount } from '../browser/catalogue.js';
import { needCatalogues } from '../browser/language.js';
import { ROOT } from '../browser/router.js';
import { readStored, removeStored, writeStored } from '../browser/storage.js';
import { Action } from '../ui/Action.js';
import { explain, useAttempts } from '../ui/attempts.js';
import { useDrop } from '../ui/drop.js';
import { useLoad } from '../ui/loading.js';
import { OpenFile } from '../ui/OpenFile.js';
import { Problem } from '../ui/Problem.js';
import './kit-picker.css';

/** Reading waits for a pause in the typing, since a kit can be long. */
const READ_AFTER_MS = 250;

export interface KitChoice {
  readonly text: Signal<string>;
  /** The id of a listed kit. It is used in place of the text, which is kept. */
  readonly picked: Signal<string | undefined>;
  readonly listed: readonly ListedKit[];
  /** What is known of the chosen kit, once it has been read. */
  readonly kit: Pick<Kit, 'title' | 'gm'> | undefined;
  /** Why the text is no kit. */
  readonly fault: unknown;
  /** As the server takes it. */
  readonly value: string | undefined;
}

async function read(text: string): Promise<Kit> {
  const [{ readKit }] = await Promise.all([
    import('@tiny-tables/rules/kit/read'),
    needCatalogues('kit'),
  ]);
  return readKit(text);
}

/** What is pasted outlasts a reload. */
export function useKitChoice(firstPicked?: string): KitChoice {
  const text = useSignal(readStored('pasted-rules', '', 'sessionStorage'));
  const picked = useSignal(firstPicked);
  const [settled, setSettled] = useState(text.peek());
  useEffect(() => {
    writeStored('pasted-rules', text.value, 'sessionStorage');
    const timer = setTimeout(() => setSettled(text.value), READ_AFTER_MS);
    return () => clearTimeout(timer);
  }, [text.value]);
  const { value: listed = [] } = useLoad(() => listKits(ROOT), [language()]);
  const { value: typed, error } = useLoad(
    async () => (settled.trim() ? read(settled) : undefined),
    [settled, language()],
  );
  if (picked.value) {
    const kit = listed.find(({ id }) => id === picked.value);
    return { text, picked, listed, kit, fault: undefined, value: picked.value };
  }
  return {
    text,
    picked,
    listed,
    kit: error ? undefined : typed,
    fault: error,
    value: text.value.trim() ? text.value : undefined,
  };
}

/** Once the rules are on a table, the next one starts blank. */
export function forgetPastedRules(): void {
  removeStored('pasted-rules', 'sessionStorage');
}

function selectLine(box: HTMLTextAreaElement, line: number): void {
  const lines = box.value.split('\n', line);
  const end = lines.join('\n').length;
  // A browser scrolls to the caret as the box takes the focus.
  box.setSelectionRange(end, end);
  box.focus();
  box.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
}

/** Takes rules that are pasted, dropped or opened, or one of the server's kits. */
export function KitPicker({ choice }: { readonly choice: KitChoice }): JSX.Element {
  const { text, picked, listed, kit, fault } = choice;
  const box = useRef<HTMLTextAreaElement>(null);
  const id = useId();
  const { problem, attempt, dismiss } = useAttempts();
  const write = (typed: string): void => {
    dismiss();
    text.value = typed;
    picked.value = undefined;
  };
  const open = (file: File): void =>
    attempt(async () => {
      // One byte more is enough to refuse a file that is too large.
      const [bytes] = await Promise.all([
        file.slice(0, KIT_LIMITS.bytes + 1).arrayBuffer(),
        needCatalogues('kit'),
      ]);
      write(kitText(new Uint8Array(bytes)));
    });
  useDrop(open);
  const line = fault instanceof KitError ? fault.line : undefined;
  const chosen = listed.find((each) => each.id === picked.value);

  return (
    <div class="stack kit-picker">
      <div class="field">
        <div class="row">
          <label class="label grow" for={id}>
            {t('The rules')}
          </label>
          <OpenFile
            look="quiet small"
            accept=".md,.markdown,.txt,text/markdown,text/plain"
            onFile={open}
          />
        </div>
        <textarea
          id={id}
          ref={box}
          dir="auto"
          rows={5}
          spellcheck={false}
          aria-invalid={Boolean(fault)}
          data-unused={picked.value}
          placeholder={t('Paste them here, or drop a file. You can also leave this empty.')}
          value={text.value}
          onInput={({ currentTarget }) => write(currentTarget.value)}
        />
      </div>
      <Problem text={problem ?? (fault ? explain(fault) : undefined)} />
      {line !== undefined && (
        <Action look="small" run={() => box.current && selectLine(box.current, line)}>
          {t('Go to line {line}', { line })}
        </Action>
      )}
      {listed.length > 0 && (
        <div class="field" role="group" aria-labelledby={`${id}-listed`}>
          <p class="label" id={`${id}-listed`}>
            {t('Or take a game that is ready')}
          </p>
          <div class="row">
            {listed.map((each) => (
              <button
                key={each.id}
                type="button"
                class="button small"
                aria-pressed={each === chosen}
                onClick={() => (picked.value = each === chosen ? undefined : each.id)}
              >
                <bdi>{each.title}</bdi>
              </button>
            ))}
          </div>
        </div>
      )}
      <div class="hint" role="status">
        {chosen && (
          <>
            <p dir="auto">{chosen.tagline}</p>
            <p>{headcount(chosen)}</p>
          </>
        )}
        {!chosen && kit?.title && t('The table will be called “{title}”.', { title: kit.title })}
      </div>
    </div>
  );
}
