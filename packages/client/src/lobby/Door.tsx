import { useSignal } from '@preact/signals';
import { list } from '@tiny-tables/rules/engine/words';
import type { About, Glance, Table } from '@tiny-tables/sdk';
import type { JSX } from 'preact';
import { useTitle } from '../app/document.js';
import { tokenAt } from '../app/places.js';
import { myName } from '../app/preferences.js';
import { Doorway } from '../home/Doorway.js';
import { enter } from '../table/opening.js';
import { useAttempts } from '../ui/attempts.js';
import { Form } from '../ui/Form.js';
import { NameField } from '../ui/NameField.js';
import { Problem } from '../ui/Problem.js';

export interface DoorProps {
  readonly code: string;
  readonly about: About;
  readonly glance: Glance & { readonly invite: boolean };
  readonly onEnter: (table: Table) => void;
}

function situation({ status, freeSeats, invite, cast }: DoorProps['glance']): string {
  const seated = cast.length > 0 ? `At the table: ${list(cast)}.` : '';
  if (status === 'ended') return `${seated} The game is over, but you can read how it went.`;
  if (!invite) return seated;
  if (status === 'playing') return `${seated} They have started: watch, or ask for a seat inside.`;
  return freeSeats > 0 ? seated : `${seated} The table is full, but you may watch.`;
}

/** What a link shows to someone who has not been at its table before. */
export function Door({ code, about, glance, onEnter }: DoorProps): JSX.Element {
  const name = useSignal(myName.value);
  const { busy, problem, attempt } = useAttempts();
  const seatFree = glance.invite && glance.freeSeats > 0;
  useTitle(about.title);
  const go = (watch: boolean): void =>
    attempt(async () => {
      // The same link may have been used in another tab since this one opened.
      const table = await enter(code, { name: name.value, watch, token: tokenAt(code) });
      myName.value = name.value.trim();
      onEnter(table);
    });
  return (
    <Doorway
      about={about}
      lead={`${glance.hostName} invites you to ${seatFree ? 'play' : 'watch'}`}
    >
      <Form class="stack" onSubmit={() => go(!seatFree)}>
        <NameField name={name} />
        <Problem text={problem} />
        <div class="row">
          <button class="button primary grow" aria-busy={busy}>
            {seatFree ? 'Take a seat' : 'Watch'}
          </button>
          {seatFree && (
            <button type="button" class="button" onClick={() => go(true)}>
              Just watch
            </button>
          )}
        </div>
        <p class="hint">{situation(glance)}</p>
      </Form>
    </Doorway>
  );
}
