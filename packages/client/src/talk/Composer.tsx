import { t, translate } from '@tiny-tables/rules/engine/messages';
import { Refusal, type Table } from '@tiny-tables/sdk';
import { REACTIONS } from '@tiny-tables/sdk/protocol/constants';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { audienceShown } from '../browser/preferences.js';
import { keptWords } from '../connection/kept-words.js';
import { carryOut, type Line } from '../connection/line-commands.js';
import { usePeople } from '../connection/people.js';
import { Session, type SessionProps } from '../connection/session.js';
import { TypedLine } from '../connection/typed-line.js';
import { useAttempts } from '../ui/attempts.js';
import { Form } from '../ui/Form.js';
import { Drawing, Icon } from '../ui/Icon.js';
import { LineBox } from '../ui/LineBox.js';
import { Problem } from '../ui/Problem.js';
import { LineFeedback } from './LineFeedback.js';
import { REACTION_FACES } from './Reactions.js';

/** A line being written, and whom it is for. They are kept together, so a whisper stays one. */
interface Unsent {
  readonly text: string;
  readonly to?: { readonly id: string; readonly name: string };
}

interface TrayProps extends SessionProps {
  readonly to: Unsent['to'];
  readonly onAddress: (to: Unsent['to']) => void;
}

export function isInAudience(table: Table): boolean {
  return !table.seat && !table.isHost;
}

function Addressing({ session, to, onAddress }: TrayProps): JSX.Element {
  const { table } = session;
  const { people } = usePeople(table);
  const audience = isInAudience(table);
  const reachable = audience ? [table.info.host] : people.filter(({ id }) => id !== table.me.id);
  const listed = !to || reachable.some(({ id }) => id === to.id) ? reachable : [to, ...reachable];
  return (
    <div class="row">
      <select
        class="grow"
        aria-label={t('Who hears it')}
        value={to?.id ?? ''}
        onChange={({ currentTarget }) =>
          onAddress(listed.find(({ id }) => id === currentTarget.value))
        }
      >
        <option value="">{t('To everyone')}</option>
        {listed.map(({ id, name }) => (
          <option value={id}>{t('Whisper to {name}', { name })}</option>
        ))}
      </select>
      {!audience && (
        <button
          type="button"
          class="button small"
          onClick={() => (audienceShown.value = !audienceShown.value)}
        >
          {audienceShown.value ? t('Hide audience') : t('Show audience')}
        </button>
      )}
    </div>
  );
}

async function deliver(
  { table, client }: Session,
  line: Line,
  to: Unsent['to'],
): Promise<string | undefined> {
  if (line.kind === 'words') {
    return void (await (to ? table.whisper(to.id, line.text) : table.say(line.text)));
  }
  if (line.kind !== 'roll') return void (await carryOut(table, line, client));
  if (to && !line.secret) {
    throw new Refusal(
      'bad-command',
      t('A roll cannot be whispered. Everyone sees it, so choose “To everyone” first.'),
    );
  }
  return carryOut(table, line, client);
}

export function Composer({ session }: SessionProps): JSX.Element {
  const { table } = session;
  const box = useMemo(() => {
    const former = { name: `unsent:${table.me.id}` };
    return new TypedLine(keptWords<Unsent>(table, 'chat', { text: '' }, former));
  }, [table]);
  const [trayOpen, setTrayOpen] = useState(false);
  const { problem, attempt } = useAttempts();
  const { text, to } = box.unsent.value;
  const send = (): void => void box.enter((line) => deliver(session, line, to));
  const whisper = to && t('Whisper to {name}', { name: to.name });
  const everyone = isInAudience(table) ? t('Say it in the audience') : t('Say something');
  return (
    <Form class="composer stack tight" onSubmit={send}>
      <LineFeedback {...box.feedback.value} />
      <div class="composer-line">
        <button
          type="button"
          class="button quiet"
          aria-label={t('Reactions and whispers')}
          aria-expanded={trayOpen}
          onClick={() => setTrayOpen(!trayOpen)}
        >
          <Icon name={to ? 'lock' : 'smile'} />
        </button>
        <LineBox
          aria-label={whisper ?? t('Message')}
          placeholder={table.me.muted ? t('You are muted') : (whisper ?? everyone)}
          value={text}
          onInput={(typed) => box.write(typed)}
        />
        <button class="button primary" aria-label={t('Send')} aria-busy={box.busy.value}>
          <Icon name="send" />
        </button>
      </div>
      {trayOpen && (
        <>
          {/* Everyone sees a reaction, so none is offered beside a whisper. */}
          <div class="reaction-buttons" hidden={to !== undefined}>
            {REACTIONS.map((reaction) => (
              <button
                type="button"
                class="button quiet"
                title={translate(REACTION_FACES[reaction].label)}
                aria-label={translate(REACTION_FACES[reaction].label)}
                onClick={() => attempt(() => table.react(reaction))}
              >
                <Drawing lines={REACTION_FACES[reaction].lines} />
              </button>
            ))}
          </div>
          <Problem text={problem} />
          <Addressing session={session} to={to} onAddress={(next) => box.update({ to: next })} />
        </>
      )}
    </Form>
  );
}
