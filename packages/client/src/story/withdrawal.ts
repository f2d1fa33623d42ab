import { t } from '@tiny-tables/rules/engine/messages';
import type { Confirmation } from '../ui/Action.js';

/** What the page asks before it withdraws something. */
export function withdrawal(what: 'line' | 'handout'): Confirmation {
  return {
    question: what === 'line' ? t('Withdraw this line?') : t('Withdraw this handout?'),
    detail: t(
      'It is erased for good: from everyone’s page, the story, the game file and the server. ' +
        'People who have read it may remember it, and files or backups that were saved earlier keep it.',
    ),
    yes: t('Erase it'),
  };
}
