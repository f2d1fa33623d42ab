import { t, translate } from '@tiny-tables/rules/engine/messages';
import { adjustable } from '@tiny-tables/rules/engine/options';
import type { About } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { Fold } from '../ui/Fold.js';

type Offered = ReturnType<typeof adjustable>[number];

/** The options that a host can change, in the reader's language. */
export function offeredOptions({ options }: About): Offered[] {
  return adjustable(options).map((option) => ({
    ...option,
    label: translate(option.label),
    help: option.help && translate(option.help),
    choices: option.choices.map((choice) => ({ ...choice, label: translate(choice.label) })),
  }));
}

interface OptionListProps {
  readonly options: readonly Offered[];
  readonly draw: (option: Offered) => JSX.Element;
}

/** A game's options, with those that few tables need folded beneath the others. */
export function OptionList({ options, draw }: OptionListProps): JSX.Element {
  const advanced = options.filter((option) => option.advanced);
  return (
    <>
      {options.filter((option) => !option.advanced).map(draw)}
      {advanced.length > 0 && <Fold title={t('More options')}>{advanced.map(draw)}</Fold>}
    </>
  );
}
