// Why a notice did not arrive. It is stored as data, and told in the language of the host who asks.
import { msg, sentences, translate } from '@tiny-tables/rules/engine/index';

/** Stored problems name these, like `ADVICE`. None quotes anything of a service's answer. */
const CAUSES = {
  'no-channel': msg('{service} cannot find the channel or thread (HTTP {detail}).'),
  'bad-address': msg('{service} does not accept this address (HTTP {detail}).'),
  forum: msg('{service} says that this channel is a forum (HTTP {detail}).'),
  limited: msg('{service} asks for fewer messages just now (HTTP {detail}).'),
  unknown: msg('{service} does not know this address (HTTP {detail}).'),
  fault: msg('{service} has a fault of its own (HTTP {detail}).'),
  redirect: msg('{service} answered with a redirect, which is never followed (HTTP {detail}).'),
  refused: msg('{service} refused the message (HTTP {detail}).'),
  blocked: msg('{service} is turning this server away for now (HTTP {detail}).'),
  'connection-refused': msg('{service} refused the connection.'),
  'not-found': msg('{service} could not be found by that name.'),
  certificate: msg('{service} has no valid certificate ({detail}).'),
  error: msg('{service} could not be reached ({detail}).'),
  unreachable: msg('{service} could not be reached.'),
  timeout: msg('{service} did not answer in time.'),
  'not-allowed': msg('{service} was not called.'),
};

type Cause = keyof typeof CAUSES;

const NEW_WEBHOOK = msg('Make a new webhook, and set that.');

/** What the host can do about it. */
const ADVICE: Partial<Record<Cause, string>> = {
  'no-channel': NEW_WEBHOOK,
  unknown: NEW_WEBHOOK,
  'bad-address': msg('Copy the whole of it again, and set that.'),
  forum: msg(
    'Make a post there, and copy its link. Then set the webhook’s address again, followed by ?thread_id= and the last number of that link.',
  ),
  'not-allowed': msg('Whoever runs this server can allow it with NOTIFY_HOSTS.'),
};

export interface Problem {
  readonly service: string;
  readonly cause: Cause;
  /** An HTTP status, or the code of a network's error. */
  readonly detail?: string;
}

/** `stored` is a `Problem` as JSON or, from before there were languages, an English sentence. */
export function problemText(stored: string): string {
  if (!stored.startsWith('{')) return stored;
  const { service, cause, detail = '' } = JSON.parse(stored) as Problem;
  const advice = ADVICE[cause];
  return sentences([translate(CAUSES[cause], { service, detail }), advice && translate(advice)]);
}
